import { TextDecoder } from '@exodus/bytes/encoding.js';
import { decodeHTML } from 'entities';
import { afterEach, describe, expect, test } from 'vitest';
import { type SampleSite, type SampleWeb, type SampleWebOptions, SITE_SETS, startSampleWeb } from './sample-web.ts';

const started: SampleWeb[] = [];
afterEach(() => Promise.all(started.splice(0).map((web) => web.close())));

async function start(options?: SampleWebOptions) {
  started.push(await startSampleWeb(options));
  return started.at(-1)!;
}

async function read(site: SampleSite, url: string) {
  const response = await fetch(url, { headers: { cookie: 'PHPSESSID=1' } });
  return decodeHTML(new TextDecoder(site.spec.encoding).decode(await response.arrayBuffer()));
}

function linksIn(html: string, base: string) {
  return [...html.matchAll(/<a href="([^"#]+)"/g)].map(([, href]) => new URL(href, base).href);
}

const specs = Object.entries(SITE_SETS).flatMap(([set, sites]) => sites.map((spec) => ({ ...spec, set })));

describe.each(specs.filter((spec) => !spec.blocked && !spec.scripted))('$id', (spec) => {
  const options = { only: [spec.id], set: spec.set, scale: 16 / Math.max(16, spec.size) };

  test('has no dead link or gap in its wording, and links to every page of its truth', async () => {
    const web = await start(options);
    const [site] = web.sites;
    const truth = new Set(site.listings().flatMap(({ pages }) => pages));
    const queue = new Set([site.url]);
    const visits = new Map<string, number>();
    for (const url of queue) {
      const kind = site.addresses.parse(new URL(url))?.kind ?? 'missing';
      visits.set(kind, (visits.get(kind) ?? 0) + 1);
      if (!truth.has(url) && visits.get(kind)! > 3) continue;
      const html = await read(site, url);
      expect(html).not.toMatch(/undefined|NaN|\[object|\{\w+\}/);
      expect(web.requests.at(-1), url).toMatchObject({ status: 200, kind });
      for (const link of linksIn(html, url)) queue.add(link);
    }
    expect([...visits.keys()]).toEqual(expect.arrayContaining(Object.keys(spec.paths)));
    for (const { id, pages, fields } of site.listings()) {
      for (const url of pages) expect(web.requests.find((request) => request.url === url)?.listings, url).toContain(id);
      expect(await read(site, pages.at(-1)!)).toContain(fields.title);
    }
  });
});

test('a seed fixes the offers, and the scale multiplies them', async () => {
  const offers = async (options: SampleWebOptions) => (await start(options)).listings().map(({ fields }) => fields);
  const first = await offers({ seed: 5 });
  expect(await offers({ seed: 5 })).toEqual(first);
  expect(await offers({ seed: 6 })).not.toEqual(first);
  expect(await offers({ seed: 5, scale: 10 })).toHaveLength(first.length * 10);
});

test('the same offer stands on sites of different languages', async () => {
  const web = await start();
  const german = new Map(
    web
      .site('wagenhof')
      .listings()
      .map((listing) => [listing.offer, listing.fields]),
  );
  const shared = web
    .site('peregon')
    .listings()
    .filter(({ offer }) => german.has(offer));
  expect(shared.length).toBeGreaterThan(5);
  expect(shared.length).toBeLessThan(30);
  for (const { offer, fields } of shared)
    expect(german.get(offer)).toMatchObject({ price: fields.price, mileage: fields.mileage });
});

test('as days pass, ads come, go and get cheaper', async () => {
  const web = await start({ only: ['brindle'], scale: 3 });
  const before = new Map(web.listings().map((listing) => [listing.id, listing]));
  web.advance(3);
  const after = new Map(web.listings().map((listing) => [listing.id, listing]));
  const gone = [...before.values()].filter(({ id }) => !after.has(id));
  const price = (listing) => listing?.fields.price.amount;
  expect([...after.keys()].some((id) => !before.has(id))).toBe(true);
  expect([...after.values()].some((listing) => price(listing) < price(before.get(listing.id)))).toBe(true);
  expect((await fetch(gone[0].url!)).status).toBe(404);
});

test('a site can fail, be redesigned and answer conditional requests', async () => {
  const [site] = (await start({ only: ['brindle'] })).sites;
  const { url } = site.listings()[0];
  const headers = { 'if-none-match': (await fetch(url!)).headers.get('etag')! };
  expect((await fetch(url!, { headers })).status).toBe(304);
  site.redesign();
  expect((await fetch(url!, { headers })).status).toBe(200);
  site.down = true;
  expect((await fetch(url!)).status).toBe(503);
});

test('sets its traps', async () => {
  const web = await start();
  const text = async (url: string) => (await fetch(url)).text();
  const session = async () => /PHPSESSID=(\w+)/.exec(await text(web.site('wagenhof').url))![1];
  expect(await session()).not.toBe(await session());
  expect((await fetch(`${web.site('solana').url}nothing-here`)).status).toBe(200);
  expect(await text(`${web.site('solana').url}agenda/299912/`)).toContain('/agenda/300001/');
  expect((await fetch(web.site('gatehouse').url)).status).toBe(403);
  expect(await text(`${web.site('brindle').url}robots.txt`)).toContain('Disallow: /print/');
  expect(await text(`${web.site('brindle').url}sitemap-1.xml`)).toContain(web.site('brindle').listings()[0].url);
  const [{ url, fields }] = web.site('rouleo').listings();
  expect(await text(url!)).not.toContain(fields.title);
  expect(await text(url!.replace('/annonce', '/api/annonce'))).toContain(fields.title);
});
