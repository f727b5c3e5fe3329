import { isDeepStrictEqual } from 'node:util';
import type { Attribute } from '../ontology/types.ts';
import { literalText } from './literal-text.ts';
import { parseQuery } from './parse-query.ts';
import { QueryError } from './query-error.ts';
import { type Condition, type Literal, type Query, searchableAttributes, type Test } from './syntax.ts';
import { Wording } from './wording.ts';

type Subject = Pick<Query, 'ontology' | 'domain'>;
type Leaf = Exclude<Condition, { kind: 'not' | 'and' | 'or' | 'xor' }>;

/** How a name or a value is written. An id means the same in every language. */
type Form = 'bare' | 'quoted' | 'id';
type Style = [name: Form, value: Form];

/** From the most readable to the safest. */
const STYLES: Style[] = [
  ['bare', 'bare'],
  ['bare', 'quoted'],
  ['quoted', 'bare'],
  ['quoted', 'quoted'],
  ['bare', 'id'],
  ['id', 'quoted'],
  ['id', 'id'],
];

const quoted = (text: string): string => `"${text.replace(/["\\]/g, '\\$&')}"`;

/** Whether a word needs quotes depends on every rule of the parser, so the parser is asked. */
class Printer {
  readonly #subject: Subject;
  readonly #wording: Wording;
  #styles = STYLES;

  constructor(subject: Subject, language: string) {
    this.#subject = subject;
    this.#wording = new Wording(subject.ontology, subject.domain, language);
  }

  print(condition: Condition): string {
    const readable = this.#condition(condition);
    if (this.#means(readable, condition)) return readable;
    // Each part is right alone, but words of two parts ran together.
    this.#styles = STYLES.filter((style) => !style.includes('bare'));
    const careful = this.#condition(condition);
    return this.#means(careful, condition) ? careful : readable;
  }

  literal(literal: Literal, attribute: Attribute): string {
    const test: Test = { kind: 'equals', attribute: attribute.name, values: [literal] };
    const texts = (['bare', 'quoted', 'id'] as const).map((form) => this.#value(literal, attribute, form));
    return texts.find((text) => this.#means(`${quoted(attribute.name)} = ${text}`, test)) ?? texts[1]!;
  }

  #read(text: string): Condition | undefined {
    const { ontology, domain } = this.#subject;
    try {
      return parseQuery({ ...ontology, domains: [domain] }, domain.name, text, { language: this.#wording.language })
        .condition;
    } catch (error) {
      if (error instanceof QueryError) return undefined;
      throw error;
    }
  }

  #means(text: string, condition: Condition): boolean {
    return isDeepStrictEqual(this.#read(text), condition);
  }

  #condition(condition: Condition, isOperand = false): string {
    if ('operands' in condition) {
      const [first] = condition.operands;
      // A word that was expanded to the terms that it names is printed as it was typed.
      if (condition.kind === 'or' && first?.kind === 'search' && this.#means(first.text, condition)) return first.text;
      const operands = condition.operands.map((operand) => this.#condition(operand, true));
      const text = operands.join(` ${this.#wording.operator(condition.kind)} `);
      return isOperand ? `(${text})` : text;
    }
    if (condition.kind !== 'not') return this.#leaf(condition, '=');
    if (condition.operand.kind === 'equals') return this.#leaf(condition.operand, '!=');
    return `${this.#wording.operator('not')} ${this.#condition(condition.operand, true)}`;
  }

  #leaf(leaf: Leaf, equality: '=' | '!='): string {
    if (leaf.kind === 'search')
      return this.#styles === STYLES && this.#means(leaf.text, leaf) ? leaf.text : quoted(leaf.text);
    const attribute = searchableAttributes(this.#subject.domain).find(({ name }) => name === leaf.attribute)!;
    const meant: Condition = equality === '=' ? leaf : { kind: 'not', operand: leaf };
    // A place brings the name that it is stored under with it.
    const isPlacePair = leaf.kind === 'equals' && attribute.type === 'place' && leaf.values.length === 2;
    const forms = isPlacePair ? [{ ...leaf, values: leaf.values.slice(0, 1) }, leaf] : [leaf];
    const texts = forms.flatMap((form) => this.#styles.map((style) => this.#test(form, attribute, equality, style)));
    return texts.find((text) => this.#means(text, meant)) ?? this.#test(leaf, attribute, equality, ['bare', 'quoted']);
  }

  #test(test: Exclude<Leaf, { kind: 'search' }>, attribute: Attribute, equality: '=' | '!=', style: Style): string {
    const wording = this.#wording;
    const shown = style[0] === 'id' ? attribute.name : wording.attributeName(attribute);
    const name = style[0] === 'bare' ? shown : quoted(shown);
    const value = (literal: Literal): string => this.#value(literal, attribute, style[1]);
    switch (test.kind) {
      case 'has':
        return `${wording.operator('has')} ${name}`;
      case 'contains':
        return `${name} ${wording.operator('contains')} ${quoted(test.text)}`;
      case 'compare':
        return `${name} ${wording.operator(test.operator)} ${value(test.value)}`;
      case 'between':
        return `${name} = ${value(test.from)} – ${value(test.to)}`;
      case 'equals': {
        const list = test.values.map(value).join(', ');
        return `${name} ${wording.operator(equality)} ${test.values.length > 1 ? `(${list})` : list}`;
      }
    }
  }

  #value(literal: Literal, attribute: Attribute, form: Form): string {
    const text = literalText(literal, attribute, this.#wording);
    if (literal.kind !== 'term' && literal.kind !== 'text')
      return attribute.ownType && form !== 'bare' ? quoted(text) : text;
    if (form === 'id') return quoted(literal.value);
    return form === 'bare' && (literal.kind === 'term' || !text.includes(' ')) ? text : quoted(text);
  }
}

/** The query's condition as infix text, which `parseQuery` reads back, in that language, to the same tree. */
export function printQuery(query: Subject & Pick<Query, 'condition'>, language = 'en'): string {
  return query.condition ? new Printer(query, language).print(query.condition) : '';
}

/** One value as it can be typed after a comparison, in quotes where it needs them. */
export function printLiteral(literal: Literal, attribute: Attribute, query: Subject, language = 'en'): string {
  return new Printer(query, language).literal(literal, attribute);
}
