/** Pages that grow in one way each. */

export interface Growth {
  name: string;
  /** A size that real pages reach. */
  usual: number;
  html: (size: number) => string;
}

const MODELS = [
  'Ford Focus',
  'Toyota Yaris',
  'BMW 320d',
  'Volkswagen Golf',
  'Skoda Octavia',
  'Kia Sportage',
  'Audi A4',
];
const TOWNS = ['Leeds', 'Bristol', 'Glasgow', 'Cardiff', 'Oxford'];
const SENTENCE = 'One owner, full service history, 2 keys and a new MOT until 3 May 2026, sold from Leeds for £8,495. ';

const repeat = (times: number, piece: (index: number) => string): string =>
  Array.from({ length: times }, (_, index) => piece(index)).join('');

function car(index: number) {
  const year = 2010 + (index % 14);
  return {
    title: `${year} ${MODELS[index % MODELS.length]} 1.${index % 9} SE`,
    url: `/car/${100_000 + index}`,
    year,
    price: 4000 + ((index * 735) % 20_000),
    mileage: 12_000 + ((index * 7919) % 90_000),
    fuel: index % 3 ? 'Petrol' : 'Diesel',
    transmission: index % 4 ? 'Manual' : 'Automatic',
    location: TOWNS[index % TOWNS.length],
  };
}

function facts(index: number): string[] {
  const { title, url, price, mileage, fuel, transmission, location } = car(index);
  const figures = [`£${price.toLocaleString('en')}`, `${mileage.toLocaleString('en')} miles`];
  return [`<a href="${url}">${title}</a>`, ...figures, fuel, transmission, location];
}

const wrapped = (tag: string, contents: string[]): string => contents.map((one) => `<${tag}>${one}</${tag}>`).join('');
const card = (index: number, more = ''): string =>
  `<li class="card"><img src="/${index}.jpg">${wrapped('div', facts(index))}${more}</li>`;
const cards = (count: number, more = ''): string => `<ul>${repeat(count, (index) => card(index, more))}</ul>`;
const row = (index: number, more = ''): string => `<tr>${wrapped('td', facts(index))}${more}</tr>`;
const cars = (count: number) => Array.from({ length: count }, (_, index) => car(index));

const page = (title: string, body: string): string =>
  `<!doctype html><html lang="en-GB"><title>${title}</title><body><h1>${title}</h1>${body}</body></html>`;
export const list = (body: string = cards(20)): string => page('Used cars for sale', body);
const detail = (more: string): string =>
  page(
    car(1).title,
    `<p class="price">£4,735</p><dl><dt>Mileage<dd>19,919 miles<dt>Fuel<dd>Petrol<dt>Gearbox<dd>Manual</dl>
    <button>Contact seller</button>${more}`,
  );

const schema = (data: unknown): string => `<script type="application/ld+json">${JSON.stringify(data)}</script>`;
const offered = (index: number) => {
  const { title: name, url, price } = car(index);
  return { '@type': 'Car', name, url, offers: { '@type': 'Offer', price, priceCurrency: 'GBP' } };
};
const marked = (index: number): string =>
  card(index, `<meta itemprop="price" content="${car(index).price}">`).replace(
    '<li',
    '<li itemscope itemtype="https://schema.org/Car"',
  );

export const GROWTHS: Growth[] = [
  { name: 'cards in a list', usual: 100, html: (size) => list(cards(size)) },
  {
    name: 'cards of unlike layouts',
    usual: 100,
    html: (size) => list(`<ul>${repeat(size, (index) => card(index, `<x-${index}>Ref ${index}</x-${index}>`))}</ul>`),
  },
  { name: 'rows in a table', usual: 300, html: (size) => list(`<table>${repeat(size, row)}</table>`) },
  {
    name: 'ads between rules',
    usual: 100,
    html: (size) => list(repeat(size, (index) => `${facts(index).join(', ')}<hr>`)),
  },
  {
    name: 'ads in preformatted text',
    usual: 100,
    html: (size) => list(`<pre>${repeat(size, (index) => `${facts(index).join(', ')}\n\n`)}</pre>`),
  },
  {
    name: 'lists on a page',
    usual: 20,
    html: (size) => list(repeat(size, () => `<section><h2>Similar cars</h2>${cards(5)}</section>`)),
  },
  {
    name: 'cells in a row',
    usual: 30,
    html: (size) =>
      list(
        `<table>${repeat(20, (index) =>
          row(
            index,
            repeat(size, (cell) => `<td>${cell * 37 + index}</td>`),
          ),
        )}</table>`,
      ),
  },
  {
    name: 'facts in a card',
    usual: 30,
    html: (size) =>
      list(
        cards(
          20,
          repeat(size, (fact) => `<span>£${fact + 100} a month</span> `),
        ),
      ),
  },
  {
    name: 'links in a card',
    usual: 20,
    html: (size) =>
      list(
        cards(
          20,
          repeat(size, (link) => `<a href="/tag/${link}">Leeds</a>`),
        ),
      ),
  },
  {
    name: 'facts on a detail page',
    usual: 100,
    html: (size) =>
      detail(`<table>${repeat(size, (index) => `<tr><th>Mileage<td>${car(index).mileage} miles`)}</table>`),
  },
  { name: 'nesting around a list', usual: 40, html: (size) => list('<div class="wrapper">'.repeat(size) + cards(20)) },
  {
    name: 'nesting within cards',
    usual: 30,
    html: (size) => list(cards(20, `${'<div>Leeds '.repeat(size)}${'</div>'.repeat(size)}`)),
  },
  {
    name: 'cards that are never closed',
    usual: 100,
    html: (size) => list(repeat(size, (index) => `<div class="card">${wrapped('p', facts(index))}`)),
  },
  {
    name: 'links in a menu',
    usual: 1000,
    html: (size) =>
      list(`<nav>${repeat(size, (index) => `<a href="/make/${index}">${MODELS[index % 7]}</a>`)}</nav>${cards(20)}`),
  },
  {
    name: 'links to pages',
    usual: 100,
    html: (size) => list(cards(20) + repeat(size, (index) => `<a href="?page=${index}">${index}</a> `)),
  },
  {
    name: 'headings',
    usual: 100,
    html: (size) => detail(repeat(size, (index) => `<h1>${car(index).title}</h1><p>${SENTENCE}</p>`)),
  },
  { name: 'one run of text', usual: 200, html: (size) => detail(`<p>${SENTENCE.repeat(size)}</p>`) },
  {
    name: 'one run of text in each card',
    usual: 10,
    html: (size) => list(cards(20, `<p>${SENTENCE.repeat(size)}</p>`)),
  },
  {
    name: 'one attribute',
    usual: 100_000,
    html: (size) => list(cards(20, `<a class="${'a '.repeat(size / 40)}" href="/${'b/'.repeat(size / 40)}">1</a>`)),
  },
  {
    name: 'attributes of an element',
    usual: 30,
    html: (size) => list(cards(20, `<i ${repeat(size, (index) => `title="${index}" data-${index} `)}>new</i>`)),
  },
  {
    name: 'scripts',
    usual: 100,
    html: (size) => detail(repeat(size, (index) => `<script>var a${index} = ${JSON.stringify(cars(8))};</script>`)),
  },
  {
    name: 'items in JSON-LD',
    usual: 100,
    html: (size) => list(cards(size) + repeat(size, (index) => schema(offered(index)))),
  },
  { name: 'items in microdata', usual: 100, html: (size) => list(`<ul>${repeat(size, marked)}</ul>`) },
  {
    name: 'records in application state',
    usual: 100,
    html: (size) => list(`<script>window.state = ${JSON.stringify({ results: cars(size) })}</script>`),
  },
];
