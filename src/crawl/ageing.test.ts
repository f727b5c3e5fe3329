import { expect, onTestFinished, test, vi } from 'vitest';
import { startSampleWeb } from '../../demo/sample-web.ts';
import { loadExtractor } from '../learn/load-extractor.ts';
import { decodePage } from '../page/decode.ts';
import { cleanUp } from '../store/clean-up.ts';
import { prune } from '../store/delete-listings.ts';
import { readChangesAfter } from '../store/history.ts';
import { pageOfSighting } from '../store/kept-pages.ts';
import { listingFromRow } from '../store/listing.ts';
import { onBothDatabases } from '../store/testing/databases.ts';
import { crawl } from './crawl.ts';
import { acceptFalls } from './datasets.ts';

const extractor = await loadExtractor({ domains: ['cars'] });
const START = Date.parse('2026-03-01T06:00:00Z');
const dayOf = (time: string) => Math.floor((Date.parse(time) - START) / 86_400_000);

/** What tells the sample web's cars apart, with or without a link. */
const nameOf = (site: string, { year, mileage }) => `${site} ${year} ${mileage?.value}`;

onBothDatabases((database) => {
  test('the store matches the truth on each day of an ageing web', { timeout: 600_000 }, async () => {
    // Cards with a sitemap, text ads with no links, and a table with sessions and soft 404s.
    const web = await startSampleWeb({ only: ['brindle', 'gazette', 'wagenhof'], scale: 0.45, seed: 3, log: false });
    vi.useFakeTimers({ toFake: ['Date'], shouldAdvanceTime: true });
    onTestFinished(() => {
      vi.useRealTimers();
      return web.close();
    });
    const store = await database.open();
    const [brindle, gazette, wagenhof] = web.sites;
    const hostOf = (id: string) => new URL(web.site(id).url).host;

    /** What a faultless observer of the sites that can be reached would have on record. */
    const truth = new Map<
      string,
      { site: string; price: number; isGone: boolean; lastSeen: number; events: string[] }
    >();
    const observe = (day: number, unseen: string[], held: string[]) => {
      const today = new Map(web.listings().map((one) => [nameOf(hostOf(one.site), one.fields), one]));
      for (const [name, { site, fields }] of today) {
        if (unseen.includes(site)) continue;
        const { amount: price } = fields.price;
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
    const live = async ({ unseen = [], held = [] }: { unseen?: string[]; held?: string[] } = {}) => {
      vi.setSystemTime(START + ++day * 86_400_000);
      const seeds = web.sites.map(({ url }) => url);
      const reports = await crawl(store, extractor, { seeds, delayMs: 0, retryDelayMs: 1, env: {} });
      await cleanUp(store, extractor.ontology);
      observe(day, unseen, held);
      const changes = await store.read((db) => readChangesAfter(db, 0, 10_000));
      const actual = (await stored()).map(({ id, site, fields, goneAt, lastSeen }) => {
        const events = changes
          .filter(({ listing }) => listing === id)
          .map(({ at, kind, field, old, new: now }) =>
            kind === 'changed'
              ? `${dayOf(at)} ${field} ${old.amount ?? old} > ${now.amount ?? now}`
              : `${dayOf(at)} ${kind}`,
          );
        return `${nameOf(site, fields)}: ${fields.price.amount} ${goneAt !== undefined} ${dayOf(lastSeen)} ${events}`;
      });
      const expected = [...truth].map(
        ([name, { price, isGone, lastSeen, events }]) => `${name}: ${price} ${isGone} ${lastSeen} ${events}`,
      );
      expect(actual.sort(), `day ${day}`).toEqual(expected.sort());
      return reports;
    };

    await live();
    web.advance(2);
    brindle.tracking = true;
    await live();

    web.advance(2);
    wagenhof.down = true;
    expect((await live({ unseen: ['wagenhof'] }))[2].state).toBe('unreachable');

    web.advance(2);
    wagenhof.down = false;
    brindle.redesign();
    gazette.redesign();
    const redesigned = await live({ held: ['brindle', 'gazette'] });
    expect(redesigned.map(({ falls }) => falls.map(({ field }) => field))).toEqual([
      ['condition'],
      ['description'],
      [],
    ]);

    // The sites put earlier ads back, at their earlier prices.
    for (const { url } of [brindle, gazette]) await acceptFalls(store, url);
    web.advance(-5);
    await live();

    const events = [...truth.values()].flatMap(({ site, events }) =>
      events.map((one) => `${site} ${one.split(' ')[1]}`),
    );
    for (const { id } of web.sites) {
      for (const kind of ['added', 'price', 'gone', 'back']) expect(events).toContain(`${id} ${kind}`);
    }
    for (const { sightings, goneAt } of await stored()) {
      const page = await store.read((db) => pageOfSighting(db, sightings.at(-1)));
      if (page.state !== 'kept') expect(goneAt).toBeDefined();
      else {
        const { html } = decodePage(page);
        const { span, text } = sightings.at(-1).evidence.mileage;
        expect(html.slice(...span)).toBe(text);
      }
    }
    const gone = [...truth.values()].filter(({ isGone }) => isGone).length;
    expect(await prune(store, extractor.ontology)).toBe(gone);
    expect(await stored()).toHaveLength(web.listings().length);
  });
});
