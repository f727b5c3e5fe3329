import { memoize } from '../common/memoize.ts';
import {
  type Attribute,
  type AttributeWords,
  type Domain,
  NEUTRAL_LANGUAGE,
  type Ontology,
  PERIODS,
} from '../ontology/types.ts';
import { monthNames } from '../recognize/locales.ts';
import { foldName } from './comparable.ts';
import { OperatorTable } from './operators.ts';
import { nearest } from './query-error.ts';
import { LISTING_ATTRIBUTES, searchableAttributes } from './syntax.ts';
import { Wording } from './wording.ts';

type Spellings = Partial<Record<string, string[]>>;
type LanguageKind = 'numbers' | 'multipliers' | 'currencies' | 'units' | 'periods' | 'durations' | 'cues';
export type WordKind = LanguageKind | 'months' | `counters:${string}`;

/** The most letters that inflection adds to a stem. */
const MAX_ENDING = 3;

export const spellingKey = (spelling: string): string => foldName(spelling).replace(/\*$|\.(?!\d)/g, '');

/** From each spelling to its meanings, in the order given. A stem also stands under its key and a star. */
function invert(tables: Spellings[]): Map<string, string[]> {
  const meanings = new Map<string, string[]>();
  const add = (key: string, meaning: string): unknown => meanings.set(key, [...(meanings.get(key) ?? []), meaning]);
  for (const [meaning, spellings] of tables.flatMap((table) => Object.entries(table))) {
    for (const spelling of spellings!) {
      const key = spellingKey(spelling);
      add(key, meaning);
      if (spelling.endsWith('*')) add(`${key}*`, meaning);
    }
  }
  return meanings;
}

const ownNames = (ids: string[]): Spellings => Object.fromEntries(ids.map((id) => [id, [id]]));
const asSpellings = (names: Record<string, string> = {}): Spellings =>
  Object.fromEntries(Object.entries(names).map(([id, name]) => [id, [name]]));

const known = new WeakMap<Domain, (languages: string) => Vocabulary>();

/** The words of some languages for a domain's attributes and values. Each kind is indexed on first use. */
export class Vocabulary {
  readonly #ontology: Ontology;
  readonly #domain: Domain;
  readonly #languages: string[];
  #operators: OperatorTable | undefined;

  private constructor(ontology: Ontology, domain: Domain, languages: string[]) {
    this.#ontology = ontology;
    this.#domain = domain;
    this.#languages = languages;
  }

  static of(ontology: Ontology, domain: Domain, languages: string[]): Vocabulary {
    if (!known.has(domain))
      known.set(
        domain,
        memoize((tags) => new Vocabulary(ontology, domain, tags.split(' ').filter(Boolean))),
      );
    const present = languages.filter((tag) => ontology.languages.includes(tag) || domain.languages.includes(tag));
    return known.get(domain)!([...new Set(present)].join(' '));
  }

  get operators(): OperatorTable {
    this.#operators ??= new OperatorTable(this.#ontology, this.#languages);
    return this.#operators;
  }

  attribute(spelling: string): Attribute | undefined {
    const [name] = this.#table('attributes').get(spellingKey(spelling)) ?? [];
    return name ? searchableAttributes(this.#domain).find((attribute) => attribute.name === name) : undefined;
  }

  /** Every way to call each attribute. */
  attributeSpellings(): string[] {
    return this.#spellings('attributes').flatMap((table) => Object.values(table).flat() as string[]);
  }

  /** The term that a spelling is most likely a slip for. */
  nearestTerm(attribute: Attribute, spelling: string): string | undefined {
    const table = this.#table(`terms:${attribute.name}`);
    return table.get(nearest(spelling, table.keys(), String) ?? '')?.[0];
  }

  term(attribute: Attribute, spelling: string): string | undefined {
    const lastWord = spelling.slice(spelling.lastIndexOf(' ') + 1);
    return this.#find(`terms:${attribute.name}`, spellingKey(spelling), lastWord.length - 1)[0];
  }

  /** All that a key from `spellingKey` may mean. */
  meanings(kind: WordKind, key: string): string[] {
    return this.#find(kind, key, MAX_ENDING);
  }

  #find(kind: string, key: string, maxEnding: number): string[] {
    const table = this.#table(kind);
    let found = table.get(key);
    for (let ending = 1; !found && ending <= Math.min(maxEnding, MAX_ENDING); ending++)
      found = table.get(`${key.slice(0, -ending)}*`);
    return found ?? [];
  }

  readonly #table = memoize((kind: string) => invert(this.#spellings(kind)));

  #spellings(kind: string): Spellings[] {
    const [family, name] = kind.split(':');
    const attribute = searchableAttributes(this.#domain).find((candidate) => candidate.name === name)!;
    if (family === 'attributes') return this.#attributeNames();
    if (family === 'terms') return this.#terms(attribute);
    if (family === 'months') return this.#languages.map(monthNames);
    const languages = this.#languages.map((tag) => this.#ontology.language(tag));
    if (family === 'counters') {
      // "3 rooms", "2015年" and "80 years" are plain numbers.
      const words = this.#words(attribute).flatMap(({ counters, keywords }) => [...counters, ...keywords]);
      return [{ count: [...words, ...languages.flatMap((language) => language?.durations.year ?? [])] }];
    }
    const spelled = languages.map((language) => language?.[kind as LanguageKind] ?? {});
    if (family === 'currencies') return [ownNames(['EUR', ...Object.keys(this.#ontology.rates)]), ...spelled];
    if (family === 'multipliers')
      return [...spelled, ...languages.map((language) => language?.query?.multipliers ?? {})];
    if (family === 'units') {
      const shown = languages.map((language) => language?.query?.units ?? {});
      return [ownNames(Object.keys(this.#ontology.units)), ...shown, ...spelled];
    }
    if (family !== 'durations') return spelled;
    const shown = this.#locales().map((tag) => {
      const wording = new Wording(this.#ontology, this.#domain, tag);
      return Object.fromEntries(PERIODS.map((period) => [period, [wording.periodName(period)]]));
    });
    return [...shown, ...spelled];
  }

  #attributeNames(): Spellings[] {
    const attributes = searchableAttributes(this.#domain);
    const words = this.#languages.map((tag) => Object.entries(this.#domain.lexicon(tag)?.attributes ?? {}));
    return [
      ownNames(attributes.map(({ name }) => name)),
      // Records print what a location resolves to as `place`.
      ...attributes.filter(({ type }) => type === 'place').map(({ name }) => ({ [name]: ['place'] })),
      ...this.#languages.flatMap((tag, index) => [
        Object.fromEntries(words[index]!.map(([attribute, { name }]) => [attribute, name ? [name] : []])),
        this.#ontology.language(tag)?.query?.attributes ?? {},
      ]),
      ...words.flat().map(([attribute, { keywords }]) => ({ [attribute]: keywords })),
    ];
  }

  #terms(attribute: Attribute): Spellings[] {
    const { countries } = this.#ontology;
    if (attribute === LISTING_ATTRIBUTES.country) return this.#displayNames('region', Object.keys(countries));
    if (attribute === LISTING_ATTRIBUTES.language) {
      const tags = Object.values(countries).flatMap(({ languages }) => languages);
      return this.#displayNames('language', [...new Set([...tags, 'zh', 'zh-Hans', 'zh-Hant'])]);
    }
    const spelled =
      attribute === LISTING_ATTRIBUTES.status
        ? this.#languages.map((tag) => this.#ontology.language(tag)?.query?.terms ?? {})
        : this.#words(attribute).flatMap(({ labels, terms }) => [asSpellings(labels), terms]);
    return [ownNames(attribute.terms.map(({ id }) => id)), ...spelled];
  }

  #words({ name }: Attribute): AttributeWords[] {
    return this.#languages.flatMap((tag) => this.#domain.lexicon(tag)?.attributes[name] ?? []);
  }

  #locales(): string[] {
    return this.#languages.filter((tag) => tag !== NEUTRAL_LANGUAGE);
  }

  #displayNames(type: 'region' | 'language', codes: string[]): Spellings[] {
    const styled = this.#locales().flatMap((locale) =>
      (['long', 'short'] as const).map((style) => new Intl.DisplayNames(locale, { type, style })),
    );
    return [
      ownNames(codes),
      ...styled.map((names) => Object.fromEntries(codes.map((code) => [code, [names.of(code)!]]))),
    ];
  }
}
