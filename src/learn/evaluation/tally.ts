export interface Score {
  /** Null where nothing was found, and so nothing could be wrong. */
  precision: number | null;
  /** Null where nothing was labelled. */
  recall: number | null;
  f1: number;
  /** How many pages had a say. */
  pages: number;
}

/** One answer beside its label. A wrong value is both wanted and given, so it costs precision and recall. */
export interface Outcome {
  isWanted: boolean;
  isGiven: boolean;
  isRight: boolean;
  weight: number;
}

export class Tally {
  #wanted = 0;
  #given = 0;
  #right = 0;
  readonly #pages = new Set<object>();

  add(page: object, { isWanted, isGiven, isRight, weight }: Outcome): void {
    if (isWanted) this.#wanted += weight;
    if (isGiven) this.#given += weight;
    if (isRight) this.#right += weight;
    this.#pages.add(page);
  }

  get score(): Score {
    return {
      precision: this.#given > 0 ? this.#right / this.#given : null,
      recall: this.#wanted > 0 ? this.#right / this.#wanted : null,
      f1: (2 * this.#right) / (this.#wanted + this.#given || 1),
      pages: this.#pages.size,
    };
  }
}
