/** Turns pairs that look the same into groups. */
import { addTo } from '../../common/group-by.ts';
import { CERTAIN, haveSameIdentifier } from './compare.ts';
import type { Portrait } from './portrait.ts';

export interface Link {
  a: number;
  b: number;
  /** The bits by which it passes the threshold, or `CERTAIN`. One just short of it counts only as a rival. */
  weight: number;
}

export interface Judge {
  portraitOf(id: number): Portrait;
  /** Below 0 where they cannot be the same. */
  weigh(a: Portrait, b: Portrait): number;
  /** The user has said that they are not the same. */
  areSeparated(a: number, b: number): boolean;
}

/** By how many bits a match must beat a rival from the same source. */
export const CLEAR_LEAD = 3;

/** Where a listing fits two of one source about equally, as with two flats in one building, it joins neither. */
function unambiguous(links: Link[], { portraitOf }: Judge): Link[] {
  const partners = new Map<number, { other: Portrait; weight: number }[]>();
  for (const { a, b, weight } of links) {
    addTo(partners, a, { other: portraitOf(b), weight });
    addTo(partners, b, { other: portraitOf(a), weight });
  }
  const hasRival = (id: number, match: Portrait, lead: number): boolean =>
    partners.get(id)!.some(
      ({ other, weight }) =>
        other !== match &&
        other.source === match.source &&
        weight > lead &&
        // An ad that was taken down and posted again is no rival of itself.
        (!other.isGone || match.isGone) &&
        !haveSameIdentifier(other, match),
    );
  return links.filter(
    ({ a, b, weight }) =>
      weight === CERTAIN ||
      (weight >= 0 &&
        !hasRival(a, portraitOf(b), weight - CLEAR_LEAD) &&
        !hasRival(b, portraitOf(a), weight - CLEAR_LEAD)),
  );
}

/**
 * Joins the strongest links first, and two groups only where every member of one could be every member of the other.
 * So A and C never share a group merely because B resembles both. Returns the groups of two or more.
 */
export function clusterLinks(links: Link[], judge: Judge): number[][] {
  const agree = (one: number, other: number): boolean => {
    const [a, b] = [judge.portraitOf(one), judge.portraitOf(other)];
    return !judge.areSeparated(one, other) && judge.weigh(a, b) >= 0;
  };
  const groups = new Map<number, number[]>();
  const allowed = links.filter(({ a, b }) => !judge.areSeparated(a, b));
  for (const { a, b } of unambiguous(allowed, judge).sort((x, y) => y.weight - x.weight || x.a - y.a || x.b - y.b)) {
    const [ours, theirs] = [groups.get(a) ?? [a], groups.get(b) ?? [b]];
    if (ours === theirs || !ours.every((one) => theirs.every((other) => agree(one, other)))) continue;
    const joined = [...ours, ...theirs].sort((x, y) => x - y);
    for (const id of joined) groups.set(id, joined);
  }
  return [...new Set(groups.values())];
}
