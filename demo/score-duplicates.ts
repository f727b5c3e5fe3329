/** Measures grouping against the sample web's truth. */

import { addTo } from '../src/common/group-by.ts';
import { crawl } from '../src/crawl/crawl.ts';
import type { Extractor } from '../src/extract/extractor.ts';
import { groupDuplicates } from '../src/store/duplicates/group-duplicates.ts';
import { type Listing, listingFromRow } from '../src/store/listing.ts';
import type { Store } from '../src/store/store.ts';
import { type SampleListing, type SampleWebOptions, startSampleWeb } from './sample-web.ts';

export interface PairScore {
  right: number;
  wrong: [Listing, Listing][];
  missed: [Listing, Listing][];
  precision: number;
  recall: number;
}

/** An ad with no link is known by the facts that never change. */
function isListing(truth: SampleListing, { url, fields }: Listing): boolean {
  if (truth.url) return truth.url === url;
  const stated = Object.keys(fields).filter(
    (name) => name in truth.fields && !/^(title|price|salary|location)$/.test(name),
  );
  return (
    stated.length > 1 && stated.every((name) => JSON.stringify(fields[name]) === JSON.stringify(truth.fields[name]))
  );
}

/** Counts pairs. A listing that cannot be traced to one ad is a thing of its own, so any pair with it is wrong. */
export function scorePairs(listings: Listing[], thingOf: (listing: Listing) => string | number | undefined): PairScore {
  const pairsBy = (keyOf: (listing: Listing) => unknown): [Listing, Listing][] => {
    const sets = new Map<unknown, Listing[]>();
    for (const listing of listings) {
      const key = keyOf(listing);
      if (key !== undefined) addTo(sets, key, listing);
    }
    return [...sets.values()].flatMap((set) =>
      set.flatMap((a, at) => set.slice(at + 1).map((b): [Listing, Listing] => [a, b])),
    );
  };
  const grouped = pairsBy(({ group }) => group);
  const wrong = grouped.filter(([a, b]) => thingOf(a) === undefined || thingOf(a) !== thingOf(b));
  const missed = pairsBy(thingOf).filter(([a, b]) => a.group === undefined || a.group !== b.group);
  const right = grouped.length - wrong.length;
  return { right, wrong, missed, precision: right / grouped.length, recall: right / (right + missed.length) };
}

export async function allListings(store: Store): Promise<Listing[]> {
  return (await store.read((db) => db.selectFrom('listings').selectAll().orderBy('id').execute())).map(listingFromRow);
}

/** Crawls and groups on each of `days`, then scores all that the store holds, gone or not. */
export async function scoreAgedWeb(
  store: Store,
  extractor: Extractor,
  { days, ...options }: SampleWebOptions & { days: number[] },
): Promise<PairScore> {
  const web = await startSampleWeb({ ...options, log: false });
  const ads = new Map<string, SampleListing>();
  try {
    for (const day of days) {
      web.advance(day - web.day);
      for (const ad of web.listings()) ads.set(ad.id, ad);
      const seeds = web.sites.filter(({ domain, spec }) => domain && !spec.blocked).map(({ url }) => url);
      await crawl(store, extractor, { seeds, delayMs: 0, browser: false });
      await groupDuplicates(store, { ontology: extractor.ontology });
    }
  } finally {
    await web.close();
  }
  const listings = await allListings(store);
  const things = new Map(
    listings.map((listing) => {
      const site = web.sites.find(({ url }) => new URL(url).host === listing.site)?.id;
      const found = [...ads.values()].filter((ad) => ad.site === site && isListing(ad, listing));
      return [listing, found.length === 1 ? found[0].offer : undefined];
    }),
  );
  return scorePairs(listings, (listing) => things.get(listing));
}
