const PHRASE_WORD_BITS = 13;
const STEM_WORD_BITS = 10;
const SCRAMBLE = 0x9e3779b1 | 0;

/** Two bits of one word, so that a test reads memory once. */
function bitsOf(scrambled: number): number {
  return (1 << (scrambled >>> 14)) | (1 << (scrambled >>> 9));
}

function set(words: Int32Array, wordBits: number, hash: number): void {
  const scrambled = Math.imul(hash, SCRAMBLE);
  words[scrambled >>> (32 - wordBits)] |= bitsOf(scrambled);
}

function has(words: Int32Array, wordBits: number, hash: number): boolean {
  const scrambled = Math.imul(hash, SCRAMBLE);
  return (~words[scrambled >>> (32 - wordBits)] & bitsOf(scrambled)) === 0;
}

/** Bloom filters of some phrases' hashes, small enough for the processor's first cache. They spare most look-ups. */
export class PhraseFilter {
  readonly #starts = new Int32Array(1 << PHRASE_WORD_BITS);
  readonly #stems = new Int32Array(1 << STEM_WORD_BITS);

  static union(filters: PhraseFilter[]): PhraseFilter {
    const all = new PhraseFilter();
    for (const filter of filters) {
      for (let at = 0; at < all.#starts.length; at++) all.#starts[at] |= filter.#starts[at];
      for (let at = 0; at < all.#stems.length; at++) all.#stems[at] |= filter.#stems[at];
    }
    return all;
  }

  addStart(hash: number): void {
    set(this.#starts, PHRASE_WORD_BITS, hash);
  }

  addStem(hash: number): void {
    set(this.#stems, STEM_WORD_BITS, hash);
  }

  /** Whether a phrase, or its first words, may have this hash. */
  mayStart(hash: number): boolean {
    return has(this.#starts, PHRASE_WORD_BITS, hash);
  }

  mayBeStem(hash: number): boolean {
    return has(this.#stems, STEM_WORD_BITS, hash);
  }
}
