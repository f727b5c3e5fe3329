import fc from 'fast-check';
import { expect, test } from 'vitest';
import { loadExtractor } from '../../learn/load-extractor.ts';
import { keyOf } from './address.ts';
import { findLinks, forbidsFollowing } from './find-links.ts';
import { LinkModel } from './link-model.ts';
import { scoreLinks } from './link-rules.ts';
import { isPageNumberOf } from './list-variants.ts';
import { sessionParameters } from './session-parameters.ts';
import { shapeOf } from './url-shape.ts';

const extractor = await loadExtractor({ domains: ['cars'] });
const url = (path: string) => new URL(path, 'https://a.example/');
const read = (body: string) =>
  extractor.read({ source: '', url: 'https://a.de/', bytes: Buffer.from(`<html lang="de"><body>${body}`) });

function score(html: string) {
  const reading = read(`<p>Wir sind seit vielen Jahren für Sie da und freuen uns auf Ihren Besuch bei uns.</p>${html}`);
  return scoreLinks(
    reading,
    findLinks(reading).map(({ href, nodes }) => ({ url: url(href), nodes })),
    1,
  )[0];
}

test('anchor, picture, address and context each speak for a link', () => {
  const neutral = score('<a href="/x">Hier</a>');
  const better = [
    '<a href="/x">Gebrauchtwagen</a>',
    '<a href="/x"><img alt="Gebrauchtwagen"></a>',
    '<a href="/gebrauchtwagen">Hier</a>',
    'Gebrauchtwagen: <a href="/x">Hier</a>',
    '<a href="/x">Hier</a> sind Gebrauchtwagen',
  ];
  const worse = ['<a href="/x">Motorrad</a>', '<a href="/x">Impressum</a>', '<a href="/blog/x">Gebrauchtwagen</a>'];
  expect(better.filter((html) => score(html) <= neutral)).toEqual([]);
  expect(worse.filter((html) => score(html) >= neutral)).toEqual([]);
});

test.each([
  ['nofollow', true],
  ['noindex, NONE', true],
  ['otherbot: noindex, nofollow', false],
  ['polyglean: nofollow', true],
  ['max-image-preview: none', false],
])('X-Robots-Tag %j forbids following: %s', (header, forbids) => {
  expect(forbidsFollowing(read('Text'), header)).toBe(forbids);
});

test('spellings of one address share a key, and pages of a list do not', () => {
  const key = (address: string, isList = false) => keyOf(url(address), 'a.example', [], isList);
  const spellings = [
    '/a?x=1&y=2',
    'http://www.a.example/a/?y=2&x=1&utm_source=z#top',
    '/(S(abc))/a;jsessionid=9?x=1&y=2',
  ];
  expect(new Set(spellings.map((address) => key(address))).size).toBe(1);
  expect(key('/dealer/12345?page=2', true)).not.toBe(key('/dealer/12345?page=3', true));
});

test('a session goes with every link, and an id does not', () => {
  const ids = ['a1f3', 'b2e4', 'c3d5', 'd4c6', 'e5b7', 'f6a8'];
  expect(
    sessionParameters(
      ids.map((id) => `/${id}?sid=77aa`),
      'a.example',
    ),
  ).toEqual(['sid']);
  expect(
    sessionParameters(
      ids.flatMap((id) => [`/view?sid=${id}`, `/save?sid=${id}`]),
      'a.example',
    ),
  ).toEqual([]);
  expect(
    sessionParameters(
      ids.map((id) => `/${id}?k=0123456789abcdef0123`),
      'a.example',
    ),
  ).toEqual(['k']);
});

test.each([
  ['/flats?city=7', '/flats?city=7&p=2', true],
  ['/flats?city=7&p=2', '/flats?p=3&city=7', true],
  ['/flats?city=7', '/flats?p=2', false],
  ['/flats/hull/', '/flats/hull/page/2/', true],
  ['/flats/hull-p2.html', '/flats/hull-p3.html', true],
  ['/flats/hull', '/flats/page/2', false],
])('from %s, %s is another page: %s', (list, link, expected) => {
  expect(isPageNumberOf(url(link), url(list))).toBe(expected);
});

test('any address has a key and a shape, and the model stays bounded', () => {
  const model = new LinkModel({ details: true, exhaustive: false });
  const addresses = fc.webUrl({ withQueryParameters: true, withFragments: true }).filter(URL.canParse);
  fc.assert(
    fc.property(addresses, (address) => {
      model.queueFor('plain', shapeOf(new URL(address), 'a.example'));
      return Number.isSafeInteger(keyOf(new URL(address), 'a.example'));
    }),
    { seed: 4, numRuns: 300 },
  );
  for (let family = 0; family < 5000; family++) model.queueFor('plain', { family: `/${family}`, kind: 'x' });
  expect(model.queues.length).toBeLessThanOrEqual(2001);
});

test('the model turns to the shape that pays, whatever the rules thought', () => {
  const model = new LinkModel({ details: true, exhaustive: false });
  const [praised, modest] = [
    model.queueFor('strong', { family: '/a', kind: '' }),
    model.queueFor('plain', { family: '/b', kind: '' }),
  ];
  praised.waiting = modest.waiting = 50;
  for (
    let queue = model.best({ pages: 0, listings: 1, drought: 0 });
    queue;
    queue = model.best({ pages: 0, listings: 1, drought: 0 })
  ) {
    queue.waiting--;
    model.learn(queue, { paid: queue === modest, held: false });
  }
  expect(modest.waiting).toBe(0);
  expect(praised.tries).toBeLessThan(8);
});
