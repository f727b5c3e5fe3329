import { describe, expect, test } from 'vitest';
import {
  carCard,
  carDetail,
  carList,
  each,
  extract,
  grouped,
  rows,
  sitePage,
  specifications,
  USED_CARS,
} from '../learn/testing/pages.ts';

describe('lists', () => {
  test('cards give a record each, with its own link', async () => {
    const page = await extract(carList());
    expect(page).toMatchObject({ language: 'en', country: 'GB', domain: 'cars', kind: 'list' });
    expect(rows(page, 'title', 'make', 'model', 'year', 'price', 'mileage', 'fuel', 'transmission')).toEqual(
      USED_CARS.map(({ make, model, trim, year, price, miles, fuel }) => [
        `${make} ${model} ${trim}`,
        make,
        model,
        year,
        `${price} GBP`,
        `${miles} mi`,
        fuel.toLowerCase(),
        'manual',
      ]),
    );
    expect(page.records.map(({ url }) => url)).toEqual(USED_CARS.map(({ id }) => `https://tarnbeck.example/car/${id}`));
  });

  test.each([2, 3])('a list of %i cards is a list', async (count) => {
    const cars = USED_CARS.slice(0, count);
    const page = await extract(carList(each(cars, (car) => carCard(car))));
    expect(rows(page, 'model', 'price')).toEqual(cars.map(({ model, price }) => [model, `${price} GBP`]));
  });

  test('an advert between the cards is no record', async () => {
    const advert =
      '<article class="card"><img src="/ads/cover.jpg" alt=""><h2><a href="https://cover.example/quote">Insure your next car</a></h2><p>Breakdown cover from £39 a year</p></article>';
    const page = await extract(carList(each(USED_CARS, (car, index) => carCard(car) + (index === 1 ? advert : ''))));
    expect(rows(page, 'model')).toEqual(USED_CARS.map(({ model }) => [model]));
  });

  test('a card without a price does not borrow one', async () => {
    const page = await extract(
      carList(
        each(USED_CARS, (car, index) =>
          carCard(car, index === 2 ? '<p class="price">Price on request</p>' : undefined),
        ),
      ),
    );
    expect(rows(page, 'price').flat()).toEqual(['8495 GBP', '12750 GBP', undefined, '7300 GBP', '15995 GBP']);
  });

  test("a table's heads give the units of its bare numbers", async () => {
    const cars = [
      ['Opel Astra', 2017, '88.400', '9.450'],
      ['Skoda Octavia', 2019, '102.000', '14.900'],
      ['BMW X1', 2016, '131.500', '15.250'],
      ['Renault Clio', 2020, '36.200', '10.990'],
      ['Audi A4', 2015, '164.000', '12.300'],
    ];
    const page = await extract(
      sitePage({
        url: 'https://autohaus-ellerbach.example/bestand',
        lang: 'de-DE',
        title: 'Gebrauchtwagen im Bestand',
        body: `<h1>Unsere Gebrauchtwagen</h1><table><thead><tr><th>Fahrzeug</th><th>Baujahr</th><th>Laufleistung (km)</th><th>Preis (€)</th></tr></thead>
<tbody>${each(cars, (cells) => `<tr>${each(cells, (cell) => `<td>${cell}</td>`)}</tr>`)}</tbody></table>`,
      }),
    );
    expect(rows(page, 'make', 'year', 'mileage', 'price')).toEqual([
      ['Opel', 2017, '88400 km', '9450 EUR'],
      [expect.stringMatching(/^[SŠ]koda$/), 2019, '102000 km', '14900 EUR'],
      ['BMW', 2016, '131500 km', '15250 EUR'],
      ['Renault', 2020, '36200 km', '10990 EUR'],
      ['Audi', 2015, '164000 km', '12300 EUR'],
    ]);
  });

  const ADS = [
    "'97 CHEVY Cavalier, red, 5 spd, only 71,000 miles, runs great. $2,995. Call 803-555-0142",
    '2001 FORD Taurus, auto, A/C, CD, 64K miles, one owner, $5,400 obo. 803-555-0177',
    '1999 HONDA Accord EX, sunroof, leather, 92,000 mi. Must sell! $6,800. 803-555-0109 after 6pm',
    '2003 TOYOTA Camry LE, automatic, 28,500 miles, like new, $13,900. 803-555-0163',
    '1995 JEEP Cherokee, 4x4, new tires, 140,000 miles, $3,200 firm. 803-555-0121',
  ];
  test.each([
    [0, 1, 2],
    [0, 2, 1],
    [1, 0, 2],
    [2, 0, 1],
  ])('ads between rules keep their own parts, in the order %i %i %i', async (...order) => {
    const ads = ['Bright', 'Quiet', 'Large'].map((word, at) => {
      const parts = [
        `<h3><a href="/flat/${100 + at}">${word} flat for sale</a></h3>`,
        `<b>$${at + 1}50,000</b>`,
        `<i>${at + 2} rooms</i>`,
      ];
      return order.map((part) => parts[part]).join(' ');
    });
    const html = `<title>Flats for sale</title><h1>Flats for sale</h1><hr>${ads.join('<hr>')}<hr>`;
    expect(
      rows(await extract({ url: 'https://ads.example.us/', html }), 'title', 'price', 'rooms', 'location'),
    ).toEqual([
      ['Bright flat for sale', '150000 USD', 2, undefined],
      ['Quiet flat for sale', '250000 USD', 3, undefined],
      ['Large flat for sale', '350000 USD', 4, undefined],
    ]);
  });

  test.each([
    ['paragraphs', each(ADS, (ad) => `<p>${ad}</p>`)],
    ['line breaks', ADS.join('<br><br>')],
    ['rules', ADS.join('<hr>')],
  ])('plain-text ads are parted at %s', async (_, ads) => {
    const page = await extract(
      sitePage({
        url: 'https://millbrook-herald.example/classifieds/autos',
        lang: 'en-US',
        title: 'Classifieds: Autos for sale',
        body: `<h1>Autos for sale</h1><div>${ads}</div>`,
      }),
    );
    expect(rows(page, 'year', 'make', 'model', 'mileage', 'price', 'contact')).toEqual([
      [1997, 'Chevrolet', 'Cavalier', '71000 mi', '2995 USD', ['+18035550142']],
      [2001, 'Ford', 'Taurus', '64000 mi', '5400 USD', ['+18035550177']],
      [1999, 'Honda', 'Accord', '92000 mi', '6800 USD', ['+18035550109']],
      [2003, 'Toyota', 'Camry', '28500 mi', '13900 USD', ['+18035550163']],
      [1995, 'Jeep', 'Cherokee', '140000 mi', '3200 USD', ['+18035550121']],
    ]);
  });

  test("a dealer's list with one phone number and no mileage is found", async () => {
    const page = await extract(
      sitePage({
        url: 'https://haldane-autos.example/stock.html',
        lang: 'en-US',
        title: 'Haldane Autos',
        body: `<h1>This week on the lot</h1><ul>${each(USED_CARS, (car) => `<li>${car.year} ${car.make} ${car.model} - $${grouped(car.price)}</li>`)}</ul><p>Call us at (803) 555-0188</p>`,
      }),
    );
    expect(rows(page, 'year', 'make', 'model', 'price', 'mileage')).toEqual(
      USED_CARS.map(({ year, make, model, price }) => [year, make, model, `${price} USD`, undefined]),
    );
  });

  test('flats under a building take its address', async () => {
    const buildings = [
      [
        'メゾン青葉台',
        '東京都目黒区青葉台2丁目',
        [
          ['2階', '9.8万円', '1K', '25.4'],
          ['4階', '14.5万円', '1LDK', '40.2'],
        ],
      ],
      [
        'コーポ桜新町',
        '東京都世田谷区桜新町1丁目',
        [
          ['1階', '7.2万円', '1K', '21.1'],
          ['3階', '16万円', '2LDK', '52.8'],
        ],
      ],
      [
        'パークハイツ中野',
        '東京都中野区中央4丁目',
        [
          ['5階', '11.3万円', '1DK', '30.5'],
          ['7階', '21万円', '3LDK', '68.9'],
        ],
      ],
    ];
    const flat = ([floor, rent, plan, area], id) =>
      `<tr><td>${floor}</td><td>${rent}</td><td>5000円</td><td>${plan}</td><td>${area}m²</td><td><a href="/room/${id}">詳細を見る</a></td></tr>`;
    const page = await extract(
      sitePage({
        url: 'https://heyanavi.example/chintai/tokyo/',
        lang: 'ja-JP',
        title: '東京都の賃貸マンション・アパート一覧',
        body: `<h1>東京都の賃貸物件</h1>${each(
          buildings,
          (
            [name, address, flats],
            at,
          ) => `<section class="building"><h2>${name}</h2><p>${address}</p><p>駅 徒歩${at + 4}分 築${at + 9}年</p>
<table><thead><tr><th>階</th><th>賃料</th><th>管理費</th><th>間取り</th><th>専有面積</th><th></th></tr></thead><tbody>${each(flats, (one, index) => flat(one, 70310 + at * 10 + index))}</tbody></table></section>`,
        )}`,
      }),
    );
    expect(
      page.records.map(({ fields }) => [
        fields.title,
        fields.location,
        fields.price?.amount,
        fields.area?.value,
        fields.offer,
      ]),
    ).toEqual(
      buildings.flatMap(([name, address, flats]) =>
        flats.map(([, rent, , area]) => [
          name,
          address,
          Math.round(Number.parseFloat(rent) * 1e4),
          Number(area),
          'rent',
        ]),
      ),
    );
  });

  test('job cards give title, company, place and salary range', async () => {
    const jobs = [
      ['Warehouse Supervisor', 'Ormsby Logistics Ltd', 'Leeds', '£28,000 - £32,000 per year', '28000-32000 GBP/year'],
      ['Senior Data Engineer', 'Quillfeather Analytics', 'Manchester', '£65-75k per annum', '65000-75000 GBP/year'],
      ['Care Assistant', 'Larkrise Homes', 'Bristol', '£12.40 per hour', '12.4 GBP/hour'],
      ['Payroll Administrator', 'Denholm & Vale', 'Sheffield', 'Competitive', undefined],
    ];
    const page = await extract(
      sitePage({
        url: 'https://workfinch.example/jobs',
        lang: 'en-GB',
        title: 'Job vacancies | Workfinch',
        body: `<h1>4 jobs found</h1><ul>${each(jobs, ([title, company, city, pay], index) => `<li class="job"><h2><a href="/job/${90120 + index}">${title}</a></h2><p class="company">${company}</p><p class="location">${city}</p><p class="salary">${pay}</p><span>Full-time</span> <a href="/apply/${90120 + index}">Apply now</a></li>`)}</ul>`,
      }),
    );
    expect(rows(page, 'title', 'company', 'location', 'salary')).toEqual(jobs.map((job) => job.toSpliced(3, 1)));
  });
});

describe('detail pages', () => {
  const CIVIC = [
    [
      'Honda Civic 1.5 VTEC Sport',
      'Honda',
      'Civic',
      2017,
      '11450 GBP',
      '47300 mi',
      'petrol',
      'automatic',
      'hatchback',
      'blue',
    ],
  ];
  const FIELDS = ['title', 'make', 'model', 'year', 'price', 'mileage', 'fuel', 'transmission', 'body', 'colour'];

  test('a table of labels and values gives one record', async () => {
    const page = await extract(carDetail());
    expect(page).toMatchObject({ domain: 'cars', kind: 'detail' });
    expect(rows(page, ...FIELDS)).toEqual(CIVIC);
  });

  test('similar items are no records and lend no values', async () => {
    const page = await extract(
      carDetail(`<section><h2>Similar cars</h2><div>${each(USED_CARS, (car) => carCard(car))}</div></section>`),
    );
    expect(rows(page, ...FIELDS)).toEqual(CIVIC);
  });

  test('features leave out what is denied', async () => {
    const { records } = await extract(carDetail());
    expect(records[0].fields.features.toSorted()).toEqual(['air-conditioning', 'alloy-wheels', 'heated-seats']);
  });

  test('contact, image and description are gathered', async () => {
    const { records } = await extract(carDetail());
    expect(records[0].fields).toMatchObject({
      contact: ['+442079460321'],
      image: 'https://tarnbeck.example/photos/51872-front.jpg',
      description:
        'A well kept car with two owners and a full service history. It comes with both keys and new front tyres.',
    });
  });

  test("a lazy image's address is not its placeholder", async () => {
    const cards = each(USED_CARS, (car) =>
      carCard(car).replace('<img src=', '<img src="data:image/gif;base64,R0lGODlhAQABAAAAACw=" data-src='),
    );
    expect(rows(await extract(carList(cards)), 'image').flat()).toEqual(
      USED_CARS.map(({ id }) => `https://tarnbeck.example/photos/${id}.jpg`),
    );
  });
});

describe('the next page', () => {
  test.each([
    ['its word', '<a href="?page=1">Previous</a> <a href="?page=3">Next</a>'],
    ['rel', '<a rel="prev" href="?page=1"><svg></svg></a> <a rel="next" href="?page=3"><svg></svg></a>'],
    ['an arrow', '<a href="?page=1">‹</a> <a href="?page=3">›</a> <a href="?page=9">»</a>'],
    ['numbers alone', '<a href="?page=1">1</a> <b>2</b> <a href="?page=3">3</a> <a href="?page=4">4</a>'],
    [
      'an aria-label',
      '<a aria-label="Previous page" href="?page=1"><i></i></a> <a aria-label="Next page" href="?page=3"><i></i></a>',
    ],
  ])('is found by %s', async (_, pager) => {
    expect((await extract(carList(undefined, `<div>${pager}</div>`, '?page=2'))).next).toBe(
      'https://tarnbeck.example/used-cars?page=3',
    );
  });

  test.each([
    ['no link onward', '<a href="?page=2">Previous</a> <a href="?page=1">1</a> <a href="?page=2">2</a> <b>3</b>'],
    ['a disabled link', '<a href="?page=2">Previous</a> <a class="disabled" aria-disabled="true" href="#">Next</a>'],
    ['a link to itself', '<a href="?page=2">Previous</a> <a href="?page=3">Next</a>'],
  ])('is missing on a last page with %s', async (_, pager) => {
    const page = await extract(carList(undefined, `<div>${pager}</div>`, '?page=3'));
    expect([page.kind, page.next]).toEqual(['list', undefined]);
  });

  test('is not the next ad of a detail page', async () => {
    const page = await extract(carDetail('<a href="/car/51871">Previous</a> <a href="/car/51873">Next</a>'));
    expect([page.kind, page.next]).toEqual(['detail', undefined]);
  });
});

describe('rival amounts', () => {
  const pounds = (amount) => `£${grouped(Math.round(amount))}`;
  test.each([
    ['a struck-out price before it', (price) => `<del>${pounds(price + 900)}</del> <span>${pounds(price)}</span>`],
    ['an old price after it', (price) => `<span>${pounds(price)}</span> <span>Was ${pounds(price + 900)}</span>`],
    [
      'an instalment before it',
      (price) => `<span>${pounds(price / 48)} per month</span> <span>${pounds(price)}</span>`,
    ],
    [
      'a saving and a deposit',
      (price) => `<span>Save £750</span> <span>${pounds(price)}</span> <span>Deposit ${pounds(price / 10)}</span>`,
    ],
  ])('the price wins over %s', async (_, write) => {
    const page = await extract(carList(each(USED_CARS, (car) => carCard(car, `<div>${write(car.price)}</div>`))));
    expect(rows(page, 'price').flat()).toEqual(USED_CARS.map(({ price }) => `${price} GBP`));
  });

  test('cold rent wins over warm rent, costs and deposit', async () => {
    const page = await extract(
      sitePage({
        url: 'https://wohnfink.example/expose/774120',
        lang: 'de-DE',
        title: 'Helle 3-Zimmer-Wohnung mit Balkon zur Miete',
        body: `<h1>Helle 3-Zimmer-Wohnung mit Balkon</h1><p class="address">04275 Leipzig</p>
${specifications({ Warmmiete: '1.080 €', Kaltmiete: '860 €', Nebenkosten: '220 €', Kaution: '2.580 €', Wohnfläche: '78,5 m²', Zimmer: '3', Etage: '2' })}
<p>Die Wohnung ist ab sofort zu vermieten und liegt in einer ruhigen Seitenstraße.</p><button>Besichtigung vereinbaren</button>`,
      }),
    );
    expect(page.records.map(({ fields }) => fields)).toMatchObject([
      { offer: 'rent', price: { amount: 860, currency: 'EUR' }, area: { value: 78.5, unit: 'm2' }, rooms: 3, floor: 2 },
    ]);
  });

  test('price and living area win over price per m² and plot', async () => {
    const page = await extract(
      sitePage({
        url: 'https://toitdoux.example/vente/maison-55102',
        lang: 'fr-FR',
        title: 'Maison à vendre 5 pièces Angers',
        body: `<h1>Maison familiale avec jardin à vendre</h1><p>Angers (49000)</p><p><span>2 750 €/m²</span> <strong>341 000 €</strong></p>
${specifications({ 'Surface du terrain': '610 m²', 'Surface habitable': '124 m²', Pièces: '5', Chambres: '3', 'Taxe foncière': '1 420 €' })}
<p>Cette maison lumineuse se trouve dans un quartier calme, proche des écoles.</p><button>Contacter l'agence</button>`,
      }),
    );
    expect(rows(page, 'offer', 'price', 'area', 'rooms', 'bedrooms')).toEqual([['sale', '341000 EUR', '124 m2', 5, 3]]);
  });
});

describe('tables', () => {
  test('striped rows are a record each', async () => {
    const body = each(
      [...USED_CARS, ...USED_CARS],
      (
        car,
        index,
      ) => `<tr class="${index % 2 ? 'even' : 'odd'}"><td><a href="/car/9000${index}">${car.make} ${car.model}</a></td>
        <td>${car.year}</td><td>${grouped(car.miles)} miles</td><td>£${grouped(car.price + index)}</td></tr>`,
    );
    const page = await extract(carList(`<table>${body}</table>`));
    expect(rows(page, 'price').flat()).toEqual(
      [...USED_CARS, ...USED_CARS].map(({ price }, index) => `${price + index} GBP`),
    );
  });
});
