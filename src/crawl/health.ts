/** Notices when a site suddenly gives far fewer records or fields than it did, as after a redesign. */
import type { PageResult } from '../extract/types.ts';
import type { CrawlProgress, Fall, Tally, Yield } from '../store/crawls.ts';
import { withPass } from '../store/expiry.ts';

/** Fewer listings than this share of the usual, and fewer by at least `MIN_LOSS`, are a fall. So are none at all. */
const KEPT_SHARE = 0.6;
export const MIN_LOSS = 5;
/** A share of fewer records says nothing. */
const MIN_RECORDS = 3;
/** Among a few records only a field that all but vanishes has fallen. */
const FEW_RECORDS = 10;

export function addToTally(tally: Tally, { domain, kind, records }: PageResult): void {
  tally[domain!] ??= {};
  tally[domain!]![kind] ??= { records: 0, fields: {} };
  const counts = tally[domain!]![kind]!;
  counts.records += records.length;
  for (const { fields } of records) {
    for (const name in fields) if (name !== 'place') counts.fields[name] = (counts.fields[name] ?? 0) + 1;
  }
}

/** A field is filled as long as either the cards or the detail pages give it. */
function filledShares(kinds: Tally[string] = {}): { records: number; shares: Map<string, number> } {
  const shares = new Map<string, number>();
  const counted = Object.values(kinds).filter(({ records }) => records >= MIN_RECORDS);
  for (const { records, fields } of counted) {
    for (const [name, count] of Object.entries(fields))
      shares.set(name, Math.max(shares.get(name) ?? 0, count / records));
  }
  return { records: Math.max(0, ...counted.map(({ records }) => records)), shares };
}

/** `explained` listings are missing for a known reason. */
export function findFalls(usual: Yield, now: Yield, explained = 0): Fall[] {
  const falls: Fall[] = [];
  const count = now.listings + explained;
  if (count < KEPT_SHARE * usual.listings && (count === 0 || usual.listings - count >= MIN_LOSS)) {
    falls.push({ usual: usual.listings, now: now.listings, since: now.at });
  }
  for (const domain of Object.keys(usual.tally)) {
    const [before, after] = [filledShares(usual.tally[domain]), filledShares(now.tally[domain])];
    if (after.records === 0) continue;
    const leastDrop = Math.min(before.records, after.records) < FEW_RECORDS ? 0.8 : 0.4;
    for (const [field, share] of before.shares) {
      const left = after.shares.get(field) ?? 0;
      if (left > share / 2 || share - left < leastDrop) continue;
      falls.push({ domain, field, usual: rounded(share), now: rounded(left), since: now.at });
    }
  }
  return falls;
}

const rounded = (share: number): number => Math.round(share * 100) / 100;

/** Holds a pass that has ended against the last one without a fall. */
export function checkHealth(progress: CrawlProgress, isWholeSite: boolean): void {
  const { memory, listings, skipped, falls: standing } = progress;
  const now: Yield = { at: new Date().toISOString(), listings, tally: memory.tally ?? {} };
  const isWatchlist = !isWholeSite && Object.values(memory.usual?.tally ?? {}).every(({ list }) => !list);
  const falls = memory.usual ? findFalls(memory.usual, now, isWatchlist ? skipped.gone : 0) : [];
  progress.falls = falls.map((fall) => ({
    ...fall,
    since: (standing?.find((old) => old.domain === fall.domain && old.field === fall.field) ?? fall).since,
  }));
  memory.latest = falls.length > 0 ? now : undefined;
  if (falls.length > 0) return;
  memory.usual = now;
  memory.passes = withPass(memory.passes, { startedAt: progress.startedAt, endedAt: now.at });
}
