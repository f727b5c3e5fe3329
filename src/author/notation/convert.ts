/** Turns DatAQs's object sets into attributes. The notation has no types, so they follow from names and constants. */

import { groupBy } from '../../common/group-by.ts';
import { DomainError, type Problem } from '../../ontology/domain-error.ts';
import { isNumeric } from '../../ontology/numeric.ts';
import { compilePattern } from '../../ontology/pattern.ts';
import { union } from '../../ontology/read-lexicon.ts';
import type { Attribute, Cardinality, Domain } from '../../ontology/types.ts';
import { essence } from '../../recognize/characters.ts';
import { writesDecimalComma } from '../../recognize/locales.ts';
import { type DataMap, toData } from '../files/data.ts';
import { attributeNameOf, capitalized, spelledOut } from '../wording.ts';
import type { Constant, DataFrame, Notation, Quoted } from './parse-notation.ts';
import { spellingsOf } from './spellings.ts';

export interface Conversion {
  attributes: DataMap;
  lexicon: DataMap;
  /** What could not be carried over. */
  warnings: Problem[];
}

interface ObjectSet {
  name: string;
  cardinality: Cardinality;
  line: number;
  frame?: DataFrame;
}

interface Converted {
  definition: Record<string, unknown>;
  words: Record<string, unknown>;
}

const keyOf = (name: string): string => essence(name).replace(/s$/, '');

export class Converter {
  readonly #file: string;
  readonly #language: string;
  readonly #warnings: Problem[] = [];

  constructor(file: string, language: string) {
    this.#file = file;
    this.#language = language;
  }

  /** `shipped` lend their types and words to the object sets that they have a namesake of. */
  convert(notation: Notation, shipped: Domain[]): Conversion {
    const sets = this.#objectSets(notation);
    const matches = (domain: Domain): number => sets.filter(({ name }) => this.#namesake(domain, name)).length;
    const [lender] = shipped.toSorted((a, b) => matches(b) - matches(a));
    const definitions = new Map<string, Converted['definition']>();
    const words = new Map<string, Converted['words']>();
    // An attribute that lies within another is settled after it.
    const isWithin = ({ name }: ObjectSet): number => +!!this.#namesake(lender, name)?.within;
    const [lent, needed] = [new Set<string>(), new Set<string>()];
    for (const set of sets.toSorted((a, b) => isWithin(a) - isWithin(b))) {
      const named = this.#namesake(lender, set.name);
      // A title or a description has no patterns.
      const found = named?.role && set.frame?.constants.length ? undefined : named;
      const needs = found?.within ?? (typeof found?.recurs === 'object' ? found.recurs.attribute : undefined);
      const namesake = found?.within && !lent.has(found.within) ? undefined : found;
      const converted = this.#attribute(set, namesake, `${lender.name}.${namesake?.name}`);
      const name = nameOf(set);
      if (converted.definition.like && name === namesake?.name) lent.add(name);
      if (namesake?.recurs && needs && converted.definition.like) needed.add(needs);
      const { max } = set.cardinality;
      const isMany = max === null || max > 1;
      const many = isMany === (converted.definition.like ? namesake?.many : false) ? undefined : isMany;
      definitions.set(name, { ...converted.definition, many, cardinality: { ...set.cardinality, max: max ?? '*' } });
      words.set(name, { name: set.name, keywords: this.#keywords(set), ...converted.words });
    }
    // Only the kind of offer tells a rent from a sale price.
    for (const name of needed)
      definitions.set(name, { like: `${lender.name}.${name}`, cardinality: definitions.get(name)?.cardinality });
    const names = [...new Set([...sets.map(nameOf), ...needed])];
    const inOrder = (byName: Map<string, unknown>): DataMap =>
      toData(
        Object.fromEntries(
          names.map((name) => [name, needed.has(name) && byName === words ? undefined : byName.get(name)]),
        ),
      ) as DataMap;
    return {
      attributes: inOrder(definitions),
      lexicon: { name: notation.primary, keywords: keywordsOf(notation.primary), attributes: inOrder(words) },
      warnings: this.#warnings,
    };
  }

  /** Those that a chain of relationships joins to the primary one, with how often a record has each. */
  #objectSets({ primary, relationships, frames }: Notation): ObjectSet[] {
    const root: ObjectSet = { name: primary, cardinality: { min: 1, average: 1, max: 1 }, line: 1 };
    const sets = new Map([[essence(primary), root]]);
    const sides = groupBy(
      relationships.flatMap(([a, b]) => [
        [a, b],
        [b, a],
      ]),
      ([near]) => essence(near.name),
    );
    for (const [key, owner] of sets) {
      for (const [{ constraint }, { name, line }] of sides.get(key) ?? []) {
        if (!sets.has(essence(name)))
          sets.set(essence(name), { name, line, cardinality: product(owner.cardinality, constraint) });
      }
    }
    const setOf = (name: string, line: number): ObjectSet =>
      sets.get(essence(name)) ?? this.#fail(line, `no relationship joins ${name} to ${primary}`);
    for (const [{ name, line }] of relationships) setOf(name, line);
    for (const [name, frame] of frames) {
      const set = setOf(name, frame.line);
      if (set.frame) this.#fail(frame.line, `${name} has a data frame already`);
      set.frame = frame;
    }
    if (root.frame) this.#warn(root.frame.line, `the data frame of ${primary} is left out, since that is the record`);
    // An object set that only joins others has no values of its own.
    const hasValues = (set: ObjectSet): boolean => !!set.frame || sides.get(essence(set.name))?.length === 1;
    const lexical = [...sets.values()].filter((set) => set !== root && hasValues(set));
    return lexical.length > 0 ? lexical : this.#fail(1, `${primary} has no relationship, such as "has Price"`);
  }

  #namesake(domain: Domain, name: string): Attribute | undefined {
    const names = (attribute: Attribute): string[] => [
      attribute.name,
      domain.lexicon(this.#language)?.attributes[attribute.name]?.name ?? '',
    ];
    return domain.attributes.find((one) => names(one).some((known) => keyOf(known) === keyOf(name)));
  }

  #attribute({ name, frame, line }: ObjectSet, namesake: Attribute | undefined, like: string): Converted {
    const constants = frame?.constants ?? [];
    for (const pattern of constants.flatMap(patternsOf)) this.#check(pattern);
    if (constants.length === 0) {
      if (!namesake) this.#warn(line, `${name} has no constants, so it is text that only a label can find`);
      return { definition: namesake ? { like } : { type: 'text' }, words: {} };
    }
    const lists = constants.map(({ extract, context, substitute }) =>
      context || substitute.length > 0 ? undefined : spellingsOf(extract.text),
    );
    const isWords = (!namesake || !isNumeric(namesake)) && lists.every((list) => list && /\p{L}/u.test(list.join('')));
    if (isWords) return termsOf(lists as string[][], namesake, like);
    const isTyped = namesake !== undefined && namesake.type !== 'term';
    const isNumber = isTyped ? isNumeric(namesake) : constants.every(({ extract }) => DIGITS.test(extract.text));
    const frames = constants.map((constant) => this.#frame(constant, isNumber, frame!.ignoreCase));
    return { definition: isTyped ? { like } : { type: isNumber ? 'number' : 'text' }, words: { frames } };
  }

  #frame({ extract, context, substitute }: Constant, isNumber: boolean, ignoreCase: boolean): unknown {
    const rewrites = new Map<string, string>();
    const grouping = writesDecimalComma(this.#language) ? '[^\\d,]' : '[^\\d.]';
    const steps = substitute.map(([pattern, replacement]) => [pattern.text, replacement]);
    for (const [pattern, replacement] of isNumber && !/^(\\[bd]|\{\d\}|\d)+$/.test(extract.text)
      ? [...steps, [grouping, '']]
      : steps) {
      // The patterns are keys of a map, in which numbers would lose their order.
      let key = /^\d*$/.test(pattern) ? `(?:${pattern})` : pattern;
      while (rewrites.has(key)) key = `(?:${key})`;
      rewrites.set(key, replacement);
    }
    return {
      context: context?.text,
      extract: withoutGroups(extract.text),
      substitute: rewrites.size > 0 ? Object.fromEntries(rewrites) : undefined,
      ignoreCase: ignoreCase ? undefined : false,
    };
  }

  #keywords({ name, frame }: ObjectSet): string[] {
    const words = (frame?.keywords ?? []).flatMap((keyword) => {
      this.#check(keyword);
      const spellings = spellingsOf(keyword.text);
      if (!spellings)
        this.#warn(keyword.line, `the keyword "${keyword.text}" is left out, since it is no list of words`);
      return spellings ?? [];
    });
    return [...new Set([spelledOut(name).toLowerCase(), ...words])];
  }

  #check({ text, line }: Quoted): void {
    try {
      compilePattern(text, { ignoreCase: true, trusted: false });
    } catch (error) {
      this.#fail(
        line,
        `${(error as Error).message} (patterns use RE2's syntax, with no look-around or back-references)`,
      );
    }
  }

  #warn(line: number, cause: string): void {
    this.#warnings.push({ file: this.#file, line, cause });
  }

  #fail(line: number, cause: string): never {
    throw new DomainError({ file: this.#file, line, cause });
  }
}

const DIGITS = /^(?:\\[bd]|\[[\d,-]+\]|\{[\d,]+\}|[\d,()|?*+])+$/;

/** A short stem would begin other words: "Car*" finds careers. */
const keywordsOf = (primary: string): string[] =>
  /^[a-z]{1,4}$/i.test(primary) ? [primary, `${primary}s`] : [`${primary}*`];

const nameOf = ({ name }: ObjectSet): string => attributeNameOf(spelledOut(name));

const patternsOf = ({ extract, context, substitute }: Constant): Quoted[] =>
  [extract, context ?? [], substitute.map(([pattern]) => pattern)].flat();

/** DatAQs extracts the whole match, where a frame would take the first group. */
const withoutGroups = (pattern: string): string =>
  pattern.replace(/\\.|\[(?:\\.|[^\]\\])*\]|\((?!\?)/g, (token) => (token === '(' ? '(?:' : token));

function product(a: Cardinality, b: Cardinality): Cardinality {
  const max = a.max === null || b.max === null ? null : a.max * b.max;
  const average = b.average === undefined ? undefined : Number(((a.average ?? a.max ?? a.min) * b.average).toFixed(6));
  return { min: a.min * b.min, average, max };
}

/** Each constant is a term. A namesake that has them all, or most of the names, lends its others too. */
function termsOf(constants: string[][], namesake: Attribute | undefined, like: string): Converted {
  const known = new Map(namesake?.terms.map(({ id }) => [essence(id), id]));
  const knownId = (spellings: string[]): string | undefined =>
    spellings.map((one) => known.get(essence(one))).find(Boolean);
  const terms = new Map<string, string[]>();
  for (const spellings of constants) {
    const id =
      knownId(spellings) ?? (namesake?.names ? spellings[0].split(' ').map(capitalized).join(' ') : spellings[0]);
    terms.set(id, [...(terms.get(id) ?? (namesake?.names ? [id] : [])), ...spellings]);
  }
  const words = { terms: Object.fromEntries(terms) };
  const knownCount = constants.filter(knownId).length;
  if (knownCount === constants.length) return { definition: { like }, words };
  if (namesake?.names && !namesake.within && knownCount > constants.length / 2)
    return {
      definition: {
        like,
        terms: union(
          [...terms.keys()],
          namesake.terms.map(({ id }) => id),
        ),
      },
      words,
    };
  return { definition: { type: 'term', names: namesake?.names || undefined, terms: [...terms.keys()] }, words };
}
