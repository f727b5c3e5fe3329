import fc from 'fast-check';
import { beforeEach, describe, expect, test } from 'vitest';
import { reextract } from '../crawl/reextract.ts';
import { carList, range } from '../crawl/testing/site.ts';
import { loadExtractor } from '../learn/load-extractor.ts';
import { decodePage } from '../page/decode.ts';
import { cleanUp } from './clean-up.ts';
import { deleteDataset, prune } from './delete-listings.ts';
import { historyOf, valuesOverTime } from './history.ts';
import { pageOfSighting } from './kept-pages.ts';
import { listingFromRow } from './listing.ts';
import type { Store } from './store.ts';
import { allChanges } from './testing/changes.ts';
import { onBothDatabases } from './testing/databases.ts';
import { AD, detail, euros, seen } from './testing/seen-pages.ts';

const extractor = await loadExtractor({ domains: ['cars'] });
const { ontology } = extractor;
const day = (number: number, minutes = 0) => new Date(Date.UTC(2025, 0, number, 0, minutes)).toISOString();
const km = (value: number) => ({ value, unit: 'km' });
const golf = (price: number, more = {}) => ({
  title: 'VW Golf',
  year: 2018,
  mileage: km(80_000),
  price: euros(price),
  ...more,
});
const ads = (records, page) =>
  seen(
    records.map((fields) => [undefined, fields]),
    page,
  );

onBothDatabases((database) => {
  let store: Store;
  beforeEach(async () => {
    store = await database.open();
  });
  const add = async (...pages) => {
    for (const page of pages) await store.add([page], ontology);
  };
  const all = async () =>
    (await store.read((db) => db.selectFrom('listings').selectAll().orderBy('id').execute())).map(listingFromRow);
  const prices = async () => (await all()).map(({ fields }) => fields.price.amount);
  const changes = async (id = 1) =>
    (await historyOf(store, id))
      .filter(({ kind }) => kind === 'changed')
      .map((change) => `${change.field} ${change.old.amount ?? change.old} > ${change.new.amount ?? change.new}`);

  describe('a listing without a link', () => {
    test('keeps its identity through a new price, position and page, beside its near twins', async () => {
      await add(ads([golf(9000), golf(9500), golf(9000, { mileage: km(81_000) })], { seenAt: day(1) }));
      await add(ads([golf(8500, { mileage: km(81_000) })], { seenAt: day(2) }));
      await add(ads([golf(9400), golf(8800)], { seenAt: day(2), url: 'https://autos.example/used?page=2' }));
      expect(await prices()).toEqual([8800, 9400, 8500]);
      expect(await changes(2)).toEqual(['price 9500 > 9400']);
    });

    test('is not its twin on another page of the same time, or on another site', async () => {
      await add(ads([golf(9000)], { seenAt: day(1) }));
      await add(ads([golf(9500)], { seenAt: day(1, 1), url: 'https://autos.example/used?page=2' }));
      await add(ads([golf(9200)], { seenAt: day(2), url: 'https://other.example/used' }));
      expect(await prices()).toEqual([9000, 9500, 9200]);
    });

    test('may repeat its price in its text, and lose fields', async () => {
      const ad = (price) => golf(price, { description: `One owner. €${price.toLocaleString('en')} ono` });
      await add(ads([ad(9000)], { seenAt: day(1) }), ads([ad(8500)], { seenAt: day(2) }));
      await add(ads([{ title: 'VW Golf', price: euros(8500) }], { seenAt: day(3) }));
      expect(await all()).toMatchObject([{ lastSeen: day(3), fields: { description: 'One owner. €8,500 ono' } }]);
      expect(await changes()).toEqual(['price 9000 > 8500']);
    });

    test('stays itself when its site gives it one, and is then no newcomer', async () => {
      await add(ads([golf(9000)], { seenAt: day(1) }), seen([[AD, golf(8500)]], { seenAt: day(2) }));
      await add(seen([[`${AD}1`, golf(8000)]], { seenAt: day(3) }));
      expect(await all()).toMatchObject([{ url: AD, firstSeen: day(1) }, { firstSeen: day(3) }]);
    });

    test.each([
      ['/ads/motors3.htm', '/ads/motors2.htm'],
      ['/ads/motors2.htm', '/ads/motors.htm'],
      ['/used?make=vw&start=40', '/used?make=vw&start=20'],
    ])('at the foot of %s is not named by the link to %s', async (list, previous) => {
      const [url, link] = [list, previous].map((path) => `https://autos.example${path}`);
      const polo = golf(5000, { title: 'VW Polo' });
      await add(
        seen(
          [
            [undefined, polo],
            [link, golf(9000)],
          ],
          { url, seenAt: day(1) },
        ),
      );
      await add(
        seen(
          [
            [undefined, golf(8000)],
            [link, polo],
          ],
          { url, seenAt: day(2) },
        ),
      );
      expect(await all()).toMatchObject(
        [5000, 8000].map((price) => ({ url: undefined, fields: { price: euros(price) } })),
      );
    });

    test('is known in an older page, which changes nothing of today', async () => {
      await store.add([ads([golf(8000)], { seenAt: day(9) }), ads([golf(9000)], { seenAt: day(1) })], ontology);
      await add(ads([golf(8000)], { seenAt: day(10) }));
      expect(await prices()).toEqual([8000]);
      expect(await changes()).toEqual(['price 9000 > 8000']);
    });
  });

  test.each([
    ['/car/170001?via=a1', '/car/170001?via=b2', 1],
    ['/car/golf-9000-eur-170001', '/car/golf-8500-eur-170001', 1],
    ['/show?id=170001&x=1', '/show?id=170001&x=2', 1],
    ['/car/170001/golf', '/car/170001/golf?via=b2', 1],
    ['/car/170001?variant=1', '/car/170001?variant=2', 2],
    ['/car/170001', '/car/170002', 2],
    ['/75011/golf-a', '/75011/golf-b', 2],
  ])('%s and then %s make %i', async (first, second, count) => {
    await add(seen([[`https://autos.example${first}`, golf(9000)]], { seenAt: day(1) }));
    await add(seen([[`https://autos.example${second}`, golf(8500)]], { seenAt: day(2) }));
    expect(await all()).toHaveLength(count);
  });

  test('the only result of a list keeps its short link', async () => {
    await add(seen([[AD, golf(9000)]], { url: 'https://autos.example/ad?page=2' }));
    expect(await all()).toMatchObject([{ url: AD }]);
  });

  test('a listing stays itself when another comes to share its link, and leaves again', async () => {
    const polo = [AD, golf(5000, { title: 'VW Polo' })];
    await add(seen([[AD, golf(9000)]], { seenAt: day(1) }), seen([polo, [AD, golf(8900)]], { seenAt: day(2) }));
    await add(seen([[AD, golf(8800)]], { seenAt: day(3) }));
    expect(await prices()).toEqual([8800, 5000]);
  });

  test('pages in any order give the newest price, and a history that agrees with each of them', async () => {
    let run = 0;
    const orders = fc.uniqueArray(fc.tuple(fc.integer({ min: 1, max: 20 }), fc.constantFrom(7000, 8000, 9000)), {
      selector: ([at]) => at,
      minLength: 1,
      maxLength: 6,
    });
    const check = async (sightings) => {
      const url = `${AD}-${++run}`;
      await add(...sightings.map(([at, price]) => detail(golf(price), { url, seenAt: day(at) })));
      const listing = (await all()).at(-1);
      const history = await historyOf(store, listing.id);
      const steps = valuesOverTime(listing, history, 'price');
      const inOrder = sightings.toSorted(([a], [b]) => a - b);
      expect(listing.fields.price.amount).toBe(inOrder.at(-1)[1]);
      expect(history[0]).toMatchObject({ kind: 'added', at: day(inOrder[0][0]) });
      expect(steps.at(-1).value).toEqual(listing.fields.price);
      for (const { at, value } of steps)
        expect(sightings.map(([on, price]) => `${day(on)} ${price}`)).toContain(`${at} ${value.amount}`);
      for (const [at, change] of history.slice(1).entries()) expect(change.old).toEqual(steps[at].value);
      // Only the ends of a run of equal prices are on record, so three pages are what can always be told exactly.
      if (sightings.length > 3) return;
      const runs = inOrder.filter(([, price], at) => price !== inOrder[at - 1]?.[1]);
      expect(steps).toEqual(runs.map(([at, price]) => ({ at: day(at), value: euros(price) })));
    };
    await fc.assert(fc.asyncProperty(orders, check), { seed: 6, numRuns: 60 });
  });

  test('what an older page tells is marked as no news', async () => {
    await add(detail(golf(8000), { seenAt: day(5) }), detail(golf(9000), { seenAt: day(1) }));
    await add(detail(golf(7000), { seenAt: day(6) }));
    const feed = (await allChanges(store)).slice(1);
    expect(feed.map(({ late }) => late)).toEqual([true, undefined]);
  });

  test.each(['card', 'detail page'])(
    'a card that puts things differently makes no history, %s first',
    async (first) => {
      for (const [at, net] of [9000, 9000, 9000, 8000, 8000].entries()) {
        const card = golf(net, { title: 'Top! Golf', mileage: km(80_000) });
        const page = golf(net * 1.25, { mileage: km(79_650) });
        const [cardAt, pageAt] = first === 'card' ? [0, 5] : [5, 0];
        const pages = [
          seen([[AD, card]], { seenAt: day(at + 1, cardAt) }),
          detail(page, { seenAt: day(at + 1, pageAt) }),
        ];
        await add(...(first === 'card' ? pages : pages.reverse()));
        expect((await all())[0].fields).toEqual(page);
      }
      expect(await changes()).toEqual(['price 11250 > 10000']);
    },
  );

  test('a card alone reports a cut, and its detail page takes back one that was none', async () => {
    await add(seen([[AD, golf(9000)]], { seenAt: day(1) }), detail(golf(9000), { seenAt: day(1, 1) }));
    await add(seen([[AD, golf(8500)]], { seenAt: day(2) }));
    await add(seen([[AD, golf(199)]], { seenAt: day(3) }), detail(golf(8500), { seenAt: day(3, 1) }));
    expect(await changes()).toEqual(['price 9000 > 8500']);
  });

  describe('a page that is read anew', () => {
    const card = (price: number, seenAt: string) => ({ ...seen([[AD, golf(price)]], { seenAt }), digest: 'list' });
    const own = (price: number, seenAt: string) => ({ ...detail(golf(price), { seenAt }), digest: 'detail' });
    const again = (page) => ({ ...page, gave: [1] });

    test.each([0, 1])('corrects its listing and makes no history, from page %i on', async (first) => {
      await add(card(900, day(1)), own(900, day(1, 1)), card(900, day(2)), own(900, day(2, 1)));
      const pages = [card(9000, day(2)), own(9000, day(2, 1))].map(again);
      await add(pages[first], pages[1 - first]);
      expect([await prices(), await changes()]).toEqual([[9000], []]);
    });

    test('as a card is no cut in the next crawl', async () => {
      await add(card(9000, day(1)), own(9000, day(1, 1)), again(card(7500, day(1))), card(7500, day(2)));
      expect([await prices(), await changes()]).toEqual([[9000], []]);
    });

    test('takes back no cut that a card has reported since', async () => {
      await add(card(9000, day(1)), own(9000, day(1, 1)), card(8500, day(1, 360)), again(own(9000, day(1, 1))));
      expect([await prices(), await changes()]).toEqual([[8500], ['price 9000 > 8500']]);
    });

    test('in a later crawl that gets the same bytes has not changed', async () => {
      await add(own(9000, day(1)), own(8000, day(2)));
      expect([await prices(), await changes()]).toEqual([[8000], []]);
    });
  });

  describe('an imported page', () => {
    const bytes = Buffer.from(carList(range(0, 6)));
    const read = (url, seenAt, html = bytes) => {
      const input = { source: 'saved.html', bytes: html, url };
      return { page: extractor.extract(input), input, seenAt };
    };
    const ADDRESS = 'https://autos.example/used';

    const orders = [
      [undefined, ADDRESS, 'apart'],
      [ADDRESS, undefined, 'apart'],
      [undefined, ADDRESS, 'together'],
      [ADDRESS, undefined, 'together'],
    ];
    const names = ['', 'https://autos.example/', 'https://mirror.example/used'];
    const cases = names.flatMap((name) => orders.map((order) => [...order, name]));
    test.each(cases)('from %s and then %s is stored once, %s, if it names itself "%s"', async (one, two, how, name) => {
      const html = name ? Buffer.concat([Buffer.from(`<link rel="canonical" href="${name}">`), bytes]) : bytes;
      expect(read(undefined, day(1), html).page.url).toBe(name || undefined);
      const pages = [read(one, day(1), html), read(two, day(2), html)];
      await (how === 'apart' ? add(...pages) : store.add(pages, ontology));
      await add(read(ADDRESS, day(3), html), read(undefined, day(4), html));
      const expected = range(1000, 1006).map((id) => ({
        url: `https://autos.example/car/${id}`,
        dataset: 'autos.example',
      }));
      expect(await all()).toMatchObject(expected);
      expect(await store.read((db) => db.selectFrom('pages').select('url').execute())).toEqual([{ url: ADDRESS }]);
      expect(await changes()).toEqual([]);
    });

    test('is kept in each version, and the spans fit it', async () => {
      await add(read(ADDRESS, day(1)), read(ADDRESS, day(2), Buffer.from(carList(range(3, 9)))));
      for (const { sightings } of await all()) {
        const { html } = decodePage(await store.read((db) => pageOfSighting(db, sightings[0])));
        const { span, text } = sightings[0].evidence.price;
        expect(html.slice(...span)).toBe(text);
      }
    });

    test('expires only when asked, comes back as itself, and is deleted only by pruning', async () => {
      await add(read(ADDRESS, day(1)), read(ADDRESS, day(20), Buffer.from(carList(range(6, 12)))));
      const now = new Date(day(25));
      expect((await cleanUp(store, ontology)).expired).toBe(0);
      expect((await cleanUp(store, ontology, { now, expireAfterMs: 10 * 86_400_000 })).expired).toBe(6);
      const cars = { ontology, domain: ontology.domains[0], order: [] };
      expect(await store.count(cars)).toBe(6);
      const ad = (seenAt) => detail({ year: 2012 }, { url: 'https://autos.example/car/1000', seenAt });
      await add(ad(day(10)));
      expect(await store.count(cars)).toBe(6);
      await add(ad(day(26)));
      expect((await historyOf(store, 1)).map(({ kind }) => kind)).toEqual(['added', 'gone', 'back']);
      expect(await prune(store, ontology, { now, goneForMs: 1000 })).toBe(0);
      expect(await prune(store, ontology)).toBe(5);
      expect(await reextract(store, extractor)).toMatchObject({ pages: 2, added: 0 });
      expect(await store.count(cars)).toBe(7);

      await add(seen([['https://other.example/ad/1', golf(1000)]], { url: 'https://other.example/used' }));
      expect(await deleteDataset(store, ontology, 'https://www.Autos.example/used')).toBe(7);
      expect(await store.count(cars)).toBe(1);
      expect(await store.read((db) => db.selectFrom('pages').select('url').execute())).toEqual([]);
      expect(await allChanges(store)).toHaveLength(1);
    });
  });
});
