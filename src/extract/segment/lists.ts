import type { Forest } from '../model/forest.ts';
import type { Reading } from '../reading.ts';
import { collectFacts, describeRepeat, LIST_FEATURES } from './list-features.ts';
import type { Region } from './region.ts';
import { findRepeats, type Repeat } from './repeats.ts';

const F = LIST_FEATURES.at;
const LOWEST_SCORE = -6;
export interface List extends Repeat {
  features: number[];
  /** The log-odds that its members are the page's records. */
  score: number;
}

/** The page's repeats, described without regard to any one domain. */
export function findLists(reading: Reading): List[] {
  const facts = collectFacts(reading);
  const lists = findRepeats(reading.tree, reading.elements).map((repeat) => ({
    ...repeat,
    features: describeRepeat(reading, repeat, facts),
    score: 0,
  }));
  const substance = ({ features }: List): number =>
    features[F.size] * features[F.ownLinks] * Math.min(1, features[F.runs] / 4);
  const largest = Math.max(1, ...lists.map(substance));
  for (const list of lists) {
    list.features[F.relativeSize] = substance(list) / largest;
    for (const outer of lists) {
      const isSuperset =
        outer.members.length > list.members.length &&
        outer.features[F.likeness] > 0.6 &&
        list.features[F.length] < outer.features[F.length] * 1.5 &&
        outer.members.some(({ node }) => node === list.members[0].node);
      if (isSuperset && !outer.runsOn)
        list.features[F.siblingsLeftOut] = Math.max(
          list.features[F.siblingsLeftOut],
          1 - list.members.length / outer.members.length,
        );
      if (outer === list || outer.runsOn || !encloses(outer.members, list.members)) continue;
      const ratio = list.members.length / outer.members.length;
      if (ratio <= 1.15 && outer.features[F.length] > list.features[F.length])
        list.features[F.enclosed] = Math.max(list.features[F.enclosed], Math.min(ratio, 1));
      if (ratio >= 1.5)
        outer.features[F.enclosesLonger] = Math.max(
          outer.features[F.enclosesLonger],
          list.features[F.ownLinks] * Math.min(1, list.features[F.runs] / 6),
        );
    }
  }
  return lists;
}

export function rankLists(lists: List[], forest: Forest): List[] {
  const scores = forest.scoreRivals(lists.map(({ features }) => features));
  for (const [index, list] of lists.entries()) list.score = Math.max(LOWEST_SCORE, scores[index]);
  return lists.toSorted((a, b) => b.score - a.score);
}

/** Whether a list's members are cards that each lead to an offer of their own. */
export function showsOffers({ features, runsOn }: List): boolean {
  const isCard =
    features[F.ownLinks] >= 0.7 &&
    features[F.linksAlike] >= 0.7 &&
    features[F.likeness] >= 0.55 &&
    features[F.runs] >= 2 &&
    features[F.length] < 700;
  return (
    !runsOn &&
    isCard &&
    (features[F.priced] >= 0.7 ||
      (features[F.runs] >= 3 && Math.max(features[F.pictured], features[F.headed], features[F.linksWithId]) >= 0.7))
  );
}

function encloses(outer: Region[], inner: Region[]): boolean {
  const [first, last] = [inner[0], inner[inner.length - 1]];
  if (first.start < outer[0].start || last.end > outer[outer.length - 1].end) return false;
  const holder = (member: Region): Region | undefined =>
    outer.find(({ start, end }) => start <= member.start && end >= member.end);
  const [a, b] = [holder(first), holder(last)];
  return a !== undefined && b !== undefined && a !== b;
}
