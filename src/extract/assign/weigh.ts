import type { Role } from '../../recognize/vocabulary.ts';
import { sigmoid, softmax } from '../model/features.ts';
import type { Models } from '../model/models.ts';
import type { Reading } from '../reading.ts';
import { type Candidate, type Draft, leaderOf } from './candidate.ts';
import { CANDIDATE_FEATURES } from './features.ts';
import type { Surroundings } from './surroundings.ts';
import { isFreeText } from './values.ts';
import { describeVotes } from './votes.ts';

const F = CANDIDATE_FEATURES.at;

/** Each kind of attribute has a model of its own. Later ones see what earlier ones have found. */
export const CANDIDATE_DECISIONS = ['titles', 'places', 'words', 'money', 'amounts', 'terms'] as const;
export type CandidateDecision = (typeof CANDIDATE_DECISIONS)[number];

export function decisionFor(role: Role, reading: Reading): CandidateDecision {
  const { attribute } = role;
  if (attribute.type === 'money') return 'money';
  if (!isFreeText(role, reading)) return attribute.type === 'term' || attribute.type === 'text' ? 'terms' : 'amounts';
  return attribute.role === 'title' ? 'titles' : attribute.type === 'place' ? 'places' : 'words';
}

/** Gives the candidates of one kind their chances, and tells the record's other candidates where the leader stands. */
export function weighCandidates(
  around: Surroundings,
  drafts: Draft[],
  decision: CandidateDecision,
  models: Models,
): void {
  around.roles.forEach((role, attribute) => {
    if (decisionFor(role, around.reading) !== decision) return;
    for (const draft of drafts) {
      const rivals = draft.candidates[attribute];
      if (rivals.length === 0) continue;
      if (!rivals[0].isSettled) {
        const scores = models[decision].scoreRivals(rivals.map(({ features }) => features));
        const chances = softmax(scores);
        for (let index = 0; index < rivals.length; index++) {
          rivals[index].score = scores[index];
          rivals[index].chance = chances[index];
        }
      }
      if (decision === 'titles' || decision === 'places') describeAgainst(around, draft, leaderOf(rivals)!, decision);
    }
  });
}

function describeAgainst(
  { reading: { outline } }: Surroundings,
  draft: Draft,
  leader: Candidate,
  decision: 'titles' | 'places',
): void {
  const line = outline.lineOf(leader.start);
  for (const rivals of draft.candidates) {
    for (const { role, start, end, key, features, isSettled } of rivals) {
      if (isSettled || role === leader.role) break;
      const shared =
        key === leader.key
          ? 1
          : start < 0
            ? 0
            : Math.max(0, Math.min(end, leader.end) - Math.max(start, leader.start)) / (end - start);
      if (decision === 'places') {
        features[F.inThePlace] = shared * leader.chance;
        continue;
      }
      features[F.inTheTitle] = shared * leader.chance;
      if (start < 0 || leader.start < 0) continue;
      const lines = outline.lineOf(start) - line;
      features[F.linesFromTitle] = Math.abs(lines);
      features[F.aboveTitle] = +(lines < 0);
    }
  }
}

/** Gives each candidate its final confidence. */
export function settleCandidates(around: Surroundings, drafts: Draft[], models: Models): void {
  for (const decision of CANDIDATE_DECISIONS) weighCandidates(around, drafts, decision, models);
  describeVotes(around, drafts);
  for (const { candidates } of drafts) {
    for (const rivals of candidates) {
      for (const one of rivals) {
        if (one.votes && !one.isSettled) one.confidence = sigmoid(models.votes.score(one.votes));
        one.isSettled = true;
      }
    }
  }
}
