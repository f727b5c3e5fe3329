import { setTimeout as sleep } from 'node:timers/promises';
import type { Chore } from '../store/clean-up.ts';
import type { Store } from '../store/store.ts';
import type { DeliveryReport } from '../watch/deliver.ts';
import { type KeepUpOptions, type KeepUpReport, keepUp } from '../watch/keep-up.ts';
import { tell } from './failure.ts';
import { counted } from './wording.ts';

const RETRY_PAUSE_MS = 10_000;

function tellDeliveries({ delivered, failures }: DeliveryReport): void {
  if (delivered > 0) tell(`Delivered ${counted(delivered, 'alert')}.`);
  const lines = failures.map(({ search, error, again }) => {
    const next = again ? 'The alert waits for another attempt' : '"watch retry" sends the alert again';
    return `The webhook of "${search}" failed: ${error}. ${next}.`;
  });
  for (const line of new Set(lines)) tell(line);
}

/** Runs `keepUp`, and tells what came of it, if anything did. */
export async function keepUpAloud(store: Store, options?: KeepUpOptions): Promise<KeepUpReport> {
  const report = await keepUp(store, options);
  const { regrouped, matches, cuts } = report;
  if (regrouped > 0) tell(`Duplicates: ${counted(regrouped, 'listing')} joined or left a group.`);
  if (matches + cuts > 0) tell(`Saved searches: ${matches} new, ${counted(cuts, 'price cut')}.`);
  tellDeliveries(report);
  return report;
}

export const upkeepChore: Chore = (store, ontology, { signal }) => keepUpAloud(store, { ontology, signal });

/** Retries deliveries while `work` runs, as between the rounds of a crawl. */
export async function whileDelivering(store: Store, work: () => Promise<void>): Promise<void> {
  const { deliverAlerts } = await import('../watch/deliver.ts');
  const done = new AbortController();
  const { signal } = done;
  const deliver = async (): Promise<void> => {
    while (await sleep(RETRY_PAUSE_MS, true, { signal }).catch(() => false))
      await deliverAlerts(store, { signal }).then(tellDeliveries, ({ message }: Error) => tell(message));
  };
  const delivering = deliver();
  await work().finally(() => {
    done.abort();
    return delivering;
  });
}
