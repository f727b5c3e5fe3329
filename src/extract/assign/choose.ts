import { expectedCount } from '../categorize/vector-space.ts';
import type { Reading } from '../reading.ts';
import type { Candidate, Draft } from './candidate.ts';
import { CANDIDATE_FEATURES } from './features.ts';
import { parentsOf } from './names.ts';
import { type CandidateDecision, decisionFor } from './weigh.ts';

/** A record's chosen candidates, by attribute name. */
export type Choices = Map<string, Candidate>;

/** A value less likely than this is left out. Chosen by cross-validation. */
const MIN_CONFIDENCE = 0.4;
/** Only what is always at some place, as a home is, goes by its address. */
const ADDRESS_AS_TITLE = 0.9;
const NUMBERS: CandidateDecision[] = ['amounts', 'money'];
const WORDS: CandidateDecision[] = ['titles', 'places', 'words'];
const SPELLED_OUT = CANDIDATE_FEATURES.at.spelledOut;

export function titleOf(choices: Choices): Candidate | undefined {
  for (const one of choices.values()) if (one.role.attribute.role === 'title') return one;
  return undefined;
}

/** One mention states one thing, except that a title may be an address and a name may imply another. */
function clash(a: Candidate, b: Candidate, reading: Reading): boolean {
  const kindOfA = decisionFor(a.role, reading);
  const kindOfB = decisionFor(b.role, reading);
  if (NUMBERS.includes(kindOfA) && NUMBERS.includes(kindOfB))
    return a.start >= 0 && a.start === b.start && !(a.features[SPELLED_OUT] && b.features[SPELLED_OUT]);
  if (!WORDS.includes(kindOfA) || !WORDS.includes(kindOfB) || a.key !== b.key) return false;
  if (kindOfA !== 'places' && kindOfB !== 'places') return true;
  const isAddress =
    (kindOfA === 'titles' || kindOfB === 'titles') &&
    [a, b].every(({ role }) => expectedCount(role.attribute.cardinality) > ADDRESS_AS_TITLE);
  return kindOfA !== kindOfB && !isAddress;
}

/** A mention that suits two attributes goes to the more usual one. */
function claim({ confidence, chance, role }: Candidate): number {
  return confidence + chance / 10 + Math.min(0.5, expectedCount(role.attribute.cardinality));
}

export function choose(reading: Reading, draft: Draft): Choices {
  const choices: Choices = new Map();
  const likely: Candidate[] = [];
  for (const rivals of draft.candidates)
    for (const one of rivals) if (one.confidence >= MIN_CONFIDENCE) likely.push(one);
  const taken: Candidate[] = [];
  for (const one of likely.sort((a, b) => claim(b) - claim(a))) {
    if (
      choices.has(one.role.attribute.name) ||
      taken.some((other) => (other.start === one.start || other.key === one.key) && clash(one, other, reading))
    )
      continue;
    choices.set(one.role.attribute.name, one);
    taken.push(one);
  }
  for (const { role, value } of taken) {
    const { name, within } = role.attribute;
    const parent = within === undefined ? undefined : choices.get(within);
    const owners = parent ? parentsOf(role.attribute, value) : [];
    if (owners.length > 0 && !owners.includes(parent!.value as string)) choices.delete(name);
  }
  return choices;
}
