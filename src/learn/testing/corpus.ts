/** For tests: a user's sparse English domain, and German pages of it. */
import { seededRandom } from '../boost.ts';
import { each, sitePage } from './pages.ts';

export const BOATS: Record<string, string> = {
  'boats/domain.yaml': `# Mine
name: boats
attributes:
  title: { type: text, role: title }
  price: { type: money }
  yard:
    type: term
    names: true
  drive:
    type: term # what moves it
    terms: [sail, motor]
  berths:
    type: number
    range: [1, 20]
  engine:
    type: text
    cardinality: { average: 0.2 }
`,
  'boats/lexicon/en.yaml': 'keywords: [boats] # so far\n',
};

const YARDS = ['Norrvik', 'Quellmar', 'Tessalia'];
const DRIVES = [
  ['sail', 'Segelboot'],
  ['motor', 'Kabinenkreuzer'],
];
const SITES = ['ahoi', 'bojenmarkt', 'chartera', 'dockside', 'elbkahn', 'fendera'];

function boatList(site: string, index: number): Record<string, string> {
  const random = seededRandom(index + 1);
  const upTo = (count: number): number => Math.floor(random() * count);
  const boats = Array.from({ length: 6 }, (_, at) => {
    const [yard, [drive, words]] = [YARDS[upTo(3)], DRIVES[at % 2]];
    const facts = {
      berths: 2 + upTo(7),
      engine: `VX-${100 + upTo(800)}`,
      price: { amount: 500 * (20 + upTo(90)), currency: 'EUR' },
    };
    return {
      url: `/boote/${index}${at}417`,
      title: `${yard} ${['Möwe', 'Seestern', 'Albatros'][upTo(3)]} Klasse ${'ABCDEF'[at]}`,
      yard,
      drive,
      words,
      ...facts,
    };
  });
  const cards = each(
    boats,
    (
      boat,
    ) => `<div class="k${site}"><h3><a href="${boat.url}">${boat.title}</a></h3><b>${boat.price.amount.toLocaleString('de')} €</b>
<span>${boat.words}</span><p>Sehr gepflegt und aus erster Hand, mit ${boat.berths} Kojen und dem sparsamen ${boat.engine} unter dem Deck.</p></div>`,
  );
  const { url, html } = sitePage({
    ...{ url: `https://${site}.example/boote`, lang: 'de', title: 'Gebrauchte Boote kaufen' },
    body: `<h1>Gebrauchte Boote</h1><div>${cards}</div>`,
  });
  const records = boats.map(({ words, ...boat }) => {
    const start = html.indexOf(words, html.indexOf(boat.url));
    const title = html.indexOf(boat.title, html.indexOf(boat.url));
    return { ...boat, spans: { drive: [start, start + words.length], title: [title, title + boat.title.length] } };
  });
  return {
    [`pages/${site}--list.html`]: html,
    [`pages/${site}--list.json`]: JSON.stringify({ url, language: 'de', domain: 'boats', kind: 'list', records }),
  };
}

function shop(site: string): Record<string, string> {
  const goods = ['Leine', 'Ankerkette', 'Schwimmweste', 'Fender', 'Seekarte'];
  const cards = each(
    goods,
    (name, at) =>
      `<div class="z"><h3><a href="/zubehoer/${at}9381">${name} für Bord und Hafen</a></h3><b>${19 + at * 7},90 €</b><span>Sofort lieferbar</span></div>`,
  );
  const { url, html } = sitePage({
    url: `https://${site}.example/zubehoer`,
    lang: 'de',
    title: 'Zubehör im Shop',
    body: `<h1>Zubehör</h1><div>${cards}</div>`,
  });
  return {
    [`pages/${site}--shop.html`]: html,
    [`pages/${site}--shop.json`]: JSON.stringify({ url, language: 'de', domain: null, kind: 'other' }),
  };
}

/** For each of so many sites, a list of boats and a page of its shop, under `pages/`. */
export function boatPages(sites: number, first = 0): Record<string, string> {
  return Object.assign(
    {},
    ...SITES.slice(first, first + sites).flatMap((site, index) => [boatList(site, first + index), shop(site)]),
  );
}
