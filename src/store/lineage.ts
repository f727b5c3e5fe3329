import type { Selectable } from 'kysely';
import type { Domain } from '../ontology/types.ts';
import { statement } from './statement.ts';
import type { Database, DomainsTable } from './tables.ts';

const selectDomains = statement<object>()((db) => db.selectFrom('domains').selectAll());

export type StoredDomain = Selectable<DomainsTable>;

/** The domains that the store has met. */
export const readDomains = async (db: Database): Promise<StoredDomain[]> => (await selectDomains(db, [{}])).rows;

export async function registerDomains(db: Database, stored: StoredDomain[], domains: Set<Domain>): Promise<void> {
  for (const { name, parent, folder, builtIn } of domains) {
    const known = stored.find((row) => row.name === name);
    const definition = { parent: parent ?? null, folder: builtIn ? null : folder };
    if (known?.parent === definition.parent && known.folder === definition.folder) continue;
    // Its listings now belong in other domains' search tables than before.
    if (known && known.parent !== definition.parent)
      await db.updateTable('domains').set({ fingerprint: null }).execute();
    await db
      .insertInto('domains')
      .values({ name, ...definition })
      .onConflict((conflict) => conflict.column('name').doUpdateSet(definition))
      .execute();
  }
}

/** Which domain narrows which, among those loaded and those that the store has met. */
export class Lineage {
  readonly #parents: Map<string, string | null | undefined>;

  constructor(domains: { name: string; parent?: string | null }[]) {
    this.#parents = new Map(domains.map(({ name, parent }) => [name, parent]));
  }

  static async read(db: Database, loaded: Domain[]): Promise<Lineage> {
    return new Lineage([...(await readDomains(db)), ...loaded]);
  }

  /** The domain itself, then ever broader ones. */
  ancestry(domain: string): string[] {
    const names = new Set([domain]);
    for (const name of names) names.add(this.#parents.get(name) ?? name);
    return [...names];
  }

  /** The domain itself and all narrower ones. */
  family(domain: string): string[] {
    return [...new Set([domain, ...this.#parents.keys()])].filter((name) => this.ancestry(name).includes(domain));
  }
}

/** The names of the domains that have had listings, their own or those of a narrower one. */
export async function filledDomains(db: Database, loaded: Domain[]): Promise<Set<string>> {
  const stored = await readDomains(db);
  const lineage = new Lineage([...stored, ...loaded]);
  return new Set(stored.flatMap(({ name }) => lineage.ancestry(name)));
}
