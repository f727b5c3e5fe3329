/** Brings search tables up to date after a change of their domain or of the exchange rates. */
import type { Ontology } from '../ontology/types.ts';
import type { Query } from '../query/syntax.ts';
import type { Access } from './find-listings.ts';
import { writeInSteps } from './in-steps.ts';
import { Lineage, readDomains } from './lineage.ts';
import { SearchIndex } from './search-index.ts';
import { readOnlyRevision } from './temporary-tables.ts';

type Searched = Pick<Query, 'domain' | 'ontology'>;

/** Callers that come while a store's tables are being renewed wait for that, by the domain's name. */
const RENEWALS = new WeakMap<Access, Map<string, Promise<void>>>();

/** Builds or reprices the domain's search tables where they are out of date, and gives their revision. */
export async function currentRevision(store: Access, searched: Searched): Promise<number> {
  if (store.isReadOnly) return readOnlyRevision(store, searched);
  const { domain, ontology } = searched;
  const renewals = RENEWALS.get(store) ?? new Map<string, Promise<void>>();
  RENEWALS.set(store, renewals);
  for (;;) {
    const revision = await store.read((db) => SearchIndex.of(domain, ontology).revision(db));
    if (revision !== undefined) return revision;
    if (!renewals.has(domain.name)) {
      renewals.set(
        domain.name,
        renew(store, searched).finally(() => renewals.delete(domain.name)),
      );
    }
    await renewals.get(domain.name);
  }
}

/** A writer that brings new rates leaves the stored amounts to this, or else to the next search. */
export async function repriceAll(store: Access, ontology: Ontology, signal?: AbortSignal): Promise<void> {
  for (const { name, fingerprint } of await store.read(readDomains)) {
    const domain = ontology.domains.find((one) => one.name === name);
    if (domain && SearchIndex.of(domain, ontology).awaitsRepricing(fingerprint))
      await renew(store, { domain, ontology }, signal);
  }
}

function renew(store: Access, { domain, ontology }: Searched, signal?: AbortSignal): Promise<void> {
  const index = SearchIndex.of(domain, ontology);
  let done: { fingerprint: string; upTo: number } | undefined;
  return writeInSteps(
    store,
    async (db) => {
      const stored = await readDomains(db);
      await index.prepare(db, stored, new Lineage([...stored, ...ontology.domains]).family(domain.name));
      // That may have built them, or another process may have been faster.
      if ((await index.revision(db)) !== undefined) return false;
      const { fingerprint } = index;
      const upTo = await index.reprice(db, done?.fingerprint === fingerprint ? done.upTo : 0);
      done = upTo === undefined ? undefined : { fingerprint, upTo };
      return done !== undefined;
    },
    signal,
  );
}
