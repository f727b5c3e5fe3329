import type { Role } from '../../recognize/vocabulary.ts';
import type { Candidate } from '../assign/candidate.ts';
import { type Choices, titleOf } from '../assign/choose.ts';
import { CANDIDATE_FEATURES } from '../assign/features.ts';
import { isNamed } from '../assign/vetoes.ts';
import { expectedCount } from '../categorize/vector-space.ts';
import type { Reading } from '../reading.ts';
import type { Place } from '../types.ts';
import { placeOf, readsAsAddress, withoutOtherFacts } from './place.ts';

const F = CANDIDATE_FEATURES.at;
/** A place that no more of the records than this state must show that it is one. */
const OPTIONAL = 0.5;
/** Where this share of a list's locations are beyond doubt, the others are places that the gazetteer lacks. */
const VOUCHING_SHARE = 0.4;

export interface Location {
  candidate: Candidate;
  place: Place | undefined;
}

/** Settles the locations of one page's records. */
export class Locations {
  readonly #reading: Reading;
  readonly #records: Choices[];
  readonly #places = new Map<string, Place | undefined>();
  readonly #isVouchedFor = new Map<Role, boolean>();

  constructor(reading: Reading, records: Choices[]) {
    this.#reading = reading;
    this.#records = records;
  }

  /** The models learn from records that all state a place, so where few do they take a colour or a button for one. */
  of(choice: Candidate, choices: Choices): Location | undefined {
    const location = this.#read(choice, choices);
    if (!location) return undefined;
    // Few cards have an address for their title.
    const isMereTitle = this.#records.length > 1 && choice.key === titleOf(choices)?.key;
    if (expectedCount(choice.role.attribute.cardinality) > OPTIONAL && !isMereTitle) return location;
    return this.#isBeyondDoubt(location) || this.#vouchesFor(choice.role) ? location : undefined;
  }

  #read(choice: Candidate, choices: Choices): Location | undefined {
    const candidate = withoutOtherFacts(this.#reading, choice, choices);
    if (!candidate) return undefined;
    const words = candidate.value as string;
    if (!this.#places.has(words)) this.#places.set(words, placeOf(this.#reading, words));
    const place = this.#places.get(words);
    return { candidate, place: place && { ...place } };
  }

  #vouchesFor(role: Role): boolean {
    if (!this.#isVouchedFor.has(role)) {
      const locations = this.#records.flatMap((choices) => {
        const choice = choices.get(role.attribute.name);
        return (choice && this.#read(choice, choices)) ?? [];
      });
      this.#isVouchedFor.set(
        role,
        locations.filter((one) => this.#isBeyondDoubt(one)).length >= locations.length * VOUCHING_SHARE,
      );
    }
    return this.#isVouchedFor.get(role)!;
  }

  #isBeyondDoubt({ candidate: { features, reason, value }, place }: Location): boolean {
    return (
      reason !== undefined ||
      isNamed(features) ||
      features[F.postalCode] > 0 ||
      features[F.fromMarkup] > 0 ||
      (place !== undefined && readsAsAddress(this.#reading, value as string, place))
    );
  }
}
