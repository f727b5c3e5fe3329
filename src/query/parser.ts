/**
 * A recursive-descent parser. Which words are operators, attributes and values depends on the domain and the language,
 * and a value ends where the next test begins: a generated parser's fixed tokens would fit neither.
 */
import type { Attribute } from '../ontology/types.ts';
import { foldText, isOrdered } from './comparable.ts';
import { freeText, namedTerms } from './free-text.ts';
import { type ImpliedTest, impliedTestAt } from './implied-test.ts';
import type { LiteralReader, Subject } from './literal-reader.ts';
import { type Found, Lookahead, MAX_NAME_WORDS, type TestHead } from './lookahead.ts';
import type { Operator } from './operators.ts';
import { isFiller, lengthBeforeTerm, negatesTerm, placeAhead } from './plain-words.ts';
import type { Phrase } from './query-error.ts';
import { isGroupedNumber } from './read-amount.ts';
import { splitRange } from './split-range.ts';
import type { Comparison, Condition, Connective } from './syntax.ts';
import type { Tokens } from './tokens.ts';
import { spellingKey } from './vocabulary.ts';
import type { Writer } from './writer.ts';

const MAX_NESTING = 50;

/** Loosest first. */
const CONNECTIVES: Connective[] = ['or', 'xor', 'and'];

const negated = (operand: Condition): Condition => ({ kind: 'not', operand });

export class Parser {
  readonly #tokens: Tokens;
  readonly #writer: Writer;
  readonly #literals: LiteralReader;
  readonly #ahead: Lookahead;
  #nesting = 0;
  /** Where the last free text or unquoted text value ended. */
  #textEnd = -1;
  #afterFreeText = -1;

  constructor(tokens: Tokens, writer: Writer, literals: LiteralReader) {
    this.#tokens = tokens;
    this.#writer = writer;
    this.#literals = literals;
    this.#ahead = new Lookahead(tokens, writer);
  }

  parse(): Condition | undefined {
    if (this.#tokens.peek().kind === 'end') return undefined;
    const condition = this.#connected(0);
    const rest = this.#tokens.peek();
    if (rest.kind === 'end') return condition;
    throw this.#writer.fault(rest.key === ')' ? 'notOpened' : 'misplaced', rest);
  }

  #connected(level: number): Condition {
    const kind = CONNECTIVES[level];
    if (!kind) return this.#operand();
    const operands = [this.#connected(level + 1)];
    // Conditions side by side must all hold.
    for (;;) {
      if (kind === 'and') this.#skipFillers();
      if (!this.#takeConnective(kind) && !(kind === 'and' && this.#standsBeside())) break;
      operands.push(this.#connected(level + 1));
    }
    return operands.length === 1 ? operands[0]! : { kind, operands };
  }

  #standsBeside(): boolean {
    return !this.#logic('connective') && this.#operandFollows();
  }

  /** A comma after free text, and words that ask for nothing. */
  #skipFillers(): void {
    if (this.#afterFreeText === this.#tokens.peek().start) this.#tokens.takeSign(',');
    while (this.#isFiller()) this.#tokens.take();
  }

  #isFiller(): boolean {
    const { kind, text } = this.#tokens.peek();
    if (kind !== 'word' || !isFiller(text, this.#writer) || this.#termLength() > 1) return false;
    const isLogic = this.#logic('connective') ?? this.#logic('not') ?? this.#logic('has');
    return !isLogic && !this.#ahead.testAt(0) && !this.#implied(0) && !placeAhead(this.#tokens, this.#writer);
  }

  #implied(ahead: number): ImpliedTest | undefined {
    return impliedTestAt(ahead, this.#tokens, this.#ahead, this.#writer);
  }

  #logic(role: 'connective' | 'not' | 'has'): Found | undefined {
    return this.#ahead.logicAt(0, role, this.#textEnd === this.#tokens.peek().start);
  }

  #takeConnective(kind: Connective): boolean {
    const connective = this.#logic('connective');
    if (connective?.operator === kind) this.#tokens.take(connective.length);
    return connective?.operator === kind;
  }

  #operandFollows(): boolean {
    const { kind, key } = this.#tokens.peek();
    return kind === 'word' || kind === 'quoted' || key === '(' || !!this.#logic('not') || !!this.#implied(0);
  }

  #operand(): Condition {
    const tokens = this.#tokens;
    while (tokens.peek(1).kind === 'word' && !this.#ahead.logicAt(1, 'connective', true) && this.#isFiller())
      tokens.take();
    const first = tokens.peek();
    if (tokens.takeSign('(')) {
      const inner = this.#nested(first, () => this.#connected(0));
      this.#close(first);
      return inner;
    }
    const head = this.#ahead.testAt(0);
    if (head && this.#writer.findAttribute(tokens.phrase(head.name).text)) return this.#test(head);
    const implied = this.#implied(0);
    if (implied && implied.length >= this.#termLength()) return this.#impliedTest(implied);
    if (!this.#operandFollows() || (this.#logic('connective') && !this.#ahead.isLetterAt(0)))
      throw this.#writer.fault('missingCondition', first);
    const [not, has] = [this.#logic('not'), this.#logic('has')];
    const termLength = this.#termLength();
    // A term's name may begin with an operator: "no operating system".
    if (not ? termLength <= not.length : termLength === 1 && negatesTerm(tokens, this.#writer)) {
      tokens.take(not?.length ?? 1);
      return this.#nested(first, () => negated(this.#operand()));
    }
    if (has && termLength <= has.length) return this.#has(has);
    if (head) return this.#test(head);
    const place = placeAhead(tokens, this.#writer);
    if (!place || place.length <= termLength) return this.#nameAndAmount() ?? this.#freeText(termLength);
    tokens.take(place.length);
    return place.test;
  }

  #impliedTest({ attribute, operator, values, length }: ImpliedTest): Condition {
    this.#tokens.take(length);
    const subject = { attribute };
    if (operator === 'between') return this.#between(subject, values as [Phrase, Phrase]);
    const value = this.#literals.value(subject, values[0]!);
    if (operator === '=') return { kind: 'equals', attribute: attribute.name, values: [value] };
    return { kind: 'compare', attribute: attribute.name, operator, value };
  }

  #nameAndAmount(): Condition | undefined {
    const attribute = this.#namedBeforeAmount(0);
    if (attribute) this.#tokens.take();
    return attribute && this.#equality({ attribute }, undefined);
  }

  /** "year 2015", "price 5000-9000". A page's other labels for an attribute are too often ordinary words. */
  #namedBeforeAmount(ahead: number): Attribute | undefined {
    const [tokens, { own, wording }] = [this.#tokens, this.#writer];
    const { kind, text } = tokens.peek(ahead);
    const attribute = kind === 'word' && /^\p{Sc}?\d/u.test(tokens.peek(ahead + 1).text) && own.attribute(text);
    if (!attribute || !isOrdered(attribute)) return undefined;
    return [attribute.name, wording.attributeName(attribute)].map(foldText).includes(foldText(text))
      ? attribute
      : undefined;
  }

  #close(opening: Phrase): void {
    if (this.#tokens.peek().kind === 'end') throw this.#writer.fault('notClosed', opening);
    if (!this.#tokens.takeSign(')')) throw this.#writer.fault('missingWord', this.#tokens.peek(), { text: ')' });
  }

  #nested(at: Phrase, parse: () => Condition): Condition {
    if (++this.#nesting > MAX_NESTING) throw this.#writer.fault('tooDeep', at, { limit: MAX_NESTING });
    const condition = parse();
    this.#nesting--;
    return condition;
  }

  #has({ length }: Found): Condition {
    const tokens = this.#tokens;
    tokens.take(length);
    const { kind } = tokens.peek();
    if ((kind !== 'word' && kind !== 'quoted') || this.#ahead.isOwnLogicAt(0))
      throw this.#writer.fault('missingAttribute', tokens.peek());
    return { kind: 'has', attribute: this.#writer.attribute(tokens.take(this.#ahead.nameAt(0) || 1)).name };
  }

  /** The number of words from here on that together name a term, or 1. */
  #termLength(): number {
    const tokens = this.#tokens;
    let length = tokens.wordsAt(0, MAX_NAME_WORDS);
    const isTerm = (): boolean =>
      namedTerms(tokens.phrase(length).text, this.#writer).length > 0 && !this.#ahead.testAt(length - 1);
    while (length > 1 && !isTerm()) length--;
    return Math.max(length, 1);
  }

  #freeText(length: number): Condition {
    const [tokens, writer] = [this.#tokens, this.#writer];
    const { kind } = tokens.peek();
    const phrase = tokens.take(length);
    if (foldText(phrase.text) === '') throw writer.fault('missingValue', phrase);
    if (kind === 'quoted') return { kind: 'search', text: phrase.text };
    if (tokens.peek().start === phrase.end && this.#ahead.isParticleAt(0)) tokens.take();
    this.#textEnd = this.#afterFreeText = tokens.peek().start;
    return freeText(phrase.text, writer);
  }

  #test(head: TestHead): Condition {
    const tokens = this.#tokens;
    const name = tokens.take(head.name);
    const subject = this.#literals.subject(this.#writer.attribute(name), name.text);
    if (head.gap > 0) tokens.take(head.gap);
    const value = head.value ? tokens.take(head.value) : undefined;
    const { operator, length } = head.comparison;
    const test = this.#comparison(subject, operator, length > 0 ? tokens.take(length) : name, value);
    return head.negated ? negated(test) : test;
  }

  /** `written` is the value where it came before its comparison. */
  #comparison(subject: Subject, operator: Operator, at: Phrase, written: Phrase | undefined): Condition {
    const { attribute } = subject;
    const { name } = attribute;
    if (operator === '!=') return negated(this.#equality(subject, written));
    // "features contains abs" asks for a member of the list.
    const isMembership = operator === 'has' || (operator === 'contains' && attribute.many && attribute.type === 'term');
    if (operator === '=' || operator === 'in' || isMembership) return this.#equality(subject, written);
    if (isOrdered(attribute) === (operator === 'contains'))
      throw this.#writer.fault('wrongOperator', at, { attribute: this.#writer.wording.attributeName(attribute) });
    const value = written ?? this.#value(attribute, operator === 'contains');
    if (operator === 'contains') return { kind: 'contains', attribute: name, text: value.text };
    // "from 5 to 10" begins, and 5から10まで ends, with a word that compares.
    const mayBeRange = operator === 'between' || (/\p{L}/u.test(at.text) && operator === (written ? '<=' : '>='));
    const ends = mayBeRange ? splitRange(attribute, value, this.#writer) : undefined;
    if (ends) return this.#between(subject, ends);
    if (operator === 'between') return this.#between(subject, [value, this.#upperEnd(attribute)]);
    return {
      kind: 'compare',
      attribute: name,
      operator: operator as Comparison,
      value: this.#literals.value(subject, value),
    };
  }

  #upperEnd(attribute: Attribute): Phrase {
    const and = this.#ahead.wordAt(0, 'connective');
    if (and?.operator !== 'and')
      throw this.#writer.fault('missingWord', this.#tokens.peek(), { text: this.#writer.wording.operator('and') });
    this.#tokens.take(and.length);
    return this.#value(attribute);
  }

  #between(subject: Subject, ends: [Phrase, Phrase]): Condition {
    const closing = this.#closingWordAt(0);
    if (closing) this.#tokens.take(closing.length);
    const [from, to] = this.#literals.range(subject, ...ends);
    return { kind: 'between', attribute: subject.attribute.name, from, to };
  }

  /** The 之間 that may end a range. */
  #closingWordAt(ahead: number): Found | undefined {
    const word = /[^ -~]/.test(this.#tokens.peek(ahead).text) ? this.#ahead.wordAt(ahead, 'afterValue') : undefined;
    return word?.operator === 'between' ? word : undefined;
  }

  /** One value, a range, or a list in parentheses. */
  #equality(subject: Subject, written: Phrase | undefined): Condition {
    const { attribute } = subject;
    const phrases =
      !written && this.#tokens.peek().key === '(' ? this.#list(attribute) : [written ?? this.#value(attribute)];
    const ends = phrases.length === 1 && isOrdered(attribute) && splitRange(attribute, phrases[0]!, this.#writer);
    if (ends) return this.#between(subject, ends);
    return { kind: 'equals', attribute: attribute.name, values: this.#literals.list(subject, phrases) };
  }

  #list(attribute: Attribute): Phrase[] {
    const opening = this.#tokens.take();
    const items: (Phrase & { quoted: boolean })[] = [];
    do items.push({ quoted: this.#tokens.peek().kind === 'quoted', ...this.#value(attribute) });
    while (this.#tokens.takeSign(',') || this.#takeConnective('or'));
    this.#close(opening);
    const [only] = items;
    // Where no comma has a space after it, the commas between digits part the list.
    if (items.length > 1 || only!.quoted || !only!.text.includes(',')) return items;
    if (isOrdered(attribute) && isGroupedNumber(/\d[\d,]*/.exec(only!.text)?.[0] ?? ''))
      throw this.#writer.fault('listOrNumber', only!);
    return only!.text.split(',').map((text) => ({ ...only!, text }));
  }

  /** One quoted text, or the words up to the next connective or test. */
  #value(attribute: Attribute, isText = attribute.type === 'text' || attribute.type === 'place'): Phrase {
    const tokens = this.#tokens;
    if (tokens.peek().kind === 'quoted') return tokens.take();
    const known = this.#knownTermLength(attribute);
    let length = known;
    if (length === 0 && tokens.peek().kind === 'word' && !this.#ahead.isOwnLogicAt(0)) length = 1;
    if (length === 0) throw this.#writer.fault('missingValue', tokens.peek());
    while (tokens.peek(length).kind === 'word' && !this.#endsValue(length, isText)) length++;
    // What follows a known term is free text: "fuel = diesel automatic".
    if (known > 0 && length > known && !this.#writer.all.term(attribute, tokens.phrase(length).text)) length = known;
    // So is a term after an amount: "price < 9000 toyota".
    if (isOrdered(attribute)) length = lengthBeforeTerm(tokens, length, this.#writer);
    const value = tokens.take(length);
    if (isText) this.#textEnd = tokens.peek().start;
    return value;
  }

  /** A known term is read whole, whatever operators it holds: "Model Y". */
  #knownTermLength(attribute: Attribute): number {
    if (attribute.type !== 'term') return 0;
    let length = this.#tokens.wordsAt(0, MAX_NAME_WORDS);
    while (length > 0 && !this.#writer.own.term(attribute, this.#tokens.phrase(length).text)) length--;
    return length;
  }

  #endsValue(ahead: number, isText: boolean): boolean {
    const look = this.#ahead;
    const isLogic = (['connective', 'not', 'has'] as const).some((role) => look.logicAt(ahead, role, isText));
    if (isLogic || look.testAt(ahead) || this.#closingWordAt(ahead) || this.#namedBeforeAmount(ahead)) return true;
    // "location = Berlin under 900", but not "year from 2015 up to 2018".
    const comparison = look.ownWordAt(ahead, 'comparison');
    if (!comparison || !this.#implied(ahead)) return false;
    const key = spellingKey(this.#tokens.phrase(comparison.length, ahead).text);
    return isText || !this.#writer.own.meanings('cues', key).includes('range');
  }
}
