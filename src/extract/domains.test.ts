import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { carList, each, extract, rows, sitePage, specifications } from '../learn/testing/pages.ts';

const english = (path, title, body) =>
  sitePage({
    url: `https://fenwold.example/${path}`,
    lang: 'en-GB',
    title: `${title} | Fenwold`,
    body: `<h1>${title}</h1>${body}`,
  });
const cards = (items, action) =>
  `<div class="results">${each(items, ([title, facts, price], index) => `<div class="card"><img src="/i/${index}.jpg" alt=""><h2><a href="/item/${30510 + index * 7}">${title}</a></h2><p>${facts}</p><p class="price">${price}</p><button>${action}</button></div>`)}</div>`;
const table = (heads, lines) =>
  `<table><thead><tr>${each(heads, (head) => `<th>${head}</th>`)}</tr></thead><tbody>${each(lines, (cells) => `<tr>${each(cells, (cell) => `<td>${cell}</td>`)}</tr>`)}</tbody></table>`;

const MOTORCYCLES = english(
  'used-motorcycles',
  'Used motorcycles for sale',
  cards(
    [
      ['Honda CB500F', '2019 · 8,200 miles · 471 cc · Naked', '£3,995'],
      ['Yamaha MT-07', '2021 · 4,150 miles · 689 cc · Naked', '£5,650'],
      ['BMW R 1250 GS', '2020 · 17,900 miles · 1254 cc · Adventure', '£11,490'],
      ['Suzuki SV650', '2017 · 12,600 miles · 645 cc · Naked', '£3,700'],
    ],
    'Contact seller',
  ),
);

describe('near misses yield nothing', () => {
  test.each([
    ['motorcycles', MOTORCYCLES],
    [
      'boats',
      english(
        'boats',
        'Used boats for sale',
        cards(
          [
            ['Bayliner VR5 Bowrider', '2018 · 20 ft · Petrol · 210 engine hours', '£27,500'],
            ['Beneteau Oceanis 38 sailing yacht', '2015 · 38 ft · Diesel · 6 berths', '£109,000'],
            ['Quicksilver 605, Honda outboard', '2020 · 19 ft · Petrol · with trailer', '£31,950'],
            ['Jeanneau Merry Fisher 795', '2019 · 24 ft · Petrol · 2 berths', '£58,000'],
          ],
          'Contact broker',
        ),
      ),
    ],
    [
      'car rental',
      english(
        'car-hire/bristol',
        'Car hire at Bristol Airport',
        `<p>Pick-up 12 May, drop-off 15 May</p>${cards(
          [
            ['Fiat 500 or similar', '4 seats · Manual · Unlimited mileage', '£24 per day'],
            ['Ford Focus or similar', '5 seats · Manual · Unlimited mileage', '£33 per day'],
            ['Nissan Qashqai or similar', '5 seats · Automatic · Free cancellation', '£47 per day'],
            ['BMW 3 Series or similar', '5 seats · Automatic · Free cancellation', '£68 per day'],
          ],
          'Book now',
        )}`,
      ),
    ],
    [
      'hotels',
      english(
        'hotels/york',
        'Hotels in York',
        `<p>Check-in 3 June, check-out 5 June, 2 guests</p>${cards(
          [
            ['The Minster Lodge', 'York · Double room, 22 m² · Breakfast included', '£118 per night'],
            ['Ousebank Apartments', 'York · 1 bedroom apartment, 45 m² · Free cancellation', '£142 per night'],
            ['Hotel Fossgate', 'York · Twin room, 18 m² · 8.6 from 412 reviews', '£96 per night'],
            ['Walmgate Inn', 'York · Family room, 30 m² · Free WiFi', '£131 per night'],
          ],
          'See availability',
        )}`,
      ),
    ],
    [
      'a review',
      english(
        'reviews/toyota-corolla',
        'Toyota Corolla 2023 review: sensible, and good to drive',
        `<article><p>Posted by the road test desk on 4 March 2023</p>
<p>We drove the hybrid Corolla for 1,200 miles. Prices start at £30,225, which is more than a Ford Focus and less than a Honda Civic.</p>
<h2>On the road</h2><p>The automatic gearbox is smoother than before, and the petrol engine stays quiet unless you hurry it.</p>
<h2>Pros and cons</h2><ul><li>Low running costs</li><li>Tight rear seats</li></ul><h2>Verdict</h2><p>Our rating: 4 out of 5.</p></article><h2>Comments</h2><a href="#reply">Leave a reply</a>`,
      ),
    ],
    [
      'a salary guide',
      english(
        'salaries/engineering',
        'Engineering salary guide 2025',
        `<p>How much does an engineer earn? These averages come from 4,200 reported salaries.</p>${table(
          ['Job title', 'Average salary', 'Salaries reported'],
          [
            ['Software Engineer', '£52,000 per year', '1,840'],
            ['Civil Engineer', '£41,500 per year', '760'],
            ['Electrical Engineer', '£43,200 per year', '910'],
            ['Project Manager', '£49,000 per year', '690'],
          ],
        )}`,
      ),
    ],
    [
      'a forum',
      english(
        'forum/thread/8812',
        'Is £6,000 too much for a 2014 Golf?',
        each(
          [
            'I was offered a 2014 Volkswagen Golf diesel with 98,000 miles for £6,000. What do you think?',
            'I paid £5,200 for my 2013 Golf last year, at 105,000 miles. Haggle.',
            'Look at a 2015 Ford Focus instead. Mine cost £5,500 and has been fine.',
            'Thanks all, I will offer £5,400 and see what he says.',
          ],
          (text, index) =>
            `<div class="post"><p>Posted by <a href="/member/${index}">driver${index}7</a> · Posts: ${40 + index * 113}</p><p>${text}</p><a href="/reply/${index}">Reply</a> <a href="/quote/${index}">Quote</a></div>`,
        ),
      ),
    ],
  ])('%s', async (_, source) => {
    const { domain, kind, records } = await extract(source);
    expect([domain, kind, records.length]).toEqual([null, 'other', 0]);
  });
});

describe('laptops and other products', () => {
  const LAPTOPS = english(
    'laptops',
    'Laptops',
    cards(
      [
        ['Lenovo IdeaPad Slim 3 15.6" Laptop', 'Intel Core i5-1235U, 8 GB RAM, 512 GB SSD', '£449.00'],
        ['ASUS Vivobook 14" Laptop', 'AMD Ryzen 7 7730U, 16 GB RAM, 1 TB SSD', '£629.00'],
        ['HP Victus 16.1" Gaming Laptop', 'Intel Core i7-13700H, RTX 4060 8 GB, 32 GB RAM, 1 TB SSD', '£1,099.00'],
      ],
      'Add to basket',
    ),
  );

  test('laptops give their parts, and graphics memory is not RAM', async () => {
    expect(rows(await extract(LAPTOPS), 'brand', 'cpu', 'ram', 'storage', 'screen', 'price')).toEqual(
      [
        ['Lenovo', 'Intel Core i5-1235U', '8 GB', '512 GB', '15.6 in', '449 GBP'],
        ['ASUS', 'AMD Ryzen 7 7730U', '16 GB', '1 TB', '14 in', '629 GBP'],
        ['HP', 'Intel Core i7-13700H', '32 GB', '1 TB', '16.1 in', '1099 GBP'],
      ].map((row) => row.with(0, expect.stringMatching(new RegExp(`^${row[0]}$`, 'i')))),
    );
  });

  test('laptops are products where only products are asked for', async () => {
    const page = await extract(LAPTOPS, { domains: ['products'] });
    expect([page.domain, page.records.length]).toEqual(['products', 3]);
  });

  test.each([
    [
      'Smartphones',
      [
        ['Samsung Galaxy A55 5G', '6.6" display, 8 GB RAM, 128 GB storage', '£339.00'],
        ['Apple iPhone 15', '6.1" display, 256 GB, dual SIM', '£749.00'],
        ['Xiaomi Redmi Note 13', '6.67" display, 6 GB RAM, 128 GB storage', '£169.00'],
        ['Google Pixel 8a', '6.1" display, 8 GB RAM, 128 GB storage', '£399.00'],
      ],
    ],
    [
      'Desktop PCs',
      [
        ['Dell OptiPlex 7010 Tower', 'Intel Core i5-13500, 16 GB RAM, 512 GB SSD', '£689.00'],
        ['HP Pavilion Desktop TP01', 'AMD Ryzen 5 5600G, 8 GB RAM, 256 GB SSD', '£429.00'],
        ['Lenovo ThinkCentre M70q Mini PC', 'Intel Core i7-13700T, 16 GB RAM, 1 TB SSD', '£829.00'],
        ['Acer Aspire TC Desktop', 'Intel Core i3-13100, 8 GB RAM, 512 GB SSD', '£379.00'],
      ],
    ],
  ])('%s are products', async (heading, items) => {
    const page = await extract(english('c/1204', heading, cards(items, 'Add to basket')));
    expect(page.domain).toBe('products');
    expect(rows(page, 'title', 'price')).toEqual(
      items.map(([title, , price]) => [title, `${Number(price.slice(1))} GBP`]),
    );
  });
});

describe('the small domains', () => {
  test('a list of obituaries', async () => {
    const people = [
      ['Edith Marrowby', 91, '4 March 1933', '12 January 2025'],
      ['Alan Thistlewood', 78, '19 July 1946', '9 January 2025'],
      ['Nora Quillan', 84, '2 November 1940', '7 January 2025'],
    ];
    const page = await extract(
      english(
        'obituaries',
        'Obituaries and death notices',
        each(
          people,
          ([name, age, born, died], index) =>
            `<article><h2><a href="/obituary/${7710 + index}">${name}</a></h2><p>Born ${born}, passed away peacefully on ${died}, aged ${age}. Sadly missed by all the family. The funeral will be held on ${20 + index} January 2025.</p></article>`,
        ),
      ),
    );
    expect(rows(page, 'name', 'age', 'born', 'died', 'funeral')).toEqual([
      ['Edith Marrowby', 91, '1933-03-04', '2025-01-12', '2025-01-20'],
      ['Alan Thistlewood', 78, '1946-07-19', '2025-01-09', '2025-01-21'],
      ['Nora Quillan', 84, '1940-11-02', '2025-01-07', '2025-01-22'],
    ]);
  });

  test('a course catalogue', async () => {
    const courses = [
      ['GEOL 101', 'Introduction to Geology', 3, 'None'],
      ['GEOL 214', 'Mineralogy', 4, 'GEOL 101'],
      ['GEOL 330', 'Sedimentary Basins', 3, 'GEOL 214'],
      ['GEOL 452', 'Field Methods', 2, 'GEOL 330'],
    ];
    const page = await extract(
      english(
        'catalog/geology',
        'Geology course catalog',
        each(
          courses,
          ([code, title, credits, before]) =>
            `<div class="course"><h3>${code} ${title}</h3><p>${credits} credits</p><p>Lectures and laboratory work, offered each fall semester.</p><p>Prerequisites: ${before}</p></div>`,
        ),
      ),
    );
    expect(rows(page, 'code', 'title', 'credits')).toEqual(courses.map((course) => course.slice(0, 3)));
  });

  test('a table of stocks', async () => {
    const page = await extract(
      english(
        'markets/most-active',
        'Most active stocks',
        table(
          ['Symbol', 'Company', 'Last price (USD)', 'Change %', 'Day high', 'Volume'],
          [
            ['QLFT', 'Quillfeather Inc.', '142.18', '+1.24%', '143.90', '8,412,300'],
            ['NTBY', 'Nettlebay Systems Corp.', '37.52', '-0.86%', '38.11', '5,120,950'],
            ['CRWF', 'Corrow Freight Co.', '9.07', '+4.10%', '9.20', '3,877,010'],
            ['VLTM', 'Voltham Energy Ltd.', '61.44', '-2.31%', '63.05', '2,004,600'],
          ],
        ),
      ),
    );
    expect(rows(page, 'symbol', 'name', 'price', 'change', 'volume')).toEqual([
      ['QLFT', 'Quillfeather Inc.', '142.18 USD', '1.24 percent', 8412300],
      ['NTBY', 'Nettlebay Systems Corp.', '37.52 USD', '-0.86 percent', 5120950],
      ['CRWF', 'Corrow Freight Co.', '9.07 USD', '4.1 percent', 3877010],
      ['VLTM', 'Voltham Energy Ltd.', '61.44 USD', '-2.31 percent', 2004600],
    ]);
  });
});

describe("a user's untrained domain", () => {
  const root = mkdtempSync(join(tmpdir(), 'polyglean-domains-'));
  afterAll(() => rmSync(root, { recursive: true }));
  const domainFolder = (name, domain, lexicon) => {
    mkdirSync(join(root, name, 'lexicon'), { recursive: true });
    writeFileSync(join(root, name, 'domain.yaml'), domain);
    writeFileSync(join(root, name, 'lexicon', 'en.yaml'), lexicon);
    return { domains: [join(root, name)] };
  };

  const motorcycles = domainFolder(
    'motorcycles',
    `name: motorcycles
attributes:
  title: { like: common.title }
  make: { type: term, names: true, terms: [Honda, Yamaha, BMW, Suzuki, Ducati], cardinality: { min: 0, average: 0.95, max: 1 } }
  year: { like: cars.year }
  mileage: { like: cars.mileage }
  price: { like: common.price }
  engine: { type: number, range: [49, 2500], cardinality: { min: 0, average: 0.8, max: 1 } }
`,
    `name: Motorcycles
keywords: [motorcycle*, motorbike*]
attributes:
  engine: { name: Engine size, keywords: [engine size], counters: [cc] }
`,
  );

  const wine = domainFolder(
    'wine',
    `name: wine
attributes:
  title: { like: common.title }
  price: { like: common.price }
  grape: { type: term, terms: [merlot, riesling, syrah, chardonnay], cardinality: { min: 0, average: 0.9, max: 1 } }
  vintage: { type: number, range: [1950, 2030], step: 1, cardinality: { min: 0, average: 0.9, max: 1 } }
  bin: { type: text, cardinality: { min: 0, average: 0.8, max: 1 } }
`,
    String.raw`name: Wine
keywords: [wine, wines, vineyard*, bottle*]
attributes:
  grape: { name: Grape, keywords: [grape], terms: { merlot: [Merlot], riesling: [Riesling], syrah: [Syrah, Shiraz], chardonnay: [Chardonnay] } }
  vintage:
    name: Vintage
    keywords: [vintage]
    frames: [{ context: "'[0-2]\\d\\b", extract: "\\d{2}", substitute: { "^": "20" } }]
  bin:
    name: Bin
    frames: [{ extract: "\\bB-\\d{3}\\b" }]
`,
  );

  test('is read from word lists alone', async () => {
    const page = await extract(MOTORCYCLES, motorcycles);
    expect(page.domain).toBe('motorcycles');
    expect(rows(page, 'title', 'make', 'year', 'mileage', 'engine', 'price')).toEqual([
      ['Honda CB500F', 'Honda', 2019, '8200 mi', 471, '3995 GBP'],
      ['Yamaha MT-07', 'Yamaha', 2021, '4150 mi', 689, '5650 GBP'],
      ['BMW R 1250 GS', 'BMW', 2020, '17900 mi', 1254, '11490 GBP'],
      ['Suzuki SV650', 'Suzuki', 2017, '12600 mi', 645, '3700 GBP'],
    ]);
  });

  test("does not claim a built-in domain's page", async () => {
    expect((await extract(carList(), motorcycles)).domain).toBeNull();
  });

  test('is read with its frames', async () => {
    const page = await extract(
      english(
        'wines',
        'Wines by the bottle',
        cards(
          [
            ['Stonecrop Hill Reserve', "Merlot '18, B-204", '£14.50'],
            ['Weir Meadow Dry', "Riesling '21, B-317", '£11.95'],
            ['Old Kiln Vineyard', "Shiraz '16, B-118", '£23.00'],
            ['Larkfield Estate', "Chardonnay '22, B-452", '£9.75'],
          ],
          'Add to basket',
        ),
      ),
      wine,
    );
    expect(rows(page, 'title', 'grape', 'vintage', 'bin', 'price')).toEqual([
      ['Stonecrop Hill Reserve', 'merlot', 2018, 'B-204', '14.5 GBP'],
      ['Weir Meadow Dry', 'riesling', 2021, 'B-317', '11.95 GBP'],
      ['Old Kiln Vineyard', 'syrah', 2016, 'B-118', '23 GBP'],
      ['Larkfield Estate', 'chardonnay', 2022, 'B-452', '9.75 GBP'],
    ]);
  });

  test('is read from a detail page', async () => {
    const page = await extract(
      english(
        'wine/30510',
        'Stonecrop Hill Reserve',
        `<p class="price">£14.50</p>${specifications({ Grape: 'Merlot', Vintage: '2018', Bin: 'B-204' })}<p>A soft red wine from a vineyard planted in 1974.</p><button>Add to basket</button>`,
      ),
      wine,
    );
    expect(rows(page, 'title', 'grape', 'vintage', 'bin', 'price')).toEqual([
      ['Stonecrop Hill Reserve', 'merlot', 2018, 'B-204', '14.5 GBP'],
    ]);
  });
});

describe('options', () => {
  test('`as` skips categorization', async () => {
    const page = await extract(MOTORCYCLES, { as: 'cars' });
    expect(page).toMatchObject({ domain: 'cars', confidence: 1 });
    expect(rows(page, 'year', 'price')).toEqual([
      [2019, '3995 GBP'],
      [2021, '5650 GBP'],
      [2020, '11490 GBP'],
      [2017, '3700 GBP'],
    ]);
  });

  test('a page of a domain that was not asked for yields nothing', async () => {
    expect(await extract(carList(), { domains: ['products'] })).toMatchObject({ domain: null, records: [] });
  });
});
