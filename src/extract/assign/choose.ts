import { sigmoid } from '../model/features.ts';
import type { Forest } from '../model/forest.ts';
import type { Models } from '../model/models.ts';
import type { Candidate, Draft } from './candidate.ts';
import { CANDIDATE_FEATURES } from './features.ts';
import { parentsOf } from './names.ts';
import type { Surroundings } from './surroundings.ts';
import { describeVotes } from './votes.ts';

/** A record's chosen candidates, by attribute name. */
export type Choices = Map<string, Candidate>;

/** A value less likely than this is left out. Chosen by cross-validation. */
export const MIN_CONFIDENCE = 0.4;
/** No candidate recovers from so low a score. */
const HOPELESS_SCORE = -7;
const SPELLED_OUT = CANDIDATE_FEATURES.at.spelledOut;

export function titleOf(choices: Choices): Candidate | undefined {
  for (const one of choices.values()) if (one.role.attribute.role === 'title') return one;
  return undefined;
}

export const CANDIDATE_DECISIONS = ['titles', 'places', 'words', 'amounts', 'terms'] as const;

/** Each kind of candidate has a model of its own. */
export function decisionFor({ role: { attribute }, isRecognized }: Candidate): (typeof CANDIDATE_DECISIONS)[number] {
  if (attribute.role === 'title') return 'titles';
  if (attribute.type === 'place') return 'places';
  if (attribute.type === 'text') return isRecognized ? 'terms' : 'words';
  return attribute.type === 'term' ? 'terms' : 'amounts';
}

export function scoreCandidates(around: Surroundings, drafts: Draft[], models: Models): void {
  for (const { candidates } of drafts) {
    for (const rivals of candidates) for (const one of rivals) one.score = models[decisionFor(one)].score(one.features, HOPELESS_SCORE);
  }
  describeVotes(around, drafts);
}

/** One mention states one thing, except that a title may be an address and a name may imply another. */
function clash(a: Candidate, b: Candidate): boolean {
  const [first, second] = [a, b].map(decisionFor);
  if (first === 'terms' || second === 'terms' || [first, second].sort().join() === 'places,titles') return false;
  return first === 'amounts' || second === 'amounts' ? first === second && a.start >= 0 && a.start === b.start && !(a.features[SPELLED_OUT] && b.features[SPELLED_OUT]) : a.key === b.key;
}

export function choose(draft: Draft, votes: Forest): Choices {
  const choices: Choices = new Map();
  const finalists = draft.candidates.flatMap((rivals) => rivals.filter((one) => one.votes));
  for (const one of finalists) one.confidence = sigmoid(votes.score(one.votes!));
  const likely = finalists.filter(({ confidence }) => confidence >= MIN_CONFIDENCE);
  const taken: Candidate[] = [];
  for (const one of likely.sort((a, b) => b.confidence - a.confidence + (b.score - a.score) / 100)) {
    if (choices.has(one.role.attribute.name) || taken.some((other) => (other.start === one.start || other.key === one.key) && clash(one, other))) continue;
    choices.set(one.role.attribute.name, one);
    taken.push(one);
  }
  for (const [name, { role, value }] of choices) {
    const parent = choices.get(role.attribute.within ?? '');
    const owners = parent ? parentsOf(role.attribute, value) : [];
    if (owners.length > 0 && !owners.includes(parent!.value as string)) choices.delete(name);
  }
  return choices;
}
