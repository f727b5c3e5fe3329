import { repriceAll } from '../store/current-revision.ts';
import { type GroupingOptions, type GroupingReport, groupDuplicates } from '../store/duplicates/group-duplicates.ts';
import { lastRevision } from '../store/revisions.ts';
import type { Store } from '../store/store.ts';
import { withStoredDomains } from '../store/stored-domains.ts';
import type { DeliveryOptions, DeliveryReport } from './deliver.ts';
import type { AlertCounts } from './raise-alerts.ts';

export type KeepUpOptions = GroupingOptions & DeliveryOptions;
export type KeepUpReport = GroupingReport & AlertCounts & DeliveryReport;

/**
 * Groups duplicates, raises the saved searches' alerts and delivers those that are due. Call it after listings were
 * stored, and now and then for retries. With nothing to do it writes nothing, and several processes may run it at once.
 */
export async function keepUp(store: Store, options: KeepUpOptions = {}): Promise<KeepUpReport> {
  const { signal, clock = (): Date => new Date() } = options;
  const searches = await store.read((db) => db.selectFrom('searches').select('domain').execute());
  const ontology = await withStoredDomains(
    store,
    options.ontology,
    searches.map(({ domain }) => domain),
  );
  // What another process stores from here on may not be grouped yet, and would be told as new.
  const upTo = await store.read(lastRevision);
  const grouped = await groupDuplicates(store, { ontology, signal });
  await repriceAll(store, ontology, signal);
  if (searches.length === 0 || signal?.aborted) return { ...grouped, matches: 0, cuts: 0, delivered: 0, failures: [] };
  const [{ raiseAlerts }, { deliverAlerts }] = await Promise.all([import('./raise-alerts.ts'), import('./deliver.ts')]);
  const raised = await raiseAlerts(store, ontology, upTo, clock(), signal);
  return { ...grouped, ...raised, ...(await deliverAlerts(store, options)) };
}
