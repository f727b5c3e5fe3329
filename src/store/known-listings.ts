import { type Selectable, sql } from 'kysely';
import { addTo } from '../common/group-by.ts';
import type { Domain } from '../ontology/types.ts';
import { sameValue } from './compare-values.ts';
import { likenessesOf, linklessKey } from './identity.ts';
import { contentKeys, likenessKey, resemblance } from './likeness.ts';
import type { Lineage } from './lineage.ts';
import { type ListingFacts, listingFromRow } from './listing.ts';
import { gapMs, MOMENT_MS } from './merge-field.ts';
import type { Sighted } from './sighted.ts';
import { statement } from './statement.ts';
import type { Database, ListingsTable } from './tables.ts';
import { Timeline } from './timeline.ts';

/** A listing that a transaction has at hand. */
export interface Entry {
  identity: string;
  facts: ListingFacts;
  timeline: Timeline;
  /** Missing until it is inserted. */
  id?: number;
  stored?: Selectable<ListingsTable>;
  /** The likenesses that it has gained. */
  keys: number[];
}

/** Of listings that share a likeness, only the newest are compared. */
const MAX_ALIKE = 50;
/** Without a site, only so many agreeing facts show that two files tell of one thing. */
const FACTS_WITHOUT_SITE = 3;

const selectNamesakes = statement<{ identity: string }>()((db, { identity }) =>
  db.selectFrom('listings').selectAll().where('identity', '=', identity).orderBy('id'),
);
const selectListing = statement<{ id: number }>()((db, { id }) =>
  db.selectFrom('listings').selectAll().where('id', '=', id),
);
const selectAlike = statement<{ key: number }>()((db, { key }) =>
  db.selectFrom('likenesses').selectAll().where('key', '=', key).orderBy('listing', 'desc').limit(sql.lit(MAX_ALIKE)),
);

const soughtKeys = ({ keys = [], basis, address }: Sighted): number[] =>
  basis === 'address' ? [...keys, likenessKey(address)] : keys;

const selectAny = statement<{ key: number }>()((db, { key }) =>
  db.selectFrom('likenesses').select('key').where('key', '=', key).limit(sql.lit(1)),
);

/** Those of these sites that have had listings without an address. */
export async function linklessSites(db: Database, sites: (string | undefined)[]): Promise<Set<string | undefined>> {
  const markers = new Map([...new Set(sites)].map((site) => [linklessKey(site), site]));
  const { rows } = await selectAny(
    db,
    [...markers.keys()].map((key) => ({ key })),
  );
  return new Set(rows.map(({ key }) => markers.get(key)));
}

/** A redesign may give a site's listings links that they did not have. */
async function addLinklessKeys(db: Database, strangers: Sighted[]): Promise<void> {
  const linked = strangers.filter(({ basis }) => basis !== 'content');
  const sites = await linklessSites(
    db,
    linked.map(({ site }) => site),
  );
  for (const record of linked) {
    if (sites.has(record.site)) record.linklessKeys = contentKeys(record.facts.fields, record.domain, record.site);
  }
}

/** The stored listings that some records may be, and those that the records add. */
export class KnownListings {
  readonly #lineage: Lineage;
  readonly #byId = new Map<number, Entry>();
  readonly #byIdentity = new Map<string, Entry[]>();
  readonly #byLikeness = new Map<number, Entry[]>();

  private constructor(lineage: Lineage) {
    this.#lineage = lineage;
  }

  static async read(db: Database, sighted: Sighted[], lineage: Lineage): Promise<KnownListings> {
    const known = new KnownListings(lineage);
    const identities = new Set(sighted.flatMap(({ identity, address }) => [identity, address ?? identity]));
    const namesakes = await selectNamesakes(
      db,
      [...identities].map((identity) => ({ identity })),
    );
    known.#take(namesakes.rows);
    const strangers = sighted.filter((record) => !known.named(record.identity, record.domain));
    for (const record of strangers) record.keys = likenessesOf(record, record.facts.fields, record.domain);
    await addLinklessKeys(db, strangers);
    const keys = strangers.flatMap((record) => [...soughtKeys(record), ...(record.linklessKeys ?? [])]);
    const alike = await selectAlike(
      db,
      [...new Set(keys)].map((key) => ({ key })),
    );
    const ids = [...alike.rows.map(({ listing }) => listing), ...strangers.flatMap(({ formerly }) => formerly ?? [])];
    const missing = [...new Set(ids)].filter((id) => !known.#byId.has(id)).map((id) => ({ id }));
    known.#take((await selectListing(db, missing)).rows);
    for (const { key, listing } of alike.rows.reverse()) {
      const entry = known.#byId.get(listing);
      if (entry) addTo(known.#byLikeness, key, entry);
    }
    return known;
  }

  get stored(): Entry[] {
    return [...this.#byId.values()];
  }

  /**
   * Each record's listing, where it has one. No two different records of the page get the same. `since` is when the
   * crawl began that met the page.
   */
  match(records: Sighted[], since?: string): (Entry | undefined)[] {
    const found = new Map(records.map(({ identity, domain }) => [identity, this.named(identity, domain)]));
    const taken = new Set(found.values());
    const pairs = records.flatMap((record) =>
      found.get(record.identity) ? [] : this.#candidates(record, taken, since).map((pair) => ({ record, ...pair })),
    );
    for (const { record, entry } of pairs.sort((a, b) => b.score - a.score)) {
      if (found.get(record.identity) || taken.has(entry)) continue;
      found.set(record.identity, entry);
      taken.add(entry);
    }
    return records.map(({ identity }) => found.get(identity));
  }

  add(record: Sighted): Entry {
    const entry: Entry = { identity: '', facts: record.facts, timeline: new Timeline(), keys: [] };
    entry.timeline.add({ kind: 'added', at: record.facts.firstSeen });
    this.rename(entry, record);
    return entry;
  }

  /** From now on the listing has the record's identity. */
  rename(entry: Entry, record: Sighted): void {
    entry.identity = record.identity;
    addTo(this.#byIdentity, record.identity, entry);
    for (const key of record.keys ?? likenessesOf(record, record.facts.fields, record.domain)) {
      entry.keys.push(key);
      addTo(this.#byLikeness, key, entry);
    }
    if (record.basis === 'content') entry.keys.push(linklessKey(record.site));
  }

  #take(rows: Selectable<ListingsTable>[]): void {
    for (const row of rows) {
      const { id, identity } = row;
      const entry = { id, identity, facts: listingFromRow(row), stored: row, timeline: new Timeline(), keys: [] };
      this.#byId.set(id, entry);
      addTo(this.#byIdentity, identity, entry);
    }
  }

  /** A card taken for a product and its detail page taken for a laptop are one listing. */
  named(identity: string, domain: Domain): Entry | undefined {
    const namesakes = this.#byIdentity.get(identity)?.filter((entry) => entry.identity === identity);
    return (
      namesakes?.find(({ facts }) => this.#narrows(facts.domain, domain.name)) ??
      namesakes?.find(({ facts }) => this.#narrows(domain.name, facts.domain))
    );
  }

  #narrows(narrow: string, broad: string): boolean {
    return narrow === broad || this.#lineage.ancestry(narrow).includes(broad);
  }

  #candidates(record: Sighted, taken: Set<Entry | undefined>, since?: string): { entry: Entry; score: number }[] {
    const { domain, facts, formerly, basis, address } = record;
    const isFree = (entry: Entry | undefined): entry is Entry =>
      entry !== undefined &&
      !taken.has(entry) &&
      (this.#narrows(entry.facts.domain, domain.name) || this.#narrows(domain.name, entry.facts.domain));
    const under = (keys: number[] = []): Entry[] =>
      keys.flatMap((key) => this.#byLikeness.get(key)?.slice(-MAX_ALIKE) ?? []);
    const alike = [...under(soughtKeys(record)), ...under(record.linklessKeys).filter((entry) => !entry.facts.url)];
    const namesake = basis === 'shared-address' ? this.named(address!, domain) : undefined;
    const scored = [...new Set([...alike, namesake])].filter(isFree).flatMap((entry) => {
      const likeness = resemblance(facts.fields, entry.facts.fields, domain);
      if (!likeness || standsBeside(record, entry.facts, since)) return [];
      if (!facts.site && likeness.agreed < FACTS_WITHOUT_SITE && !isOnPageOf(record, entry.facts)) return [];
      return [{ entry, score: likeness.score - Number(entry.facts.goneAt !== undefined) / 2 }];
    });
    const former = formerly === undefined ? undefined : this.#byId.get(formerly);
    return isFree(former) ? [{ entry: former, score: Number.MAX_SAFE_INTEGER }, ...scored] : scored;
  }
}

const isOnPageOf = ({ facts }: Sighted, other: ListingFacts): boolean =>
  other.sightings.some(({ page }) => page === facts.sightings[0]!.page);

/** A listing that was seen at the same time, on another page and at another price, is a twin and no earlier state. */
function standsBeside(record: Sighted, other: ListingFacts, since?: string): boolean {
  const { facts, domain } = record;
  const gap = Math.abs(gapMs(other.lastSeen, facts.lastSeen));
  const isSameVisit = since
    ? other.lastSeen >= since && gap < 12 * MOMENT_MS
    : gap < MOMENT_MS && !isOnPageOf(record, other);
  if (!isSameVisit) return false;
  return domain.attributes.some(({ name, type }) => {
    const [ours, theirs] = [facts.fields[name], other.fields[name]];
    return type !== 'image' && ours !== undefined && theirs !== undefined && !sameValue(ours, theirs);
  });
}
