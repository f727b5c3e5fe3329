/** What is worth telling of the listings that match a search and have just changed. */
import { addTo } from '../common/group-by.ts';
import type { Money } from '../extract/types.ts';
import type { Domain, Ontology } from '../ontology/types.ts';
import type { Query } from '../query/syntax.ts';
import { type Change, readHistories } from '../store/history.ts';
import { type Listing, listingFromRow } from '../store/listing.ts';
import { CORRECTION_MS, gapMs } from '../store/merge-field.ts';
import type { Database } from '../store/tables.ts';
import type { Alert } from './types.ts';

type Cut = NonNullable<Alert['data']['cut']>;

export interface News {
  listing: Listing;
  cut?: Cut;
}

/** Pay that falls is no bargain. */
const priceOf = ({ attributes }: Domain): string | undefined =>
  attributes.find(({ type, many, recurs }) => type === 'money' && !many && recurs !== true)?.name;

const isLower = (to: Money, from: Money): boolean =>
  to.currency === from.currency && to.period === from.period && to.amount > 0 && to.amount < from.amount;

/** Several cuts in a row are one. What an older page taught later is no news. */
function cutOf(history: Change[], attribute: string, since: number): Cut | undefined {
  const changes = history.filter((change) => change.kind === 'changed').filter(({ field }) => field === attribute);
  let cut: Cut | undefined;
  for (const { id, late, old, new: value } of changes) {
    if (id <= since || late) continue;
    const [from, to] = [old as Money, value as Money];
    cut = isLower(to, from) ? { attribute, from: cut?.from ?? from, to } : undefined;
  }
  return cut;
}

/** Sites convert at other rates than ours, and round the result. */
const EXCHANGE_SLACK = 0.03;

/** Whether a price is the one that a cut led to. In another currency it is near that, and nearer than to the old one. */
function standsAt(price: Money, { from, to }: Cut, rates: Ontology['rates']): boolean {
  if (price.period !== to.period) return false;
  if (price.currency === to.currency) return price.amount === to.amount;
  const rateOf = ({ currency = '' }: Money): number => (currency === 'EUR' ? 1 : rates[currency]);
  const amount = (price.amount / rateOf(price)) * rateOf(to);
  return Math.abs(amount - to.amount) <= EXCHANGE_SLACK * to.amount && amount < (from.amount + to.amount) / 2;
}

/** Those whose card has a new price that a running crawl may yet correct from their own page. */
export async function inDoubt(db: Database, domain: Domain, listings: Listing[], now: Date): Promise<Listing[]> {
  const attribute = priceOf(domain) ?? '';
  const unconfirmed = listings.filter(
    ({ notes, lastSeen }) =>
      notes?.onBothKinds &&
      notes.unconfirmed?.includes(attribute) &&
      gapMs(lastSeen, now.toISOString()) < CORRECTION_MS,
  );
  if (unconfirmed.length === 0) return [];
  const running = await db.selectFrom('crawls').select('site').where('state', '=', 'unfinished').execute();
  const sites = new Set<string | undefined>(running.map(({ site }) => site));
  return unconfirmed.filter(({ dataset }) => sites.has(dataset));
}

/** `listings` are at most 1,000, and `search.revision` is from before they changed. */
export async function newsOf(
  db: Database,
  search: { id: number; revision: number },
  { domain, ontology }: Query,
  listings: Listing[],
): Promise<News[]> {
  const attribute = priceOf(domain);
  const matched = db.selectFrom('search_matches').where('search', '=', search.id);
  const ids = listings.map(({ id }) => id);
  const known = await matched.select(['listing', 'change']).where('listing', 'in', ids).execute();
  const since = new Map(known.map(({ listing, change }) => [listing, change]));
  const histories = new Map<number, Change[]>();
  for (const change of await readHistories(db, [...since.keys()])) addTo(histories, change.listing, change);

  const [toldGroups, toldPrices] = [new Set<number | undefined>(), new Map<number | undefined, Money[]>()];
  const groups = listings.flatMap(({ group }) => group ?? []);
  if (groups.length > 0) {
    const duplicates = await matched
      .innerJoin('listings', 'listings.id', 'search_matches.listing')
      .innerJoin('revisions', 'revisions.listing', 'listings.id')
      .selectAll('listings')
      .select('revisions.id as revision')
      .where('group_id', 'in', groups)
      .execute();
    for (const row of duplicates) {
      const duplicate = listingFromRow(row);
      toldGroups.add(duplicate.group);
      const price = attribute && (duplicate.fields[attribute] as Money | undefined);
      if (price && row.revision <= search.revision && !duplicate.goneAt) addTo(toldPrices, duplicate.group, price);
    }
  }

  return listings.flatMap((listing): News[] => {
    if (!since.has(listing.id)) {
      if (toldGroups.has(listing.group)) return [];
      if (listing.group !== undefined) toldGroups.add(listing.group);
      return [{ listing }];
    }
    const cut = attribute && cutOf(histories.get(listing.id) ?? [], attribute, since.get(listing.id)!);
    if (!cut || toldPrices.get(listing.group)?.some((price) => standsAt(price, cut, ontology.rates))) return [];
    if (listing.group !== undefined) addTo(toldPrices, listing.group, cut.to);
    return [{ listing, cut }];
  });
}
