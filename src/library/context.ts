import type { Extractor } from '../extract/extractor.ts';
import type { Ontology } from '../ontology/types.ts';
import type { Store } from '../store/store.ts';

/** What the parts of one `Polyglean` share. */
export interface Context {
  store: Store;
  /** Every domain that can be searched. */
  ontology: Ontology;
  /** For the domains that are extracted. It is loaded on first use. */
  extractor(): Promise<Extractor>;
}
