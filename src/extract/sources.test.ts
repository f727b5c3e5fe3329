import { describe, expect, test } from 'vitest';
import { carList, each, extract, grouped, rows, sitePage, USED_CARS } from '../learn/testing/pages.ts';

describe('declared data', () => {
  const kettle = (head, body = '<h1>Brindle Steel Kettle 1.7 L</h1>') =>
    sitePage({
      url: 'https://hearthware.example/p/steel-kettle-20418',
      lang: 'en-GB',
      title: 'Brindle Steel Kettle 1.7 L | Hearthware',
      head,
      body: `${body}<img src="/img/20418.jpg" alt="Kettle"><p>A quiet kettle with a washable filter and a lid that opens at a touch.</p><button>Add to basket</button>`,
    });
  const PRODUCT = JSON.stringify({
    '@context': 'https://schema.org',
    '@type': 'Product',
    name: 'Brindle Steel Kettle 1.7 L',
    sku: 'HW-20418',
    gtin13: '4006381333931',
    offers: { '@type': 'Offer', price: '34.99', priceCurrency: 'GBP', availability: 'https://schema.org/InStock' },
  });
  const jsonLd = (json) => `<script type="application/ld+json">${json}</script>`;
  const FIELDS = ['title', 'price', 'sku', 'availability'];
  const KETTLE = [['Brindle Steel Kettle 1.7 L', '34.99 GBP', 'HW-20418', 'in-stock']];

  test.each([
    ['as it should be', PRODUCT],
    ['in a graph', `{"@graph":[{"@type":"Organization","name":"Hearthware"},${PRODUCT}]}`],
    ['with trailing commas', PRODUCT.replace(/}}$/, ',},}')],
    ['with a raw line break in a string', PRODUCT.replace('"sku"', '"description":"Quiet.\nQuick.","sku"')],
    ['in a CDATA comment', `//<![CDATA[\n${PRODUCT}\n//]]>`],
    ['with a semicolon after it', `${PRODUCT};`],
    [
      'that is long and has several faults',
      `//<![CDATA[\n{"x":"${'a\n'.repeat(15_000)}",${PRODUCT.slice(1, -1)},}\n//]]>`,
    ],
    ['with names by language', PRODUCT.replace(/"Brindle.*?"/, '[{"@value":$&,"@language":"en"}]')],
    [
      'that refers to its offer',
      `{"@graph":[${PRODUCT.replace('"offers":{', '"offers":{"@id":"#o"}},{"@id":"#o",').slice(0, -1)}]}`,
    ],
  ])('JSON-LD %s gives what the text lacks', async (_, json) => {
    const page = await extract(kettle(jsonLd(json)));
    expect(rows(page, ...FIELDS)).toEqual(KETTLE);
    expect(page.records[0].fields.gtin).toBe('4006381333931');
    expect(page.records[0].evidence.price.source).toBe('markup');
  });

  test.each([
    [
      'cars',
      'Car',
      'mileageFromOdometer',
      { value: 81_234, unitCode: 'KMT' },
      { mileage: { value: 81_234, unit: 'km' } },
    ],
    ['cars', 'Car', 'dateVehicleFirstRegistered', '2015-03-01', { year: 2015 }],
    ['homes', 'Apartment', 'numberOfBathroomsTotal', 2, { bathrooms: 2 }],
  ])('%s read the %s property %s', async (as, type, property, value, fields) => {
    const item = { ...JSON.parse(PRODUCT), '@type': type, [property]: value };
    const page = await extract({ html: `${jsonLd(JSON.stringify(item))}<h1>${item.name}</h1>` }, { as });
    expect(page.records[0].fields).toMatchObject(fields);
  });

  test('JSON-LD beyond repair leaves the text to be read', async () => {
    const page = await extract(
      kettle(
        jsonLd('{"@type": ]]{{ :'),
        '<h1>Brindle Steel Kettle 1.7 L</h1><p class="price">£34.99</p><p>In stock</p>',
      ),
    );
    expect(rows(page, 'title', 'price')).toEqual([KETTLE[0].slice(0, 2)]);
  });

  test('JSON-LD of another product does not override the page', async () => {
    const other = PRODUCT.replace('Brindle Steel Kettle 1.7 L', 'Descaling Tablets').replace('34.99', '4.50');
    const page = await extract(
      kettle(jsonLd(other), '<h1>Brindle Steel Kettle 1.7 L</h1><p class="price">£34.99</p><p>In stock</p>'),
    );
    expect(rows(page, 'title', 'price', 'sku')).toEqual([[...KETTLE[0].slice(0, 2), undefined]]);
  });

  test('microdata', async () => {
    const body = `<div itemscope itemtype="https://schema.org/Product"><h1 itemprop="name">Brindle Steel Kettle 1.7 L</h1><meta itemprop="sku" content="HW-20418">
<div itemprop="offers" itemscope itemtype="https://schema.org/Offer"><meta itemprop="price" content="34.99"><meta itemprop="priceCurrency" content="GBP"><link itemprop="availability" href="https://schema.org/InStock"></div></div>`;
    expect(rows(await extract(kettle('', body)), ...FIELDS)).toEqual(KETTLE);
  });

  test('RDFa', async () => {
    const body = `<div vocab="https://schema.org/" typeof="Product"><h1 property="name">Brindle Steel Kettle 1.7 L</h1><meta property="sku" content="HW-20418">
<div property="offers" typeof="Offer"><meta property="price" content="34.99"><meta property="priceCurrency" content="GBP"><link property="availability" href="https://schema.org/InStock"></div></div>`;
    expect(rows(await extract(kettle('', body)), ...FIELDS)).toEqual(KETTLE);
  });

  test('meta tags', async () => {
    const tags = {
      'og:type': 'product',
      'og:title': 'Brindle Steel Kettle 1.7 L',
      'product:price:amount': '34.99',
      'product:price:currency': 'GBP',
      'product:availability': 'in stock',
    };
    const page = await extract(
      kettle(each(Object.entries(tags), ([name, content]) => `<meta property="${name}" content="${content}">`)),
    );
    expect(rows(page, 'title', 'price', 'availability')).toEqual([KETTLE[0].toSpliced(2, 1)]);
  });
});

describe('context', () => {
  const HOMES = [
    ['14 Alder Close, Norwich', 325000, 3, 2],
    ['2 Mill Lane, Ipswich', 489950, 5, 3],
    ['71 Castle Road, Colchester', 210000, 2, 1],
    ['9 Heron Way, Cambridge', 615000, 4, 2],
  ];
  test.each([
    ["an icon's alt", (label, count) => `<span><img src="/i/${label.length}.svg" alt="${label}"> ${count}</span>`],
    [
      "an icon's aria-label",
      (label, count) => `<span><svg role="img" aria-label="${label}"><path d="M0 0h9"/></svg> ${count}</span>`,
    ],
    ['an aria-label around it', (label, count) => `<span aria-label="${label}"><i></i>${count}</span>`],
  ])('a bare number is named by %s', async (_, fact) => {
    const page = await extract(
      sitePage({
        url: 'https://gablefind.example/for-sale',
        lang: 'en-GB',
        title: 'Houses for sale in East Anglia',
        body: `<h1>Property for sale</h1><div>${each(HOMES, ([address, price, beds, baths], index) => `<div class="card"><a href="/property/${66100 + index}"><h2>Detached house for sale</h2></a><address>${address}</address><b>£${grouped(price)}</b><div>${fact('Bathrooms', baths)} ${fact('Bedrooms', beds)}</div></div>`)}</div>`,
      }),
    );
    expect(rows(page, 'location', 'price', 'bedrooms', 'bathrooms')).toEqual(
      HOMES.map((home) => home.with(1, `${home[1]} GBP`)),
    );
  });

  test('a make that stands only in the heading holds for every record', async () => {
    const cars = USED_CARS.map((car, index) => ({
      ...car,
      trim: ['1.6 SE', '2.0 Sport', '1.4 Active', '1.6 Premium', '2.0 GT'][index],
    }));
    const page = await extract(
      sitePage({
        url: 'https://tarnbeck.example/search?m=31',
        lang: 'en-GB',
        title: 'Used cars | Tarnbeck',
        body: `<h1>Used Mazda cars for sale</h1><div>${each(cars, (car) => `<div class="card"><h2><a href="/car/${car.id}">${car.trim} 5dr</a></h2><p>${car.year} · ${grouped(car.miles)} miles · ${car.fuel}</p><b>£${grouped(car.price)}</b></div>`)}</div>`,
      }),
    );
    expect(rows(page, 'make', 'year')).toEqual(cars.map(({ year }) => ['Mazda', year]));
  });

  test("a company that stands only in its logo's alt", async () => {
    const jobs = [
      ['Site Electrician', 'Voltham Services'],
      ['Accounts Assistant', 'Pennywhistle Foods'],
      ['Delivery Driver', 'Corrow Freight'],
      ['Software Engineer', 'Nettlebay Systems'],
    ];
    const page = await extract(
      sitePage({
        url: 'https://workfinch.example/jobs/leeds',
        lang: 'en-GB',
        title: 'Jobs in Leeds',
        body: `<h1>Jobs in Leeds</h1><ul>${each(jobs, ([title, company], index) => `<li><img class="logo" src="/logos/${index}.png" alt="${company} logo"><h2><a href="/job/${4410 + index}">${title}</a></h2><p>Leeds</p><p>Full-time, permanent</p><p>£${27 + index * 3},000 a year</p></li>`)}</ul>`,
      }),
    );
    expect(rows(page, 'title', 'company')).toEqual(jobs);
  });
});

describe('application state', () => {
  const listings = USED_CARS.map(({ id, make, model, trim, year, price, miles, fuel }) => ({
    id,
    url: `/car/${id}`,
    title: `${make} ${model} ${trim}`,
    make,
    model,
    year,
    price: { amount: price, currency: 'GBP' },
    mileage: `${grouped(miles)} miles`,
    fuelType: fuel,
  }));
  const state = JSON.stringify({
    props: {
      pageProps: {
        menu: [
          { title: 'Sell', url: '/sell' },
          { title: 'Help', url: '/help' },
        ],
        search: { total: 5, listings },
      },
    },
  });

  test.each([
    ['__NEXT_DATA__', `<script id="__NEXT_DATA__" type="application/json">${state}</script>`],
    ['an assignment', `<script>window.state = ${state}; start();</script>`],
    ['an assignment with bare keys', `<script>window.state = ${state.replace(/"(\w+)":/g, '$1:')};</script>`],
    ['a string for JSON.parse', `<script>window.state = JSON.parse(${JSON.stringify(state)});</script>`],
  ])('results that exist only in %s are read', async (_, script) => {
    const page = await extract(carList('Loading…', script));
    expect(rows(page, 'title', 'year', 'price', 'mileage')).toEqual(
      USED_CARS.map(({ year, price, miles }, index) => [listings[index].title, year, `${price} GBP`, `${miles} mi`]),
    );
    expect(page.records.map(({ url }) => url)).toEqual(listings.map(({ url }) => `https://tarnbeck.example${url}`));
  });

  test('evidence from state points into the script', async () => {
    const source = carList('Loading…', `<script>window.state = ${state};</script>`);
    const { records } = await extract(source);
    expect(records.map(({ evidence }) => source.html.slice(...evidence.title.span))).toEqual(
      listings.map(({ title }) => expect.stringContaining(title)),
    );
  });

  test('a script is never run', async () => {
    await extract(
      carList('Loading…', `<script>window.state = {ran: (globalThis.pageScriptRan = true), data: ${state}};</script>`),
    );
    expect(globalThis.pageScriptRan).toBeUndefined();
  });
});
