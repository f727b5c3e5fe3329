import type { Store } from '../store/store.ts';
import { type KeepUpOptions, type KeepUpReport, keepUp } from '../watch/keep-up.ts';
import { tell } from './failure.ts';
import { counted } from './progress.ts';

/** Runs `keepUp`, and tells what came of it, if anything did. */
export async function keepUpAloud(store: Store, options?: KeepUpOptions): Promise<KeepUpReport> {
  const report = await keepUp(store, options);
  const { regrouped, matches, cuts, delivered, failures } = report;
  if (regrouped > 0) tell(`Duplicates: ${counted(regrouped, 'listing')} joined or left a group.`);
  if (matches + cuts > 0) tell(`Saved searches: ${matches} new, ${counted(cuts, 'price cut')}.`);
  if (delivered > 0) tell(`Delivered ${counted(delivered, 'alert')}.`);
  const lines = failures.map(({ search, error, again }) => {
    const next = again ? 'The alert waits for another attempt' : '"watch retry" sends the alert again';
    return `The webhook of "${search}" failed: ${error}. ${next}.`;
  });
  for (const line of new Set(lines)) tell(line);
  return report;
}
