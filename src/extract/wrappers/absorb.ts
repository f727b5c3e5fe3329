import { likest } from './template.ts';
import type { LearnedWrapper, TaughtWrapper, Wrapper } from './types.ts';

/** A template that this many pages in a row did not have is gone. */
const MAX_MISSES = 10;
const MAX_TEMPLATES = 8;
const MAX_ADDRESSES = 20;
const MAX_SLOTS = 8;
/** Past this many records a slot's counts are halved, so that a change within one layout soon outweighs its past. */
const MAX_SEEN = 40;

/** A site's wrappers once a page's own has been added. Those that did not change are the same objects. */
export function absorb(wrappers: Wrapper[], seen: LearnedWrapper): Wrapper[] {
  const peers = wrappers.filter(
    (one): one is LearnedWrapper =>
      one.origin === 'learned' && one.site === seen.site && one.domain === seen.domain && one.kind === seen.kind,
  );
  const known = likest(seen, peers, (one) => one);
  const others = peers
    .filter((one) => one !== known && one.misses + 1 < MAX_MISSES)
    .map((one) => ({ ...one, misses: one.misses + 1 }))
    .sort((a, b) => a.misses - b.misses)
    .slice(0, MAX_TEMPLATES - 1);
  return [
    ...wrappers.filter((one) => !peers.includes(one as LearnedWrapper)),
    ...others,
    known ? join(known, seen) : seen,
  ];
}

function join(known: LearnedWrapper, seen: LearnedWrapper): LearnedWrapper {
  const slots = new Map(Object.entries(known.slots));
  for (const [attribute, counts] of Object.entries(seen.slots)) {
    const sums = new Map(Object.entries(slots.get(attribute) ?? {}));
    for (const [slot, [won, times]] of Object.entries(counts)) {
      const [wonBefore, timesBefore] = sums.get(slot) ?? [0, 0];
      const share = timesBefore > MAX_SEEN ? 0.5 : 1;
      sums.set(slot, [wonBefore * share + won, timesBefore * share + times]);
    }
    // The page's own slots stay, or a new one could never displace an old one.
    const worth = ([slot, [, times]]: [string, [number, number]]): number => (slot in counts ? Infinity : times);
    slots.set(attribute, Object.fromEntries([...sums].sort((a, b) => worth(b) - worth(a) || 0).slice(0, MAX_SLOTS)));
  }
  return {
    ...known,
    addresses: [...new Set([...seen.addresses, ...known.addresses])].slice(0, MAX_ADDRESSES),
    pages: known.pages + seen.pages,
    misses: 0,
    slots: Object.fromEntries(slots),
  };
}

/** A site's wrappers with a new lesson, which takes in an earlier one on the same template. */
export function addLesson(wrappers: Wrapper[], lesson: TaughtWrapper): Wrapper[] {
  const peers = wrappers.filter(
    (one): one is TaughtWrapper => one.origin === 'taught' && one.site === lesson.site && one.domain === lesson.domain,
  );
  const earlier = likest(lesson, peers, (one) => one);
  const addresses = [...new Set([...lesson.addresses, ...(earlier?.addresses ?? [])])];
  return [
    ...wrappers.filter((one) => one !== earlier),
    { ...lesson, addresses, fields: { ...earlier?.fields, ...lesson.fields } },
  ];
}
