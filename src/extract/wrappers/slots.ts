/** The slots of a template that won by vote, counted over its pages, and their say where the extractor is in doubt. */

import { best, spread } from '../../common/statistics.ts';
import { TAG } from '../../page/tags.ts';
import { essence } from '../../recognize/characters.ts';
import type { Candidate } from '../assign/candidate.ts';
import type { Choices } from '../assign/choose.ts';
import { CANDIDATE_FEATURES } from '../assign/features.ts';
import type { Surroundings } from '../assign/surroundings.ts';
import { elementName } from '../layout/names.ts';
import type { Decided } from '../records/assemble.ts';
import type { LearnedWrapper } from './types.ts';

type Slots = LearnedWrapper['slots'];

const F = CANDIDATE_FEATURES.at;
const RECORDS_A_PAGE = 5;
/** Only an answer this sure is evidence for its slot, and only a less sure one yields to a slot. */
const SURE = 0.7;
const MIN_WINS = 3;
const MIN_SHARE = 0.8;
/** A candidate less likely than this is something else, wherever it stands. */
const MIN_CHANCE = 0.03;
const MAX_LABEL_LENGTH = 40;

/** Names a place in a way that holds on other pages: by its elements, its label, and the candidates before it there. */
function slotOf(around: Surroundings, one: Candidate, rivals: Candidate[]): string {
  const { tree } = around.reading;
  const node = around.nodeOf(one.start, one.end);
  const run = tree.runAt(one.start);
  const opensRun = one.start === tree.runStart[run];
  const before = tree.text.slice(
    Math.max(one.start - MAX_LABEL_LENGTH, tree.runStart[opensRun ? Math.max(0, run - 1) : run]),
    one.start,
  );
  const isCell = opensRun && !around.isList && (tree.tag[node] === TAG.td || tree.tag[node] === TAG.dd);
  const isLabel = isCell || /[:：]\s*$/.test(before) || around.anyLabel.endBefore(one.start) >= one.start - 2;
  const head = around.labels.columnHead(node);
  const label = essence(head ? tree.textOf(head) : isLabel ? before : '').replace(/\d+/g, '');
  const part = one.end - one.start === tree.textLength(node) ? 'all' : opensRun ? 'start' : 'part';
  const elders = around.isList ? rivals.filter(({ path, start }) => path === one.path && start < one.start).length : 0;
  return [elementName(tree, tree.parent[node]), elementName(tree, node), label, part, elders].join(' ');
}

const isPlausible = ({ start, chance, features }: Candidate): boolean =>
  start >= 0 && chance >= MIN_CHANCE && !features[F.impliedByChild];

/** What a page's records say of their slots. `records` are the indexes of the drafts that are records. */
export function countSlots({ around, drafts, choices }: Decided, records: number[]): Slots {
  const slots: Slots = {};
  // The records that a list's first few did not stand for have no rivals to count.
  const weighed = records.filter((index) => drafts[index].candidates.flat().every((one) => !one.isFollower));
  for (const index of spread(weighed, RECORDS_A_PAGE)) {
    for (const rivals of drafts[index].candidates) {
      const name = rivals[0]?.role.attribute.name;
      const chosen = choices[index].get(name);
      if (chosen && chosen.confidence < SURE) continue;
      const won = new Map<string, boolean>();
      for (const one of rivals.filter(isPlausible)) {
        const slot = slotOf(around, one, rivals);
        won.set(slot, won.get(slot) !== false && one.key === chosen?.key);
      }
      for (const [slot, hasWon] of won) {
        if (!Object.hasOwn(slots, name)) slots[name] = {};
        const [wins, seen] = slots[name][slot] ?? [0, 0];
        slots[name][slot] = [wins + +hasWon, seen + 1];
      }
    }
  }
  return slots;
}

/** The share of records in which a slot held the value, where that is enough to go by. Otherwise 0. */
export function standingOf(slots: Slots, attribute: string, slot: string): number {
  const [won, seen] = (Object.hasOwn(slots, attribute) && slots[attribute][slot]) || [0, 0];
  return won >= MIN_WINS && won >= seen * MIN_SHARE ? won / (seen + 1) : 0;
}

/** Each record's choices, with the values of proven slots where it had none, or a doubtful one from elsewhere. */
export function followSlots({ around, drafts, choices }: Decided, slots: Slots): Choices[] {
  return drafts.map(({ candidates }, index) => {
    let revised = choices[index];
    for (const rivals of candidates) {
      const attribute = rivals[0]?.role.attribute;
      // A narrower name depends on its broader one, and not only on its place.
      if (!attribute || attribute.within || !Object.hasOwn(slots, attribute.name)) continue;
      const chosen = revised.get(attribute.name);
      if (chosen && chosen.confidence >= SURE) continue;
      const standing = (one: Candidate): number => standingOf(slots, attribute.name, slotOf(around, one, rivals));
      const proven = rivals.filter((one) => isPlausible(one) && standing(one) > 0);
      const winner = best(proven, ({ chance }) => chance);
      if (!winner || proven.some(({ key }) => key === chosen?.key || key !== winner.key)) continue;
      if ([...revised.values()].some((other) => other !== chosen && other.key === winner.key)) continue;
      const confidence = Math.min(SURE, standing(winner));
      revised = new Map(revised).set(attribute.name, {
        ...winner,
        confidence,
        reason: "its place on the site's other pages",
      });
    }
    return revised;
  });
}
