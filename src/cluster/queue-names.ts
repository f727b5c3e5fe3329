import { routedLanguages } from '../store/routed-languages.ts';
import type { Store } from '../store/store.ts';
import { extractQueue, ROLES } from './job-options.ts';

/** Each role's queue, and that of each language with extractors of its own. */
export async function queueNames(store: Store): Promise<string[]> {
  return [...ROLES, ...(await store.read(routedLanguages)).map(extractQueue)];
}
