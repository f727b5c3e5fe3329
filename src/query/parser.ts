/**
 * A recursive-descent parser. Which words are operators, attributes and values depends on the domain and the language,
 * and a value ends where the next test begins: a generated parser's fixed tokens would fit neither.
 */
import type { Attribute } from '../ontology/types.ts';
import { foldText, isOrdered } from './comparable.ts';
import type { LiteralReader } from './literal-reader.ts';
import type { Operator } from './operators.ts';
import { type Phrase, QueryError } from './query-error.ts';
import { isGroupedNumber } from './read-amount.ts';
import type { Condition, Connective } from './syntax.ts';
import type { Tokens } from './tokens.ts';

export const MAX_NESTING = 50;
const MAX_NAME_WORDS = 4;

/** Loosest first. */
const CONNECTIVES: Connective[] = ['or', 'xor', 'and'];
const LOGIC: (Operator | undefined)[] = [...CONNECTIVES, 'not'];

const negated = (operand: Condition): Condition => ({ kind: 'not', operand });

export class Parser {
  readonly #tokens: Tokens;
  readonly #literals: LiteralReader;
  #nesting = 0;

  constructor(tokens: Tokens, literals: LiteralReader) {
    this.#tokens = tokens;
    this.#literals = literals;
  }

  parse(): Condition | undefined {
    if (this.#tokens.peek().kind === 'end') return undefined;
    const condition = this.#connected(0);
    const rest = this.#tokens.peek();
    if (rest.kind === 'end') return condition;
    if (rest.key === ')') throw new QueryError('This parenthesis was never opened.', rest);
    const hint = rest.key === ',' ? 'For a list, write: attribute in (a, b).' : 'Put text with signs in quotes.';
    throw new QueryError(`"${rest.text}" cannot stand here. ${hint}`, rest);
  }

  #connected(level: number): Condition {
    const kind = CONNECTIVES[level];
    if (!kind) return this.#operand();
    const operands = [this.#connected(level + 1)];
    // Conditions side by side must all hold.
    while (this.#tokens.takeOperator(kind) || (kind === 'and' && this.#operandFollows())) {
      operands.push(this.#connected(level + 1));
    }
    return operands.length === 1 ? operands[0]! : { kind, operands };
  }

  #operandFollows(): boolean {
    const { kind, key } = this.#tokens.peek();
    const operator = this.#tokens.operatorAt()?.operator;
    if (LOGIC.includes(operator)) return operator === 'not';
    return kind === 'word' || kind === 'quoted' || key === '(';
  }

  #operand(): Condition {
    const tokens = this.#tokens;
    const first = tokens.peek();
    if (!this.#operandFollows()) throw this.#expected('A condition');
    if (tokens.takeOperator('not')) return this.#nested(first, () => negated(this.#operand()));
    if (tokens.takeSign('(')) {
      const inner = this.#nested(first, () => this.#connected(0));
      if (tokens.peek().kind === 'end') throw new QueryError('This parenthesis is never closed.', first);
      if (!tokens.takeSign(')')) throw this.#expected('A closing parenthesis');
      return inner;
    }
    if (tokens.takeOperator('has')) return { kind: 'has', attribute: this.#attributeAfterHas().name };
    const nameLength = this.#testAt(0);
    if (nameLength) return this.#test(this.#literals.attribute(tokens.take(nameLength)));
    return this.#freeText();
  }

  #nested(at: Phrase, parse: () => Condition): Condition {
    if (++this.#nesting > MAX_NESTING) throw new QueryError(`A query may nest ${MAX_NESTING} levels deep at most.`, at);
    const condition = parse();
    this.#nesting--;
    return condition;
  }

  #attributeAfterHas(): Attribute {
    const words = Math.min(this.#valueLength(), MAX_NAME_WORDS);
    if (words === 0) throw this.#expected('An attribute');
    let length = words;
    while (length > 1 && !this.#literals.findAttribute(this.#tokens.phrase(length).text)) length--;
    return this.#literals.attribute(this.#tokens.take(length));
  }

  #freeText(): Condition {
    const { kind } = this.#tokens.peek();
    const phrase = this.#tokens.take();
    if (foldText(phrase.text) === '') throw new QueryError('There is no text to search for here.', phrase);
    // "year 2015" and "make:Kia" are slips that would quietly find nothing.
    const name = phrase.text.split(':')[0]!;
    if (kind === 'word' && this.#literals.isAttributeName(name)) {
      throw new QueryError(`Compare it, as in "${name} = …", or put it in quotes to search for the word.`, phrase);
    }
    return { kind: 'search', text: phrase.text };
  }

  /** Where a test starts `ahead` tokens on, the number of words in its attribute's name. Otherwise 0. */
  #testAt(ahead: number): number {
    const tokens = this.#tokens;
    const words: string[] = [];
    while (words.length < MAX_NAME_WORDS) {
      const word = tokens.peek(ahead + words.length);
      const isWord = word.kind === 'word' && !LOGIC.includes(tokens.operatorAt(ahead + words.length)?.operator);
      if (!isWord && !(word.kind === 'quoted' && words.length === 0)) break;
      words.push(word.text);
      let after = ahead + words.length;
      let found = tokens.operatorAt(after);
      if (found?.operator === 'not') {
        after += found.length;
        found = tokens.operatorAt(after);
      }
      if (!found || LOGIC.includes(found.operator)) continue;
      const next = tokens.peek(after + found.length);
      // After a sign, or words that free text hardly has, an unknown name is a slip and gets its message.
      const isSurely =
        tokens.peek(after).kind === 'sign' || next.key === '(' || ['contains', 'between'].includes(found.operator);
      if (words.length === 1 && isSurely) return 1;
      const attribute = this.#literals.findAttribute(words.join(' '));
      if (attribute && (found.operator !== 'has' || attribute.many)) return words.length;
    }
    return 0;
  }

  #test(attribute: Attribute): Condition {
    if (this.#tokens.takeOperator('not')) return negated(this.#test(attribute));
    const { operator, length } = this.#tokens.operatorAt()!;
    const at = this.#tokens.take(length);
    const { name } = attribute;
    if (operator === '!=') return negated(this.#equality(attribute));
    // "features contains abs" asks for a member of the list.
    const isMembership = operator === 'has' || (operator === 'contains' && attribute.many && attribute.type === 'term');
    if (operator === '=' || operator === 'in' || isMembership) return this.#equality(attribute);
    if (isOrdered(attribute) === (operator === 'contains')) {
      const choices = isOrdered(attribute) ? '=, <, > or between' : '=, !=, in or contains';
      throw new QueryError(`"${at.text}" does not apply to ${name}. Use ${choices}.`, at);
    }
    const value = this.#value();
    if (operator === 'contains') return { kind: 'contains', attribute: name, text: value.text };
    if (operator === 'between') {
      const ends = this.#literals.splitRange(attribute, value);
      if (!ends && !this.#tokens.takeOperator('and')) throw this.#expected('"and"');
      return this.#between(attribute, ends ?? [value, this.#value()]);
    }
    return {
      kind: 'compare',
      attribute: name,
      operator: operator as '<',
      value: this.#literals.value(attribute, value),
    };
  }

  #between(attribute: Attribute, ends: [Phrase, Phrase]): Condition {
    const [from, to] = this.#literals.range(attribute, ...ends);
    return { kind: 'between', attribute: attribute.name, from, to };
  }

  /** One value, a range, or a list in parentheses. */
  #equality(attribute: Attribute): Condition {
    const phrases = this.#tokens.takeSign('(') ? this.#list(attribute) : [this.#value()];
    const ends = phrases.length === 1 && isOrdered(attribute) && this.#literals.splitRange(attribute, phrases[0]!);
    if (ends) return this.#between(attribute, ends);
    const values = phrases.flatMap((phrase) => this.#literals.equivalents(attribute, phrase));
    return { kind: 'equals', attribute: attribute.name, values };
  }

  #list(attribute: Attribute): Phrase[] {
    const items: (Phrase & { quoted: boolean })[] = [];
    do items.push({ quoted: this.#tokens.peek().kind === 'quoted', ...this.#value() });
    while (this.#tokens.takeSign(','));
    if (!this.#tokens.takeSign(')')) throw this.#expected('A comma or a closing parenthesis');
    const [only] = items;
    // Where no comma has a space after it, the commas between digits part the list.
    if (items.length > 1 || only!.quoted || !only!.text.includes(',')) return items;
    if (isOrdered(attribute) && isGroupedNumber(/\d[\d,]*/.exec(only!.text)?.[0] ?? '')) {
      throw new QueryError('Is this one number or several? Put a space after each comma of a list.', only!);
    }
    return only!.text.split(',').map((text) => ({ ...only!, text }));
  }

  #value(): Phrase {
    const length = this.#valueLength();
    if (length === 0) throw this.#expected('A value');
    return this.#tokens.take(length);
  }

  /** A value is one quoted text, or the words up to the next connective or test. */
  #valueLength(): number {
    const tokens = this.#tokens;
    if (tokens.peek().kind === 'quoted') return 1;
    let length = 0;
    for (; tokens.peek(length).kind === 'word'; length++) {
      const operator = tokens.operatorAt(length)?.operator;
      if (LOGIC.includes(operator) || (length > 0 && (operator === 'has' || this.#testAt(length)))) break;
    }
    return length;
  }

  #expected(what: string): QueryError {
    const token = this.#tokens.peek();
    return new QueryError(
      `${what} is missing ${token.kind === 'end' ? 'at the end' : `before "${token.text}"`}.`,
      token,
    );
  }
}
