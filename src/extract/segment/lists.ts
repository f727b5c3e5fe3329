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
    members: repeat.members,
    runsOn: repeat.runsOn,
    features: describeRepeat(reading, repeat, facts),
    score: LOWEST_SCORE,
  }));
  const largest = Math.max(1, ...lists.map(substanceOf));
  for (const list of lists) {
    list.features[F.relativeSize] = substanceOf(list) / largest;
    for (const outer of lists) if (outer !== list && !outer.runsOn) describeNesting(outer, list);
  }
  return lists;
}

function substanceOf({ features }: List): number {
  return features[F.size] * features[F.ownLinks] * Math.min(1, features[F.runs] / 4);
}

/** Describes a list against another that has its members among its own, or inside them. */
function describeNesting(outer: List, { members, features }: List): void {
  const first = members[0];
  if (first.start < outer.members[0].start || first.start > outer.members[outer.members.length - 1].end) return;
  const ratio = members.length / outer.members.length;
  const isSuperset =
    ratio < 1 &&
    outer.features[F.likeness] > 0.6 &&
    features[F.length] < outer.features[F.length] * 1.5 &&
    outer.members.some(({ node }) => node === first.node);
  if (isSuperset) features[F.siblingsLeftOut] = Math.max(features[F.siblingsLeftOut], 1 - ratio);
  if (!encloses(outer.members, members)) return;
  if (ratio <= 1.15 && outer.features[F.length] > features[F.length])
    features[F.enclosed] = Math.max(features[F.enclosed], Math.min(ratio, 1));
  if (ratio >= 1.5)
    outer.features[F.enclosesLonger] = Math.max(
      outer.features[F.enclosesLonger],
      features[F.ownLinks] * Math.min(1, features[F.runs] / 6),
    );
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
  const last = inner[inner.length - 1];
  if (last.end > outer[outer.length - 1].end) return false;
  const holder = holderOf(outer, inner[0]);
  if (!holder) return false;
  const lastHolder = holderOf(outer, last);
  return lastHolder !== undefined && lastHolder !== holder;
}

function holderOf(regions: Region[], member: Region): Region | undefined {
  return regions.find(({ start, end }) => start <= member.start && end >= member.end);
}
