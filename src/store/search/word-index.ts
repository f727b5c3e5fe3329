import { type Bits, emptyBits, withRoom } from './bits.ts';
import { Dictionary } from './dictionary.ts';
import { Postings } from './postings.ts';

const SPACE = 32;
const [SINGLE, LETTER, DIGIT] = [0, 1, 2];

/** Scripts from Thai on are mostly written without spaces. This only sets the index's size, never what it finds. */
function kindOf(code: number): number {
  if (code < 128) return code >= 97 && code <= 122 ? LETTER : code >= 48 && code <= 57 ? DIGIT : SINGLE;
  return code < 0xe00 || (code >= 0x1e00 && code < 0x2000) ? LETTER : SINGLE;
}

/** A token is a run of letters, a run of digits or any other character, with the space before it. */
function tokenEnd(text: string, start: number): number {
  let end = text.charCodeAt(start) === SPACE && start + 1 < text.length ? start + 1 : start;
  const kind = kindOf(text.charCodeAt(end++));
  if (kind !== SINGLE) while (end < text.length && kindOf(text.charCodeAt(end)) === kind) end++;
  return end;
}

/**
 * Finds any substring in many folded texts without keeping them. It knows the position of each token, and tokens
 * joined are the text: a substring is the end of one token, then whole ones, then the start of another.
 */
export class WordIndex {
  readonly #tokens = new Dictionary();
  readonly #postings = new Postings();
  /** The position after each text. No token has it, so a phrase never spans two. */
  #ends = new Int32Array();
  #size = 0;

  get size(): number {
    return this.#size;
  }

  /** Gives the text's number, counted from 0. */
  add(text: string): number {
    let position = this.#length + 1;
    for (let start = 0; start < text.length; ) {
      const end = tokenEnd(text, start);
      this.#postings.add(this.#tokens.add(text, start, end), position++);
      start = end;
    }
    this.#ends = withRoom(this.#ends, this.#size + 1);
    this.#ends[this.#size] = position;
    return this.#size++;
  }

  /** The numbers of the texts that hold this one. */
  search(text: string): Bits {
    const found = emptyBits(this.#size);
    if (text === '') return found.fill(-1);
    const starts = this.#startsOf(text);
    const ends = this.#ends;
    for (let word = 0, entry = 0; word < starts.length; word++) {
      for (let rest = starts[word]!; rest !== 0; rest &= rest - 1) {
        const position = word * 32 + 31 - Math.clz32(rest & -rest);
        while (ends[entry]! < position) entry++;
        found[entry >>> 5]! |= 1 << entry;
      }
    }
    return found;
  }

  get #length(): number {
    return this.#size === 0 ? 0 : this.#ends[this.#size - 1]!;
  }

  #startsOf(text: string): Bits {
    const slots: { shift: number; tokens: number[]; count: number }[] = [];
    for (let start = 0; start < text.length; ) {
      const end = tokenEnd(text, start);
      const tokens = this.#tokensLike(text.slice(start, end), start === 0, end === text.length);
      if (tokens.length === 0) return emptyBits(0);
      const count = tokens.reduce((sum, token) => sum + this.#postings.count(token), 0);
      slots.push({ shift: slots.length, tokens, count });
      start = end;
    }
    let starts: Bits | undefined;
    let spare: Bits | undefined;
    // The rarest first, which soonest shows that nothing matches.
    for (const { shift, tokens } of slots.sort((a, b) => a.count - b.count)) {
      const marks = spare?.fill(0) ?? emptyBits(this.#length);
      let marked = false;
      for (const token of tokens) marked = this.#postings.mark(token, shift, marks, starts) || marked;
      if (!marked) return emptyBits(0);
      [starts, spare] = [marks, starts];
    }
    return starts!;
  }

  #tokensLike(token: string, isFirst: boolean, isLast: boolean): number[] {
    const isWhole = !(isFirst || isLast) || kindOf(token.charCodeAt(token.length - 1)) === SINGLE;
    if (!isWhole) return this.#tokens.search(token, isFirst ? (isLast ? 'anywhere' : 'end') : 'start');
    return (isFirst ? [token, ` ${token}`] : [token]).map((form) => this.#tokens.find(form)).filter(Boolean);
  }
}
