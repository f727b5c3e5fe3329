/**
 * Tells which words are operators. The writer's own always are. Another language's may be ordinary words of theirs
 * ("Bank of America", "Model Y"), and count only where the query bears them out.
 */
import type { Attribute } from '../ontology/types.ts';
import { isOrdered } from './comparable.ts';
import { namesTerm } from './free-text.ts';
import type { Operator, Role, Spelling } from './operators.ts';
import { scriptOf } from './scripts.ts';
import type { Tokens } from './tokens.ts';
import type { Vocabulary } from './vocabulary.ts';
import { FALLBACK_LANGUAGE } from './wording.ts';
import type { Writer } from './writer.ts';

export const MAX_NAME_WORDS = 5;
const MAX_VALUE_WORDS = 8;

export interface Found {
  operator: Operator;
  /** In tokens. */
  length: number;
}

/** How a test begins. All numbers count tokens. */
export interface TestHead {
  name: number;
  /** Between the name and the comparison, or the value: a particle, or NOT. */
  gap: number;
  negated?: boolean;
  comparison: Found;
  /** Where the comparison follows the value: the value's length. */
  value?: number;
}

const found = (spelling: Spelling | undefined): Found | undefined =>
  spelling && { operator: spelling.operator, length: spelling.keys.length };

/** Accents tell words as short as these apart: e and è, ή and η. */
const isShort = (text: string): boolean => text.length <= 2;
const isCapitals = (text: string): boolean => text === text.toUpperCase() && text !== text.toLowerCase();

/** "rooms in Berlin", "fuel under 9000" and "title has" are no tests. */
function suits(attribute: Attribute, operator: Operator, next: string): boolean {
  if (operator === 'in') return !isOrdered(attribute) || /[\d([]/.test(next);
  if (/^[<>]/.test(operator)) return isOrdered(attribute);
  return operator !== 'has' || attribute.many;
}

export class Lookahead {
  readonly #tokens: Tokens;
  readonly #writer: Writer;

  constructor(tokens: Tokens, writer: Writer) {
    this.#tokens = tokens;
    this.#writer = writer;
  }

  /** A connective, NOT or HAS. `inText` says that the word before is free text, which this one may continue. */
  logicAt(ahead: number, role: 'connective' | 'not' | 'has', inText = false): Found | undefined {
    const [own] = this.#matches(ahead, role, this.#writer.own);
    if (own && !this.#isPlainWord(own, ahead)) return this.#isStrayLetter(own, ahead) ? undefined : found(own);
    if (this.#tokens.peek(ahead).kind !== 'word' || this.#isOwnLogic(ahead)) return undefined;
    return found(this.#matches(ahead, role, this.#writer.all).find((word) => this.#isBorneOut(word, ahead, inText)));
  }

  /** Whether a word here is a connective that may also be a name or a part of one, as the A of "Audi A". */
  isLetterAt(ahead: number): boolean {
    const [own] = this.#matches(ahead, 'connective', this.#writer.own);
    return own !== undefined && this.#isLetter(own) && !this.#sureConditionAt(ahead + 1);
  }

  /** Whether one of the writer's own connectives, or their NOT, stands here. */
  isOwnLogicAt(ahead: number): boolean {
    return this.#isOwnLogic(ahead) && !this.isLetterAt(ahead);
  }

  /** In any language, as nothing else could stand here. */
  wordAt(ahead: number, role: Role): Found | undefined {
    if (this.#tokens.peek(ahead).kind === 'end') return undefined;
    return found(this.#writer.lookUp((vocabulary) => this.#matches(ahead, role, vocabulary)[0]));
  }

  /** A sign, or a word that can be none of the writer's ordinary ones. */
  ownWordAt(ahead: number, role: Role): Found | undefined {
    return found(this.#matches(ahead, role, this.#writer.vocabularyFor(this.#tokens.peek(ahead).text))[0]);
  }

  /** The test that starts here, with the longest name. */
  testAt(ahead: number): TestHead | undefined {
    const tokens = this.#tokens;
    const words = tokens.peek(ahead).kind === 'quoted' ? 1 : tokens.wordsAt(ahead, MAX_NAME_WORDS);
    for (let name = words; name > 0; name--) {
      const head = this.#ownHead(ahead, name);
      if (!head) continue;
      // Dutch "is niet" begins with an English word.
      const isWord =
        tokens.peek(ahead + name).kind === 'word' && !this.#writer.own.attribute(tokens.phrase(name, ahead).text);
      const other = isWord ? this.#otherHead(ahead, name) : undefined;
      return other && other.comparison.length > head.comparison.length ? other : head;
    }
    if (this.#isOwnLogic(ahead)) return undefined;
    for (let name = words; name > 0; name--) {
      const head = this.#otherHead(ahead, name);
      if (head) return head;
    }
    return undefined;
  }

  /** The length of the longest attribute name that starts here, or 0. */
  nameAt(ahead: number): number {
    const tokens = this.#tokens;
    let length = tokens.peek(ahead).kind === 'quoted' ? 1 : tokens.wordsAt(ahead, MAX_NAME_WORDS);
    while (length > 0 && !this.#attributeAt(ahead, length)) length--;
    return length;
  }

  #matches(ahead: number, role: Role, { operators }: Vocabulary): Spelling[] {
    const first = this.#tokens.peek(ahead);
    return operators
      .startingWith(first.key)
      .filter(
        ({ role: its, text, keys }) =>
          its === role &&
          keys.every((key, index) => this.#tokens.peek(ahead + index).key === key) &&
          (!isShort(text) || text.toLowerCase() === first.text.normalize().toLowerCase() || first.kind === 'sign'),
      );
  }

  #isOwnLogic(ahead: number): boolean {
    return (['connective', 'not'] as const).some((role) =>
      this.#matches(ahead, role, this.#writer.own).some((word) => !this.#isPlainWord(word, ahead)),
    );
  }

  #isPlainWord({ keys }: Spelling, ahead: number): boolean {
    const { ontology, wording } = this.#writer;
    const plainWords = ontology.language(wording.language)?.query?.plainWords ?? [];
    return plainWords.includes(keys[0]!) && !isCapitals(this.#tokens.peek(ahead).text);
  }

  #isLetter({ text }: Spelling): boolean {
    return /^[a-z]$/i.test(text);
  }

  /** It would connect nothing: the Y of "Model Y", to someone who writes Spanish. */
  #isStrayLetter(word: Spelling, ahead: number): boolean {
    if (!this.#isLetter(word)) return false;
    const { kind, key } = this.#tokens.peek(ahead + 1);
    return (
      kind === 'end' ||
      key === ')' ||
      key === ',' ||
      this.#matches(ahead + 1, 'connective', this.#writer.own).length > 0
    );
  }

  #isBorneOut({ role, language, keys }: Spelling, ahead: number, inText: boolean): boolean {
    const writer = this.#writer;
    const next = ahead + keys.length;
    const { text } = this.#tokens.phrase(keys.length, ahead);
    if (role === 'has') {
      const length = this.nameAt(next);
      const name = this.#tokens.phrase(length, next).text;
      const names = language === FALLBACK_LANGUAGE ? writer.own : writer.vocabularyOf(language);
      return length > 0 && (writer.isOtherScript(text) || names.attribute(name) !== undefined);
    }
    if (writer.isOtherScript(text)) return true;
    const isMarked = isCapitals(text) && this.#tokens.hasLowerCase;
    if (!isShort(text) && writer.shown.has(language)) return true;
    if (isMarked && text.length >= (role === 'not' ? 4 : 3)) return true;
    const condition = this.#sureConditionAt(next);
    if (!condition || !inText) return condition !== undefined;
    const mayBeName =
      scriptOf(text) === 'latin' && (isShort(text) ? text.length === 1 || !isMarked : /^\p{Lu}\p{Ll}/u.test(text));
    return !mayBeName || writer.shown.has(language) || writer.isForeignName(condition.name, language);
  }

  /** A parenthesis, or a test of a known attribute, with or without a NOT before it. */
  #sureConditionAt(ahead: number, mayNegate = true): { name: string } | undefined {
    const tokens = this.#tokens;
    if (tokens.peek(ahead).key === '(') return { name: '' };
    const test = this.testAt(ahead);
    if (test && this.#attributeAt(ahead, test.name)) return { name: tokens.phrase(test.name, ahead).text };
    const has = this.wordAt(ahead, 'has');
    const length = has ? this.nameAt(ahead + has.length) : 0;
    if (length > 0) return { name: tokens.phrase(length, ahead + has!.length).text };
    const not = mayNegate && this.wordAt(ahead, 'not');
    return not ? this.#sureConditionAt(ahead + not.length, false) : undefined;
  }

  #attributeAt(ahead: number, length: number): Attribute | undefined {
    const { text } = this.#tokens.phrase(length, ahead);
    if (length > 1 && this.#isOwnLogic(ahead)) return undefined;
    // A name may hold a connective ("Imię i nazwisko"), but looking for one in every language would load them all.
    for (let word = 1; word < length; word++)
      if (this.#isOwnLogic(ahead + word)) return this.#writer.own.attribute(text);
    return this.#writer.findAttribute(text);
  }

  /** A name, and then a sign or one of the writer's own words. */
  #ownHead(ahead: number, name: number): TestHead | undefined {
    const { own } = this.#writer;
    const after = ahead + name;
    const gap =
      this.#matches(after, 'comparison', own).length > 0 ? 0 : (this.#matches(after, 'not', own)[0]?.keys.length ?? 0);
    const comparison = found(this.#matches(after + gap, 'comparison', own)[0]);
    if (!comparison) return undefined;
    const head = { name, gap, negated: gap > 0, comparison };
    const next = this.#tokens.peek(after + gap + comparison.length);
    const { operator } = comparison;
    // After a sign, or words that free text hardly has, an unknown name is a slip and gets its message.
    const isSurely =
      this.#tokens.peek(after + gap).kind === 'sign' ||
      next.key === '(' ||
      operator === 'contains' ||
      (operator === 'between' && /\d/.test(next.text));
    // "toyota < 9000" is a word, and then a test of the price.
    const { text } = this.#tokens.peek(ahead);
    const isWord = (): boolean =>
      /^[<>]|between/.test(operator) && !own.attribute(text) && namesTerm(text, this.#writer);
    if (name === 1 && isWord()) return undefined;
    if (name === 1 && isSurely && !this.#isOwnLogic(ahead) && !this.isParticleAt(ahead)) return head;
    const attribute = this.#attributeAt(ahead, name);
    return attribute && suits(attribute, operator, next.text) ? head : undefined;
  }

  isParticleAt(ahead: number): boolean {
    return scriptOf(this.#tokens.peek(ahead).text) !== 'latin' && this.wordAt(ahead, 'particle') !== undefined;
  }

  /** A name, and then a particle, another language's comparison, or a value and a comparison. */
  #otherHead(ahead: number, name: number): TestHead | undefined {
    const [tokens, writer] = [this.#tokens, this.#writer];
    const { text } = tokens.phrase(name, ahead);
    const fits = (word: Spelling): boolean =>
      !word.language || scriptOf(word.text) !== 'latin' || !!writer.vocabularyOf(word.language).attribute(text);
    const wordAt = (at: number, role: Role): Found | undefined =>
      tokens.peek(at).kind === 'end' ? undefined : found(this.#matches(at, role, writer.all).find(fits));
    const headWith = (head: Omit<TestHead, 'name'>): TestHead | undefined => {
      const attribute = this.#attributeAt(ahead, name);
      const next = tokens.peek(ahead + name + head.gap + head.comparison.length);
      return attribute && suits(attribute, head.comparison.operator, next.text) ? { name, ...head } : undefined;
    };

    if (this.#isOwnLogic(ahead + name)) return undefined;
    const gap = this.isParticleAt(ahead + name) ? 1 : 0;
    const start = ahead + name + gap;
    const comparison = wordAt(start, 'comparison');
    if (comparison) return headWith({ gap, comparison });
    const not = wordAt(start, 'not');
    const negated = not && wordAt(start + not.length, 'comparison');
    if (negated) return headWith({ gap: gap + not.length, negated: true, comparison: negated });

    const words = tokens.peek(start).kind === 'quoted' ? 1 : tokens.wordsAt(start, MAX_VALUE_WORDS);
    for (let value = 1; value <= words; value++) {
      const comparison = wordAt(start + value, 'afterValue');
      if (comparison) return headWith({ gap, comparison, value });
      if (this.#isOwnLogic(start + value) || this.isParticleAt(start + value)) break;
    }
    const attribute = gap > 0 && words > 0 && this.#attributeAt(ahead, name);
    const isTerm = (known: Attribute): boolean =>
      Array.from({ length: words }, (_, last) => tokens.phrase(last + 1, start).text).some((value) =>
        writer.all.term(known, value),
      );
    const isValue =
      attribute &&
      (isOrdered(attribute)
        ? /\d/.test(tokens.peek(start).text)
        : attribute.type !== 'term' || attribute.names || isTerm(attribute));
    return isValue ? { name, gap, comparison: { operator: '=', length: 0 } } : undefined;
  }
}
