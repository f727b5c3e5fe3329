import { expect, onTestFinished, test, vi } from 'vitest';
import { startSampleWeb } from '../../demo/sample-web.ts';
import { loadExtractor } from '../learn/load-extractor.ts';
import { decodePage } from '../page/decode.ts';
import { cleanUp } from '../store/clean-up.ts';
import { prune } from '../store/delete-listings.ts';
import { pageOfSighting } from '../store/kept-pages.ts';
import { listingFromRow } from '../store/listing.ts';
import { allChanges } from '../store/testing/changes.ts';
import { onBothDatabases } from '../store/testing/databases.ts';
import { crawl } from './crawl.ts';
import { acceptFalls } from './datasets.ts';

const START = Date.parse('2026-03-01T06:00:00Z');
const dayOf = (time: string) => Math.floor((Date.parse(time) - START) / 86_400_000);

/** An ad's link without the site's tracking, or what tells cars with no link apart. */
const nameOf = (site: string, { url, fields }) =>
  url?.replace(/[?&]via=.*/, '') ?? `${site} ${fields.year} ${fields.mileage?.value}`;
const priceOf = ({ price, salary }) => (price ?? salary)?.amount;

/** The first site of each takes up tracking, and the last has an outage. `falls` are the fields that a redesign loses. */
const WEBS = [
  // Cards with a sitemap, text ads with no links, and a table with sessions and soft 404s.
  { domain: 'cars', only: ['brindle', 'gazette', 'wagenhof'], seed: 1, falls: ['condition', 'description'] },
  { domain: 'homes', only: ['nestwerk', 'solana'], seed: 1, falls: [] },
  { domain: 'jobs', only: ['workfern', 'embauche'], seed: 1, falls: [] },
];

onBothDatabases((database) => {
  test.for(WEBS)('the store matches the truth of $domain on each day', { timeout: 600_000 }, async (given) => {
    const extractor = await loadExtractor({ domains: [given.domain] });
    const web = await startSampleWeb({ only: given.only, scale: 0.45, seed: given.seed, log: false });
    vi.useFakeTimers({ toFake: ['Date'], shouldAdvanceTime: true });
    onTestFinished(() => {
      vi.useRealTimers();
      return web.close();
    });
    const store = await database.open();
    const [first, last] = [web.sites[0], web.sites.at(-1)];
    const hostOf = (id: string) => new URL(web.site(id).url).host;

    /** What a faultless observer of the sites that can be reached would have on record. */
    const truth = new Map<
      string,
      { site: string; price: number; isGone: boolean; lastSeen: number; events: string[] }
    >();
    const observe = (day: number, unseen: string[], held: string[]) => {
      const today = new Map(web.listings().map((one) => [nameOf(hostOf(one.site), one), one]));
      for (const [name, { site, fields }] of today) {
        if (unseen.includes(site)) continue;
        const price = priceOf(fields);
        const known = truth.get(name) ?? { site, price, isGone: false, lastSeen: day, events: [`${day} added`] };
        if (known.price !== price) known.events.push(`${day} price ${known.price} > ${price}`);
        if (known.isGone) known.events.push(`${day} back`);
        truth.set(name, { ...known, price, isGone: false, lastSeen: day });
      }
      for (const [name, known] of truth) {
        if (today.has(name) || known.isGone || [...unseen, ...held].includes(known.site)) continue;
        known.isGone = true;
        known.events.push(`${day} gone`);
      }
    };

    const stored = async () =>
      (await store.read((db) => db.selectFrom('listings').selectAll().execute())).map(listingFromRow);
    let day = -1;
    const live = async (unseen: string[] = []) => {
      vi.setSystemTime(START + ++day * 86_400_000);
      const seeds = web.sites.map(({ url }) => url);
      const reports = await crawl(store, extractor, { seeds, delayMs: 0, retryDelayMs: 1, env: {} });
      await cleanUp(store, extractor.ontology);
      const held = web.sites.filter((_, at) => reports[at].falls.length > 0).map(({ id }) => id);
      observe(day, unseen, held);
      const changes = await allChanges(store);
      const actual = (await stored()).map(({ id, site, url, fields, goneAt, lastSeen }) => {
        const events = changes
          .filter(({ listing }) => listing === id)
          .map(({ at, kind, field, old, new: now }) =>
            kind === 'changed'
              ? `${dayOf(at)} ${field.replace('salary', 'price')} ${old.amount ?? old} > ${now.amount ?? now}`
              : `${dayOf(at)} ${kind}`,
          );
        return `${nameOf(site, { url, fields })}: ${priceOf(fields)} ${goneAt !== undefined} ${dayOf(lastSeen)} ${events}`;
      });
      const expected = [...truth].map(
        ([name, { price, isGone, lastSeen, events }]) => `${name}: ${price} ${isGone} ${lastSeen} ${events}`,
      );
      expect(actual.sort(), `day ${day}`).toEqual(expected.sort());
      const falls = reports.flatMap((report) => report.falls.map(({ field }) => field));
      expect(falls, `day ${day}`).toEqual(day === 3 ? given.falls : []);
      return reports;
    };

    await live();
    web.advance(2);
    first.tracking = true;
    await live();

    web.advance(2);
    last.down = true;
    expect((await live([last.id])).at(-1).state).toBe('unreachable');

    web.advance(2);
    last.down = false;
    for (const site of web.sites) site.redesign();
    await live();

    // The sites put earlier ads back, at their earlier prices.
    for (const { url } of web.sites) await acceptFalls(store, url);
    web.advance(-5);
    await live();

    const kinds = [...truth.values()].flatMap(({ events }) => events.map((one) => one.split(' ')[1]));
    const expected = ['added', 'gone', 'back', ...(given.domain === 'jobs' ? [] : ['price'])];
    expect(kinds).toEqual(expect.arrayContaining(expected));
    for (const { sightings, goneAt } of await stored()) {
      const page = await store.read((db) => pageOfSighting(db, sightings.at(-1)));
      if (page.state !== 'kept') expect(goneAt).toBeDefined();
      else {
        const { html } = decodePage(page);
        const { evidence } = sightings.at(-1);
        const { span, text } = evidence.mileage ?? evidence.area ?? evidence.title;
        expect(html.slice(...span)).toBe(text);
      }
    }
    const gone = [...truth.values()].filter(({ isGone }) => isGone).length;
    expect(await prune(store, extractor.ontology)).toBe(gone);
    expect(await stored()).toHaveLength(web.listings().length);
  });
});
