/**
 * Finds the operators and attribute names in text without spaces: 豐田和年份, 価格が100万円以下, والسعر.
 * An operator's letters also occur inside values (和歌山, 非常), so what stands around it must bear it out.
 */
import { namedTerms } from './free-text.ts';
import { impliedAttribute } from './implied-attribute.ts';
import type { Role, Spelling } from './operators.ts';
import { HANGUL, JOINED, scriptOf, wordBoundaries } from './scripts.ts';
import type { Writer } from './writer.ts';

/** What borders a row of words. */
export type Edge = 'comparison' | '(' | ')' | 'quote' | 'none';

const MAX_NAME_LENGTH = 24;
const MAX_TERM_LENGTH = 6;
const MAX_VALUE_LENGTH = 30;
/** A single character beside an operator is more often part of one word with it. */
const MIN_WORD_LENGTH = 2;

/** Arabic writes a word of one letter as part of the next. */
const isPrefix = ({ text }: Spelling): boolean => text.length === 1 && scriptOf(text) === 'arabic';

class Cutter {
  readonly #text: string;
  readonly #before: Edge;
  readonly #after: Edge;
  readonly #writer: Writer;
  readonly #spellings: Spelling[];
  #boundaries: Set<number> | undefined;
  /** Where the piece that is being read starts, and what came before it. */
  #start = 0;
  #state: 'condition' | 'value' | 'complete';
  #awaitsOperator = false;

  constructor(text: string, { before, after }: { before: Edge; after: Edge }, writer: Writer) {
    this.#text = text;
    this.#before = before;
    this.#after = after;
    this.#writer = writer;
    this.#spellings = writer.all.operators.spellings.filter(
      (word) => text.includes(word.text) && (word.role === 'comparison' || isPrefix(word) || JOINED.test(word.text)),
    );
    this.#state = before === 'comparison' ? 'value' : before === ')' || before === 'quote' ? 'complete' : 'condition';
  }

  cuts(): number[] {
    const cuts: number[] = [];
    for (let at = 0; at < this.#text.length; ) {
      const ends = this.#mayStartAt(at) ? this.#piecesAt(at) : undefined;
      if (ends) {
        cuts.push(at, ...ends);
        this.#start = this.#skipSpaces(ends.at(-1)!);
      }
      at = ends ? this.#start : at + 1;
    }
    return cuts;
  }

  #mayStartAt(at: number): boolean {
    if (this.#text[at] === ' ') return false;
    if (at === this.#start) return this.#state !== 'value';
    return this.#text[at - 1] === ' ' || JOINED.test(this.#text.slice(at - 1, at + 1));
  }

  /** The ends of the operators and names that start here. */
  #piecesAt(at: number): number[] | undefined {
    const isFresh = at === this.#start || this.#text[at - 1] === ' ';
    const connective = this.#wordAt(at, 'connective');
    if (connective && (isFresh || !isPrefix(connective))) {
      const end = at + connective.text.length;
      const next = this.#conditionAt(this.#skipSpaces(end));
      if (next) return [end, ...next];
      if (this.#partsFreeText(connective, at)) {
        this.#state = 'condition';
        return [end];
      }
    }
    // Korean spaces its words, and joins only endings.
    const mayName = isFresh || !HANGUL.test(this.#text[at - 1]!);
    const condition = isFresh ? this.#conditionAt(at) : mayName ? this.#testAt(at, MIN_WORD_LENGTH) : undefined;
    return condition?.length ? condition : (this.#afterValueAt(at) ?? this.#impliedTestAt(at));
  }

  /** A comparison and an amount, in either order, that need no attribute's name: 低于10万, 100万円以下. */
  #impliedTestAt(at: number): number[] | undefined {
    if (this.#state === 'value') return undefined;
    const before = this.#wordAt(at, 'comparison');
    const start = at + (before && JOINED.test(before.text) ? before.text.length : 0);
    if (!/^\p{Sc}?\d/u.test(this.#text.slice(start, start + 2))) return undefined;
    for (const end of this.#endsFrom(start, 1)) {
      const after = start === at ? this.#wordAt(end, 'afterValue') : undefined;
      const amount = { text: this.#text.slice(start, end), start, end };
      if ((start === at && !after) || !impliedAttribute([amount], 'comparison', this.#writer)) continue;
      this.#state = 'complete';
      return after ? [end, end + after.text.length] : [start, end];
    }
    return undefined;
  }

  /** Only what is surely a condition: a test, a parenthesis or a quote, or NOT before one of these or a term. */
  #conditionAt(at: number, mayNegate = true): number[] | undefined {
    if (at === this.#text.length) return this.#after === '(' || this.#after === 'quote' ? [] : undefined;
    const test = this.#testAt(at, 1) ?? this.#hasAt(at);
    const not = !test && mayNegate && this.#wordAt(at, 'not');
    if (!not) return test;
    const end = at + not.text.length;
    const operand = this.#conditionAt(this.#skipSpaces(end), false);
    if (operand) return [end, ...operand];
    const negatesTerm =
      this.#isWholeWord(not, at) &&
      this.#endsFrom(end, MIN_WORD_LENGTH)
        .slice(-MAX_TERM_LENGTH)
        .some((last) => this.#namesTerm(end, last));
    return negatesTerm ? [end] : undefined;
  }

  #namesTerm(start: number, end: number): boolean {
    return namedTerms(this.#text.slice(start, end), this.#writer).length > 0;
  }

  #hasAt(at: number): number[] | undefined {
    const has = this.#wordAt(at, 'has');
    if (!has) return undefined;
    const start = at + has.text.length;
    const end = this.#endsFrom(start, 1).find((end) => this.#writer.findAttribute(this.#text.slice(start, end)));
    if (end === undefined) return undefined;
    this.#state = 'complete';
    return [start, end];
  }

  #testAt(at: number, minLength: number): number[] | undefined {
    for (const end of this.#endsFrom(at, minLength)) {
      const particle = this.#wordAt(end, 'particle');
      const afterName = end + (particle && this.#endsWord(particle, end) ? particle.text.length : 0);
      const next = this.#skipSpaces(afterName);
      const comparison = this.#wordAt(next, 'comparison');
      const isCompared = comparison
        ? this.#endsWord(comparison, next)
        : next === this.#text.length && this.#after === 'comparison';
      if (!isCompared && afterName === end && !this.#amountAndOperatorAt(next)) continue;
      if (!this.#writer.findAttribute(this.#text.slice(at, end))) continue;
      this.#state = 'value';
      this.#awaitsOperator = !isCompared;
      return [end, afterName, ...(comparison && isCompared ? [next + comparison.text.length] : [])];
    }
    return undefined;
  }

  #amountAndOperatorAt(at: number): boolean {
    const rest = this.#text.slice(at, at + MAX_VALUE_LENGTH);
    return (
      /^\p{Sc}?\d/u.test(rest) && this.#spellings.some(({ role, text }) => role === 'afterValue' && rest.includes(text))
    );
  }

  #afterValueAt(at: number): number[] | undefined {
    const word = this.#wordAt(at, 'afterValue');
    if (!word) return undefined;
    const value = this.#text.slice(this.#start, at);
    const followsValue = value ? this.#awaitsOperator : this.#before === 'quote';
    if (!followsValue && !(word.operator === 'between' && /\d/.test(value))) return undefined;
    this.#state = 'complete';
    this.#awaitsOperator = false;
    return [at + word.text.length];
  }

  /** 豐田或本田: the dictionary knows no longer word here, and a word stands on either side. */
  #partsFreeText(connective: Spelling, at: number): boolean {
    const left = at - this.#start >= MIN_WORD_LENGTH || (at === this.#start && this.#state === 'complete');
    const right = this.#text.length - at - connective.text.length >= MIN_WORD_LENGTH;
    // Among other hiragana, the dictionary's guesses are poor: とんかつ.
    if (/^\p{sc=Hiragana}{2}/u.test(this.#text.slice(at - 1, at + 1))) return false;
    return left && right && JOINED.test(connective.text) && this.#isWholeWord(connective, at);
  }

  #isWholeWord({ text, keys }: Spelling, at: number): boolean {
    const writer = this.#writer;
    // To someone who writes Japanese, 和 and 非 are no operators.
    if (!writer.isOtherScript(text) && writer.own.operators.startingWith(keys[0]!).length === 0) return false;
    this.#boundaries ??= wordBoundaries(this.#text);
    return this.#boundaries.has(at) && this.#boundaries.has(at + text.length);
  }

  /** In a script with spaces, a word that goes on is another word. */
  #endsWord({ text }: Spelling, at: number): boolean {
    return scriptOf(text) === 'han' || !/\p{L}/u.test(this.#text[at + text.length] ?? '');
  }

  /** The longest word of that role that starts here. */
  #wordAt(at: number, role: Role): Spelling | undefined {
    return this.#spellings.find((word) => word.role === role && this.#text.startsWith(word.text, at));
  }

  /** Where a name that starts here may end, the farthest first. */
  #endsFrom(at: number, minLength: number): number[] {
    const ends: number[] = [];
    for (let end = Math.min(at + MAX_NAME_LENGTH, this.#text.length); end >= at + minLength; end--) {
      const around = this.#text.slice(end - 1, end + 1);
      if (around[0] !== ' ' && (around.length < 2 || around[1] === ' ' || JOINED.test(around))) ends.push(end);
    }
    return ends;
  }

  #skipSpaces(at: number): number {
    return this.#text[at] === ' ' ? this.#skipSpaces(at + 1) : at;
  }
}

/** The places at which a row of words parts further. */
export function wordCuts(text: string, edges: { before: Edge; after: Edge }, writer: Writer): number[] {
  return new Cutter(text.replace(/\s/g, ' '), edges, writer).cuts();
}
