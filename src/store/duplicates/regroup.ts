/** One step of grouping: some listings are compared again, and the groups around them are formed anew. */

import { indexListings } from '../reindex-listings.ts';
import { pick, statement } from '../statement.ts';
import { type Database, statementSized } from '../tables.ts';
import type { Drifts } from './blocking.ts';
import { findCandidates } from './candidates.ts';
import { CLEAR_LEAD, clusterLinks, type Link } from './cluster.ts';
import { CERTAIN, mayBeSame, weighPair } from './compare.ts';
import type { Family } from './family.ts';
import type { Portrait } from './portrait.ts';
import type { Rarity } from './rarity.ts';
import type { IdPair } from './tables.ts';
import { VETO } from './weigh-facts.ts';

const insertLink = statement<IdPair>()((db, link) => db.insertInto('duplicate_links').values(pick(link, 'a', 'b')));
const deleteLink = statement<IdPair>()((db, { a, b }) =>
  db.deleteFrom('duplicate_links').where('a', '=', a).where('b', '=', b),
);
const setGroup = statement<{ id: number; group: number | null }>()((db, { id, group }) =>
  db.updateTable('listings').set({ group_id: group }).where('id', '=', id),
);

function bothWays(links: IdPair[]): IdPair[] {
  const both: IdPair[] = [];
  for (const { a, b } of links) both.push({ a, b }, { a: b, b: a });
  return both;
}

function endsOf(pairs: IdPair[]): number[] {
  const ids = new Set<number>();
  for (const { a, b } of pairs) ids.add(a).add(b);
  return [...ids];
}

/** Each pair once, though both may have found the other. */
function pairsOf(candidates: Map<number, Set<number>>): IdPair[] {
  const pairs: IdPair[] = [];
  for (const [a, others] of candidates)
    for (const b of others) if (b > a || !candidates.get(b)?.has(a)) pairs.push({ a, b });
  return pairs;
}

async function inParts<Row>(ids: number[], read: (some: number[]) => Promise<Row[]>): Promise<Row[]> {
  const rows: Row[] = [];
  for (const some of statementSized(ids)) for (const row of await read(some)) rows.push(row);
  return rows;
}

export class Regrouping {
  readonly #db: Database;
  readonly #family: Family;
  readonly #portraits = new Map<number, Portrait>();
  readonly #weights = new Map<Portrait, Map<Portrait, number>>();

  /** `db` is a transaction. */
  constructor(db: Database, family: Family) {
    this.#db = db;
    this.#family = family;
  }

  /** Gives the number of listings whose group changed. Listings of other families are passed over. */
  async compare(ids: number[], drifts: Drifts): Promise<number> {
    await this.#load(ids);
    const revised = [...this.#portraits.values()];
    if (revised.length === 0) return 0;
    const candidates = await findCandidates(this.#db, revised, this.#family, drifts);
    // A link is weighed again even where no key leads to it any more.
    const former = await this.#linksOf([...candidates.keys()]);
    for (const { a, b } of former) candidates.get(a)!.add(b);
    await deleteLink(this.#db, bothWays(former));
    const alike = await this.#weigh(pairsOf(candidates));
    await insertLink(this.#db, bothWays(alike.filter(({ weight }) => weight > -CLEAR_LEAD)));
    // A look-alike makes values commoner, and so weakens the links of those that it resembles.
    return this.settle([...candidates.keys(), ...[...alike, ...former].map(({ b }) => b)]);
  }

  /** Forms the groups of these listings and of all that are linked with them, however indirectly. */
  async settle(ids: number[]): Promise<number> {
    const reached = new Set(ids);
    const links: IdPair[] = [];
    for (let next = [...reached]; next.length > 0; ) {
      const found = await this.#linksOf(next);
      for (const link of found) if (link.a < link.b) links.push(link);
      next = [...new Set(found.map(({ b }) => b))].filter((id) => !reached.has(id));
      for (const id of next) reached.add(id);
    }
    const groups = new Map<number, number>();
    for (const members of await this.#cluster(await this.#weigh(links)))
      for (const id of members) groups.set(id, members[0]);
    const stored = await inParts([...reached], (some) =>
      this.#db.selectFrom('listings').select(['id', 'domain', 'group_id']).where('id', 'in', some).execute(),
    );
    const moved = stored
      .filter(({ id, group_id: before }) => (before ?? undefined) !== groups.get(id))
      .map(({ id, domain }) => ({ id, domain, fields: {}, group: groups.get(id) }));
    await setGroup(
      this.#db,
      moved.map(({ id, group = null }) => ({ id, group })),
    );
    await indexListings(this.#db, { amended: { group: moved } }, this.#family.ontology);
    return moved.length;
  }

  /** Leaves out the pairs that cannot be the same. Rivals are always weighed afresh, by one measure of rarity. */
  async #weigh(pairs: IdPair[]): Promise<Link[]> {
    if (pairs.length === 0) return [];
    await this.#load(endsOf(pairs));
    const rarity = await this.#family.rarity(this.#db);
    const links: Link[] = [];
    for (const { a, b } of pairs) {
      const [ours, theirs] = [this.#portraits.get(a), this.#portraits.get(b)];
      const bits = ours && theirs ? this.#weighOnce(ours, theirs, rarity) : VETO;
      if (bits !== VETO) links.push({ a, b, weight: bits === CERTAIN ? CERTAIN : bits - rarity.threshold });
    }
    return links;
  }

  /** A pair is asked about as a candidate, as a link, and when two groups are joined. */
  #weighOnce(a: Portrait, b: Portrait, rarity: Rarity): number {
    if (a.id > b.id) return this.#weighOnce(b, a, rarity);
    if (!this.#weights.has(a)) this.#weights.set(a, new Map());
    const known = this.#weights.get(a)!;
    const bits = known.get(b) ?? (mayBeSame(a, b) ? weighPair(a, b, rarity) : VETO);
    known.set(b, bits);
    return bits;
  }

  async #cluster(links: Link[]): Promise<number[][]> {
    if (links.length === 0) return [];
    const separations = await inParts(endsOf(links), (some) =>
      this.#db.selectFrom('separations').selectAll().where('a', 'in', some).execute(),
    );
    const separated = new Set(separations.map(({ a, b }) => `${a} ${b}`));
    const rarity = await this.#family.rarity(this.#db);
    return clusterLinks(links, {
      portraitOf: (id) => this.#portraits.get(id)!,
      weigh: (a, b) => this.#weighOnce(a, b, rarity),
      areSeparated: (a, b) => separated.size > 0 && separated.has(`${a} ${b}`),
    });
  }

  async #load(ids: number[]): Promise<void> {
    const missing = ids.filter((id) => !this.#portraits.has(id));
    for (const portrait of await this.#family.portraits(this.#db, missing)) this.#portraits.set(portrait.id, portrait);
  }

  #linksOf(ids: number[]): Promise<IdPair[]> {
    return inParts(ids, (some) => this.#db.selectFrom('duplicate_links').selectAll().where('a', 'in', some).execute());
  }
}
