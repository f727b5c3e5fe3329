const WORD_BITS = 13;
const STEM_BITS = 15;
const SCRAMBLE = 0x9e3779b1 | 0;

/** Two bits of one word, so that a test reads memory once. */
function bitsOf(scrambled: number): number {
  return (1 << (scrambled >>> 14)) | (1 << (scrambled >>> 9));
}

/** Bloom filters of some phrases' hashes, small enough to stay in the processor's cache. They spare most look-ups. */
export class PhraseFilter {
  readonly #starts = new Int32Array(1 << WORD_BITS);
  /** A byte to a hash, since this is asked at every letter. */
  readonly stems = new Uint8Array(1 << STEM_BITS);

  static union(filters: PhraseFilter[]): PhraseFilter {
    const all = new PhraseFilter();
    for (const filter of filters) {
      addBits(all.#starts, filter.#starts);
      addBits(new Int32Array(all.stems.buffer), new Int32Array(filter.stems.buffer));
    }
    return all;
  }

  addStart(hash: number): void {
    const scrambled = Math.imul(hash, SCRAMBLE);
    this.#starts[scrambled >>> (32 - WORD_BITS)] |= bitsOf(scrambled);
  }

  addStem(hash: number): void {
    this.stems[hash >>> (32 - STEM_BITS)] = 1;
  }

  /** Whether a phrase, or its first words, may have this hash. */
  mayStart(hash: number): boolean {
    const scrambled = Math.imul(hash, SCRAMBLE);
    return (~this.#starts[scrambled >>> (32 - WORD_BITS)] & bitsOf(scrambled)) === 0;
  }
}

export function mayBeStem(stems: PhraseFilter['stems'], hash: number): boolean {
  return stems[hash >>> (32 - STEM_BITS)] !== 0;
}

function addBits(words: Int32Array, more: Int32Array): void {
  for (let at = 0; at < words.length; at++) words[at] |= more[at];
}
