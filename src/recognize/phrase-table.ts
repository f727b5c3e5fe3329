import { BREAK, classAt, classOf, DIGIT, fold, LETTER, MARK, SEPARATOR, UNSPACED } from './characters.ts';

const GAP = 32;
const MAX_GAP = 3;
const FILTER_BITS = 20;
const SLOT = 3;

export type PhraseVisitor<Meaning> = (start: number, end: number, meanings: Meaning[]) => void;

/** A gap counts only between two letters or two digits: "X5" is "X 5", but "CRV" is not "CR V". */
function gapCounts(before: number, after: number): boolean {
  return before === after && before <= DIGIT;
}

/** Two independent hashes of a phrase's start. Together they make a mistake too rare to meet. */
const first = (hash: number, code: number): number => Math.imul(hash ^ code, 0x01000193) ^ (hash >>> 17);
const second = (hash: number, code: number): number => (Math.imul(hash, 0x2c1b3c6d) + code) | 0;
const filterBit = (hash: number): number => Math.imul(hash, 0x9e3779b1) >>> (32 - FILTER_BITS);

/**
 * Finds listed phrases in text, by hashing from each word's start. It holds only phrases and their starts up to a
 * word's end, behind a filter that fits the processor's cache. A trie or Aho-Corasick automaton of the lexicons
 * does not fit, and waits for memory at every character.
 */
export class PhraseTable<Meaning> {
  /** Open-addressed: both hashes, and an index into the lists of meanings. */
  #slots = new Int32Array(SLOT << 10);
  #mask = (1 << 10) - 1;
  readonly #filter = new Int32Array(1 << (FILTER_BITS - 5));
  readonly #stemFilter = new Int32Array(1 << (FILTER_BITS - 5));
  readonly #whole: (Meaning[] | undefined)[] = [undefined];
  readonly #stems: (Meaning[] | undefined)[] = [undefined];
  readonly #foundEnds: number[] = [];
  readonly #foundMeanings: Meaning[][] = [];

  /** A final `*` allows any ending. */
  add(phrase: string, meaning: Meaning): void {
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
      if (previous !== 0 && (gap || !gapCounts(previous, kind))) this.#enter(a, b);
      if (gap && gapCounts(previous, kind)) {
        a = first(a, GAP);
        b = second(b, GAP);
      }
      a = first(a, fold(code));
      b = second(b, fold(code));
      previous = kind;
      gap = false;
    }
    if (previous === 0) return;
    const entry = this.#enter(a, b);
    if (isStem) this.#stemFilter[filterBit(a) >>> 5] |= 1 << filterBit(a);
    const lists = isStem ? this.#stems : this.#whole;
    const list = lists[entry];
    if (list) list.push(meaning);
    else lists[entry] = [meaning];
  }

  /** Visits every phrase in the text, by start and then longest first. */
  scan(text: string, visit: PhraseVisitor<Meaning>): void {
    let previous = BREAK;
    for (let at = 0; at < text.length; at++) {
      const kind = classOf(text.charCodeAt(at));
      if (kind === MARK) continue;
      if (kind !== SEPARATOR && kind !== BREAK && !gapCounts(previous, kind)) {
        for (let found = this.#scanFrom(text, at); found-- > 0; ) visit(at, this.#foundEnds[found], this.#foundMeanings[found]);
      }
      previous = kind;
    }
  }

  #scanFrom(text: string, start: number): number {
    let a = 1;
    let b = 1;
    let previous = 0;
    let gap = 0;
    let found = 0;
    for (let at = start, kind = classAt(text, at), next = 0; kind !== BREAK; at++, kind = next) {
      next = classAt(text, at + 1);
      if (kind === SEPARATOR && ++gap > MAX_GAP) break;
      if (kind === SEPARATOR || kind === MARK) continue;
      if (gap > 0 && gapCounts(previous, kind)) {
        a = first(a, GAP);
        b = second(b, GAP);
      }
      const code = fold(text.charCodeAt(at));
      a = first(a, code);
      b = second(b, code);
      previous = kind;
      gap = 0;
      let end = at + 1;
      while (next === MARK && classAt(text, end) === MARK) end++;
      const endsWord = !gapCounts(kind, next === MARK ? classAt(text, end) : next);
      const bit = filterBit(a);
      const entry = ((endsWord ? this.#filter : this.#stemFilter)[bit >>> 5] >>> bit) & 1 ? this.#slots[this.#slotOf(a, b) + 2] : 0;
      if (entry === 0) {
        if (endsWord) break;
        continue;
      }
      const stem = this.#stems[entry];
      if (stem) found = this.#note(found, kind === UNSPACED ? end : endOfWord(text, end), stem);
      const whole = endsWord && this.#whole[entry];
      if (whole) found = this.#note(found, end, whole);
    }
    return found;
  }

  #note(count: number, end: number, meanings: Meaning[]): number {
    this.#foundEnds[count] = end;
    this.#foundMeanings[count] = meanings;
    return count + 1;
  }

  #slotOf(a: number, b: number): number {
    const slots = this.#slots;
    for (let slot = Math.imul(a ^ b, 0x85ebca6b) >>> 8; ; slot++) {
      const at = (slot & this.#mask) * SLOT;
      if (slots[at + 2] === 0 || (slots[at] === a && slots[at + 1] === b)) return at;
    }
  }

  #enter(a: number, b: number): number {
    const known = this.#slots[this.#slotOf(a, b) + 2];
    if (known !== 0) return known;
    if (this.#whole.length * 2 > this.#mask) this.#grow();
    this.#stems.push(undefined);
    const entry = this.#whole.push(undefined) - 1;
    this.#put(a, b, entry);
    this.#filter[filterBit(a) >>> 5] |= 1 << filterBit(a);
    return entry;
  }

  #put(a: number, b: number, entry: number): void {
    const at = this.#slotOf(a, b);
    this.#slots[at] = a;
    this.#slots[at + 1] = b;
    this.#slots[at + 2] = entry;
  }

  #grow(): void {
    const old = this.#slots;
    this.#slots = new Int32Array(old.length * 4);
    this.#mask = this.#mask * 4 + 3;
    for (let at = 0; at < old.length; at += SLOT) if (old[at + 2] !== 0) this.#put(old[at], old[at + 1], old[at + 2]);
  }
}

function endOfWord(text: string, from: number): number {
  let end = from;
  while (classAt(text, end) === LETTER || classAt(text, end) === MARK) end++;
  return end;
}
