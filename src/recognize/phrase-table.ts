import { IntList } from '../page/int-list.ts';
import {
  BREAK,
  CLASS_BITS,
  CLASS_MASK,
  classOf,
  DIGIT,
  describe,
  fold,
  LETTER,
  MARK,
  SEPARATOR,
  SPACE,
  UNSPACED,
} from './characters.ts';
import { MAX_PHRASES, tooMany } from './limits.ts';
import { mayBeStem, PhraseFilter } from './phrase-filter.ts';

const found = new IntList();
const MAX_GAP = 3;
/** A slot holds both hashes, and the numbers of the lists of meanings as a whole phrase and as a stem. */
const SLOT = 4;
const WHOLE = 2;
const STEM = 3;
/** In place of a list's number: the slot is free, or it only starts longer phrases. */
const FREE = 0;
const NO_LIST = -1;
const FIRST_SLOTS = 1 << 10;
/** Numbers to a phrase in the result of `find`. */
export const FIND_SIZE = 3;

/** A gap counts only between two letters or two digits: "X5" is "X 5", but "CRV" is not "CR V". */
function gapCounts(before: number, after: number): boolean {
  return before === after && before <= DIGIT;
}

/** Two independent hashes of a phrase's start. Together they make a mistake too rare to meet. */
const first = (hash: number, code: number): number => Math.imul(hash ^ code, 0x01000193) ^ (hash >>> 17);
const second = (hash: number, code: number): number => (Math.imul(hash, 0x2c1b3c6d) + code) | 0;

/**
 * Finds listed phrases in text, by hashing from each word's start. It holds only phrases and their starts up to a
 * word's end, behind a filter that fits the processor's cache. A trie or Aho-Corasick automaton of the lexicons
 * does not fit, and waits for memory at every character.
 */
export class PhraseTable<Meaning> {
  /** Open-addressed. */
  #slots = new Int32Array(SLOT * FIRST_SLOTS);
  #mask = FIRST_SLOTS - 1;
  #used = 0;
  readonly #filter = new PhraseFilter();
  readonly #lists: Meaning[][] = [[]];

  /** A final `*` allows any ending. A phrase that is added with a filter of its own is found only through that. */
  add(phrase: string, meaning: Meaning, filter: PhraseFilter = this.#filter): void {
    const isStem = phrase.length > 1 && phrase.endsWith('*');
    let a = 1;
    let b = 1;
    let previous = 0;
    let gap = false;
    for (let at = 0; at < phrase.length - (isStem ? 1 : 0); at++) {
      const code = phrase.charCodeAt(at);
      const kind = classOf(code);
      if (kind === SEPARATOR) gap = true;
      if (kind === SEPARATOR || kind === MARK) continue;
      if (previous !== 0 && (gap || !gapCounts(previous, kind))) this.#enter(a, b, filter);
      if (gap && gapCounts(previous, kind)) {
        a = first(a, SPACE);
        b = second(b, SPACE);
      }
      a = first(a, fold(code));
      b = second(b, fold(code));
      previous = kind;
      gap = false;
    }
    if (previous === 0) return;
    const at = this.#enter(a, b, filter) + (isStem ? STEM : WHOLE);
    if (isStem) filter.addStem(a);
    if (this.#slots[at] > 0) this.#lists[this.#slots[at]].push(meaning);
    else this.#slots[at] = this.#lists.push([meaning]) - 1;
  }

  /**
   * Each phrase's start, its end and the number of its list of meanings, by start and then longest first.
   * The text's `codes` have a line break after them. The next call overwrites the result.
   */
  find(codes: Uint16Array, length: number, filter: PhraseFilter = this.#filter): IntList {
    found.clear();
    const { stems } = filter;
    for (let start = 0; start < length; ) {
      let character = describe(codes[start]);
      const kind = character & CLASS_MASK;
      if (kind === BREAK || isBetweenWords(kind)) {
        start++;
        continue;
      }
      const joined = kind <= DIGIT ? kind : 0;
      let a = 1;
      let b = 1;
      let at = start;
      do {
        a = first(a, character >> CLASS_BITS);
        b = second(b, character >> CLASS_BITS);
        character = describe(codes[++at]);
      } while ((character & CLASS_MASK) === joined && !mayBeStem(stems, a));
      // Most words start no phrase, and are done with here.
      const isWhole = (character & CLASS_MASK) !== joined && (character & CLASS_MASK) !== MARK;
      start = isWhole && !filter.mayStart(a) ? at : this.#findFrom(codes, start, at, a, b, filter);
    }
    return found;
  }

  meanings(list: number): Meaning[] {
    return this.#lists[list];
  }

  /** Notes the phrases that start at a word, which is hashed up to `from`, and returns where that word ends. */
  #findFrom(
    codes: Uint16Array,
    start: number,
    from: number,
    hashA: number,
    hashB: number,
    filter: PhraseFilter,
  ): number {
    let a = hashA;
    let b = hashB;
    let at = from;
    const count = found.length;
    const slots = this.#slots;
    let firstWordEnd = 0;
    let kind = describe(codes[start]) & CLASS_MASK;
    let character = describe(codes[at]);
    for (;;) {
      while ((character & CLASS_MASK) === MARK) character = describe(codes[++at]);
      if (gapCounts(kind, character & CLASS_MASK)) {
        const stem = mayBeStem(filter.stems, a) ? slots[this.#slotOf(a, b) + STEM] : FREE;
        if (stem > 0) note(count, start, endOfWord(codes, at), stem);
      } else {
        firstWordEnd ||= at;
        if (!filter.mayStart(a)) break;
        const slot = this.#slotOf(a, b);
        const whole = slots[slot + WHOLE];
        const stem = slots[slot + STEM];
        if (whole === FREE) break;
        if (stem > 0) note(count, start, kind === UNSPACED ? at : endOfWord(codes, at), stem);
        if (whole > 0) note(count, start, at, whole);

        let gap = 0;
        while (gap <= MAX_GAP && isBetweenWords(character & CLASS_MASK)) {
          if ((character & CLASS_MASK) === SEPARATOR) gap++;
          character = describe(codes[++at]);
        }
        if (gap > MAX_GAP || (character & CLASS_MASK) === BREAK) break;
        if (gapCounts(kind, character & CLASS_MASK)) {
          a = first(a, SPACE);
          b = second(b, SPACE);
        }
      }
      kind = character & CLASS_MASK;
      a = first(a, character >> CLASS_BITS);
      b = second(b, character >> CLASS_BITS);
      character = describe(codes[++at]);
    }
    return firstWordEnd;
  }

  #slotOf(a: number, b: number): number {
    const slots = this.#slots;
    for (let slot = Math.imul(a ^ b, 0x85ebca6b) >>> 8; ; slot++) {
      const at = (slot & this.#mask) * SLOT;
      if (slots[at + WHOLE] === FREE || (slots[at] === a && slots[at + 1] === b)) return at;
    }
  }

  #enter(a: number, b: number, filter: PhraseFilter): number {
    filter.addStart(a);
    if (this.#used * 2 > this.#mask) this.#grow();
    const at = this.#slotOf(a, b);
    if (this.#slots[at + WHOLE] !== FREE) return at;
    this.#used++;
    this.#slots[at] = a;
    this.#slots[at + 1] = b;
    this.#slots[at + WHOLE] = NO_LIST;
    return at;
  }

  #grow(): void {
    const old = this.#slots;
    this.#slots = new Int32Array(old.length * 4);
    this.#mask = this.#slots.length / SLOT - 1;
    for (let from = 0; from < old.length; from += SLOT) {
      if (old[from + WHOLE] === FREE) continue;
      const to = this.#slotOf(old[from], old[from + 1]);
      for (let part = 0; part < SLOT; part++) this.#slots[to + part] = old[from + part];
    }
  }
}

function isBetweenWords(kind: number): boolean {
  return kind === SEPARATOR || kind === MARK;
}

/** Puts a phrase before the shorter ones with its start, which stand from `place` on. */
function note(place: number, start: number, end: number, list: number): void {
  const values = found.reserve(FIND_SIZE);
  let at = found.length;
  if (at >= MAX_PHRASES * FIND_SIZE) throw tooMany(MAX_PHRASES, 'known words and signs');
  found.length += FIND_SIZE;
  values[at] = start;
  for (; at > place; at -= FIND_SIZE) {
    values[at + 1] = values[at + 1 - FIND_SIZE];
    values[at + 2] = values[at + 2 - FIND_SIZE];
  }
  values[at + 1] = end;
  values[at + 2] = list;
}

function endOfWord(codes: Uint16Array, from: number): number {
  let end = from;
  while (classOf(codes[end]) === LETTER || classOf(codes[end]) === MARK) end++;
  return end;
}
