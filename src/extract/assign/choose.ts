import type { Role } from '../../recognize/vocabulary.ts';
import { best, sigmoid } from '../model/features.ts';
import type { Forest } from '../model/forest.ts';
import type { Models } from '../model/models.ts';
import type { Candidate, Draft } from './candidate.ts';
import { parentsOf } from './names.ts';
import type { Surroundings } from './surroundings.ts';
import { describeVotes } from './votes.ts';

/** A record's chosen candidates, by attribute name. */
export type Choices = Map<string, Candidate>;

/** A value less likely than this is left out. Chosen by cross-validation. */
export const MIN_CONFIDENCE = 0.4;
/** No candidate recovers from so low a score. */
const HOPELESS_SCORE = -7;

export function titleOf(choices: Choices): Candidate | undefined {
  for (const one of choices.values()) if (one.role.attribute.role === 'title') return one;
  return undefined;
}

function isWords({ attribute }: Role): boolean {
  return attribute.type === 'text' || attribute.type === 'place';
}

/** Whether a candidate is a stretch of the page's words rather than a recognized value. Each kind has its own model. */
export function isStretch({ role, isRecognized }: Candidate): boolean {
  return isWords(role) && !isRecognized;
}

export function forestFor(one: Candidate, models: Pick<Models, 'words' | 'values'>): Forest {
  return isStretch(one) ? models.words : models.values;
}

export function scoreCandidates(around: Surroundings, drafts: Draft[], models: Pick<Models, 'words' | 'values'>): void {
  for (const { candidates } of drafts) {
    for (const rivals of candidates) for (const one of rivals) one.score = forestFor(one, models).score(one.features, HOPELESS_SCORE);
  }
  describeVotes(around, drafts);
}

export function choose(draft: Draft, votes: Forest): Choices {
  const choices: Choices = new Map();
  for (const rivals of draft.candidates) {
    const finalists = rivals.filter((one) => one.votes);
    for (const one of finalists) one.confidence = sigmoid(votes.score(one.votes!));
    const winner = best(finalists, ({ confidence, score }) => confidence + score / 100);
    if (winner && winner.confidence >= MIN_CONFIDENCE) choices.set(winner.role.attribute.name, winner);
  }
  for (const [name, { role, value }] of choices) {
    const parent = choices.get(role.attribute.within ?? '');
    const owners = parent ? parentsOf(role.attribute, value) : [];
    if (owners.length > 0 && !owners.includes(parent!.value as string)) choices.delete(name);
  }
  return choices;
}
