import { firstIndexes, mean } from '../../common/statistics.ts';
import { type Candidate, type Draft, leaderOf } from './candidate.ts';
import { isOpen } from './columns.ts';
import { CANDIDATE_FEATURES, VOTE_FEATURES } from './features.ts';
import type { Surroundings } from './surroundings.ts';
import { isFreeText } from './values.ts';

const F = CANDIDATE_FEATURES.at;
const V = VOTE_FEATURES.at;
/** Below this, a candidate needs its column's support to stay in the running. */
const WEAK_CHANCE = 0.01;
const FINALISTS = 3;
const CARRIED_OVER = (['inList', 'isMoney', 'isTerm', 'isTitle', 'isShared', 'usualCount'] as const).map((name) => ({
  vote: V[name],
  own: F[name],
}));

/** A candidate that stays in the running. */
interface Runner {
  one: Candidate;
  column: Column | undefined;
  standing: number;
}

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
  const leaders = drafts.map(({ candidates }) => candidates.map(leaderOf));
  roles.forEach((role, attribute) => {
    if (!drafts.some((draft) => isOpen(draft, attribute))) return;
    const winners = leaders.map((leading) => leading[attribute]);
    const columns = isList ? tallyColumns(drafts, attribute, winners) : new Map<number, Column>();
    const usualBest = isList ? mean(winners.map((winner) => winner?.chance ?? 0)) : 0;
    let usualColumn = 0;
    for (const { wins, filled } of columns.values()) usualColumn = Math.max(usualColumn, wins * filled);
    drafts.forEach((draft, index) => {
      if (!isOpen(draft, attribute)) return;
      const anyValue = sumSupport(draft.candidates[attribute]);
      const running = runningAmong(draft.candidates[attribute], columns);
      for (const runner of finalistsAmong(running)) {
        const { one, column } = runner;
        const row = describeRivalry(runner, running);
        row[V.anyValue] = anyValue;
        row[V.usualBest] = usualBest;
        row[V.offUsualColumn] = column ? Math.max(0, usualColumn - 3 * column.wins * column.filled) : 0;
        row[V.isText] = +isFreeText(role, reading);
        describeNeighbours(one, leaders[index], titleIndex < 0 ? undefined : leaders[index][titleIndex], row);
        one.votes = row;
      }
    });
  });
}

function tallyColumns(drafts: Draft[], attribute: number, winners: (Candidate | undefined)[]): Map<number, Column> {
  const columns = new Map<number, Column>();
  drafts.forEach(({ candidates }, index) => {
    for (const one of candidates[attribute]) {
      let column = columns.get(one.column);
      if (!column) {
        column = { score: 0, wins: 0, filled: 0 };
        columns.set(one.column, column);
      }
      column.score += one.chance;
      column.wins += one === winners[index] ? one.chance : 0;
      column.filled++;
    }
  });
  for (const column of columns.values()) {
    column.score /= column.filled;
    column.wins /= column.filled;
    column.filled /= drafts.length;
  }
  return columns;
}

/** Sets each rival's `support`. Returns the chance that any of them is right. */
function sumSupport(rivals: Candidate[]): number {
  const firsts = firstIndexes(rivals.map(({ key }) => key));
  let total = 0;
  for (let index = 0; index < rivals.length; index++) {
    rivals[index].support = 0;
    rivals[firsts[index]].support += rivals[index].chance;
    total += rivals[index].chance;
  }
  for (let index = 0; index < rivals.length; index++) rivals[index].support = rivals[firsts[index]].support;
  return total;
}

function runningAmong(rivals: Candidate[], columns: Map<number, Column>): Runner[] {
  const running: Runner[] = [];
  for (const one of rivals) {
    const column = columns.get(one.column);
    const backing = column ? column.score : 0;
    if (one.chance > WEAK_CHANCE || backing > 0.2) running.push({ one, column, standing: one.chance + backing });
  }
  return running;
}

function finalistsAmong(running: Runner[]): Runner[] {
  return running.length <= FINALISTS
    ? running
    : running.toSorted((a, b) => b.standing - a.standing).slice(0, FINALISTS);
}

function describeRivalry({ one, column }: Runner, running: Runner[]): number[] {
  const row = VOTE_FEATURES.blank();
  const { features, support } = one;
  let rivalChance = 0;
  let rivalSupport = 0;
  let rivalLength = features[F.length];
  for (const { one: other, column: theirs } of running) {
    if (other.key === one.key) continue;
    if (other.chance > rivalChance) {
      rivalChance = other.chance;
      rivalLength = other.features[F.length];
      row[V.shareOfStrongest] =
        typeof one.key === 'number' ? Math.log((one.key + 1) / ((other.key as number) + 1)) || 0 : 0;
    }
    rivalSupport = Math.max(rivalSupport, other.support);
    if (theirs) row[V.otherColumnWins] = Math.max(row[V.otherColumnWins], theirs.wins * theirs.filled);
    if (other.start >= 0 && other.start < one.start) row[V.strongBefore] = Math.max(row[V.strongBefore], other.chance);
  }
  row[V.ownScore] = Math.log((support + 0.002) / (1.002 - support));
  row[V.scoreAlone] = Math.max(-10, one.score);
  row[V.lead] = one.chance - rivalChance;
  row[V.support] = one.chance;
  row[V.supportLead] = support - rivalSupport;
  row[V.lengthAmongRivals] = Math.log((features[F.length] + 1) / (rivalLength + 1));
  row[V.columnScore] = column ? column.score : one.chance;
  row[V.columnWins] = column ? column.wins : row[V.lead] >= 0 ? one.chance : 0;
  row[V.columnIsFilled] = column ? column.filled : 1;
  row[V.isAside] = Math.max(features[F.inRelated], features[F.inOtherList], features[F.inChrome]);
  row[V.isUnseen] = +(one.start < 0);
  for (const { vote, own } of CARRIED_OVER) row[vote] = features[own];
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
