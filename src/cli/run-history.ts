import { printable, valueText } from '../output/value-text.ts';
import { findListing } from '../store/find-listing.ts';
import { type Change, type GoneReason, historyOf } from '../store/history.ts';
import type { StoreFlags } from './options.ts';
import { print } from './print.ts';
import { withStore } from './with-store.ts';
import { timeText } from './wording.ts';

const REASONS: Record<GoneReason, string> = {
  page: 'its page has vanished',
  unlisted: 'a complete crawl did not find it',
  unseen: 'it was not seen for too long',
};

function changeText(change: Change): string {
  if (change.kind === 'changed') return `${change.field}: ${valueText(change.old)} → ${valueText(change.new)}`;
  if (change.kind === 'gone') return `gone: ${REASONS[change.reason]}`;
  return change.kind === 'added' ? 'first seen' : 'back';
}

export const runHistory = (typed: string, flags: StoreFlags & { json?: boolean }): Promise<void> =>
  withStore(flags, async (store) => {
    const { id, lastSeen } = await store.read((db) => findListing(db, typed));
    const history = await historyOf(store, id);
    const events = [...history.map((change) => [change.at, changeText(change)]), [lastSeen, 'last seen']]
      .sort(([a], [b]) => Date.parse(a!) - Date.parse(b!))
      .map(([at, text]) => `${timeText(at!)}  ${text}`);
    const lines = flags.json ? history.map((change) => JSON.stringify(change)) : events.map(printable);
    print(`${lines.join('\n')}\n`);
  });
