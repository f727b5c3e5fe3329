import { best, mean } from '../model/features.ts';
import type { Candidate, Draft } from './candidate.ts';
import { columnsOf } from './columns.ts';
import { CANDIDATE_FEATURES, VOTE_FEATURES } from './features.ts';
import type { Surroundings } from './surroundings.ts';
import { isFreeText } from './values.ts';

const F = CANDIDATE_FEATURES.at;
const V = VOTE_FEATURES.at;
/** Below this, a candidate needs its column's support to stay in the running. */
const WEAK_CHANCE = 0.01;
const FINALISTS = 3;
const CARRIED_OVER = (['inList', 'isMoney', 'isTerm', 'isTitle', 'isShared', 'usualCount'] as const).map((name) => [
  V[name],
  F[name],
]);

interface Column {
  score: number;
  wins: number;
  filled: number;
}

/**
 * Lets a list's records vote on which column of their template holds each attribute, and weighs each candidate
 * against its rivals. Sets `votes` on those that stay in the running.
 */
export function describeVotes(around: Surroundings, drafts: Draft[]): void {
  const { roles, reading, isList } = around;
  const titleIndex = roles.findIndex(({ attribute }) => attribute.role === 'title');
  const leaders = drafts.map(({ candidates }) => candidates.map((rivals) => best(rivals, ({ chance }) => chance)));
  roles.forEach((role, attribute) => {
    if (drafts.every(({ candidates }) => candidates[attribute][0]?.isSettled !== false)) return;
    const columns = new Map<number, Column>();
    const winners = new Set(leaders.map((leading) => leading[attribute]));
    for (const [id, members] of isList ? columnsOf(drafts, attribute) : []) {
      const chances = members.map(({ chance }) => chance);
      const wins = mean(members.map((one, index) => (winners.has(one) ? chances[index] : 0)));
      columns.set(id, { score: mean(chances), wins, filled: members.length / drafts.length });
    }
    const usualBest = mean(leaders.map((leading) => leading[attribute]?.chance ?? 0));
    const usualColumn = Math.max(0, ...[...columns.values()].map(({ wins, filled }) => wins * filled));
    const isText = isFreeText(role, reading);
    drafts.forEach((draft, index) => {
      if (draft.candidates[attribute][0]?.isSettled !== false) return;
      const standing = (one: Candidate): number => one.chance + (columns.get(one.column)?.score ?? 0);
      const running = draft.candidates[attribute].filter(
        (one) => one.chance > WEAK_CHANCE || (columns.get(one.column)?.score ?? 0) > 0.2,
      );
      const support = new Map<Candidate['key'], number>();
      for (const { key, chance } of draft.candidates[attribute]) support.set(key, (support.get(key) ?? 0) + chance);
      for (const one of running.toSorted((a, b) => standing(b) - standing(a)).slice(0, FINALISTS)) {
        const row = describeRivalry(one, running, support, columns);
        row[V.usualBest] = isList ? usualBest : 0;
        const own = columns.get(one.column);
        row[V.offUsualColumn] = own ? Math.max(0, usualColumn - 3 * own.wins * own.filled) : 0;
        row[V.isText] = +isText;
        describeNeighbours(one, leaders[index], leaders[index][titleIndex], row);
        one.votes = row;
      }
    });
  });
}

function describeRivalry(
  one: Candidate,
  running: Candidate[],
  support: Map<Candidate['key'], number>,
  columns: Map<number, Column>,
): number[] {
  const row = VOTE_FEATURES.blank();
  const { features } = one;
  let [rivalChance, rivalSupport, rivalLength] = [0, 0, features[F.length]];
  for (const other of running) {
    if (other.key === one.key) continue;
    if (other.chance > rivalChance) {
      rivalChance = other.chance;
      rivalLength = other.features[F.length];
      row[V.shareOfStrongest] =
        typeof one.key === 'number' ? Math.log((one.key + 1) / ((other.key as number) + 1)) || 0 : 0;
    }
    rivalSupport = Math.max(rivalSupport, support.get(other.key)!);
    const column = columns.get(other.column);
    if (column) row[V.otherColumnWins] = Math.max(row[V.otherColumnWins], column.wins * column.filled);
    if (other.start >= 0 && other.start < one.start) row[V.strongBefore] = Math.max(row[V.strongBefore], other.chance);
  }
  const column = columns.get(one.column);
  row[V.ownScore] = Math.log((support.get(one.key)! + 0.002) / (1.002 - support.get(one.key)!));
  row[V.scoreAlone] = Math.max(-10, one.score);
  row[V.lead] = one.chance - rivalChance;
  row[V.support] = one.chance;
  row[V.supportLead] = support.get(one.key)! - rivalSupport;
  row[V.anyValue] = [...support.values()].reduce((sum, chance) => sum + chance, 0);
  row[V.lengthAmongRivals] = Math.log((features[F.length] + 1) / (rivalLength + 1));
  row[V.columnScore] = column?.score ?? one.chance;
  row[V.columnWins] = column?.wins ?? (row[V.lead] >= 0 ? one.chance : 0);
  row[V.columnIsFilled] = column?.filled ?? 1;
  row[V.isAside] = Math.max(features[F.inRelated], features[F.inOtherList], features[F.inChrome]);
  row[V.isUnseen] = +(one.start < 0);
  for (const [vote, own] of CARRIED_OVER) row[vote] = features[own];
  return row;
}

function describeNeighbours(
  one: Candidate,
  leading: (Candidate | undefined)[],
  title: Candidate | undefined,
  row: number[],
): void {
  for (const other of leading) {
    if (other && other.role !== one.role && other.key === one.key && typeof one.value === 'number')
      row[V.echoesOther] = Math.max(0, other.score - one.score);
  }
  if (one.start < 0 || one.features[F.impliedByChild]) return;
  for (const other of leading) {
    if (
      !other ||
      other.role === one.role ||
      other.start !== one.start ||
      other.end !== one.end ||
      other.features[F.impliedByChild]
    )
      continue;
    if (other === title) row[V.isTheTitle] = other.chance;
    else row[V.claimedByOther] = Math.max(row[V.claimedByOther], other.chance - one.chance + 1);
  }
}
