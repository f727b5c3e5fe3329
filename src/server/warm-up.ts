import { DomainError } from '../ontology/domain-error.ts';
import { filledDomains } from '../store/lineage.ts';
import type { Services } from './services.ts';

/** Loads the listings' columns in the background, so that the first search need not. */
export function warmUp(services: Services): void {
  async function load(): Promise<void> {
    const { ontology, problems } = await services.domains();
    if (problems.length > 0) console.error(`A domain is left out:\n${new DomainError(...problems).message}`);
    const filled = await services.store.read((db) => filledDomains(db, ontology.domains));
    for (const domain of ontology.domains) if (filled.has(domain.name)) await services.searcher.warm(domain, ontology);
  }
  // Whatever fails here fails again in a search, which can tell its user.
  load().catch(() => {});
}
