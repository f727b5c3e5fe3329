import { memoize } from '../ontology/memoize.ts';
import { type Attribute, type Domain, type Language, NEUTRAL_LANGUAGE, type Ontology } from '../ontology/types.ts';
import { foldName } from './comparable.ts';
import { LISTING_ATTRIBUTES, searchableAttributes } from './syntax.ts';

type Spellings = Partial<Record<string, string[]>>;
export type WordKind = 'multipliers' | 'currencies' | 'units' | 'periods' | 'durations' | 'cues';

export const spellingKey = (spelling: string): string => foldName(spelling).replace(/\*$|\.(?!\d)/g, '');

/** From each spelling to its meanings, in the order given. */
function invert(tables: Spellings[]): Map<string, string[]> {
  const meanings = new Map<string, string[]>();
  for (const [meaning, spellings] of tables.flatMap((table) => Object.entries(table))) {
    for (const key of spellings!.map(spellingKey)) meanings.set(key, [...(meanings.get(key) ?? []), meaning]);
  }
  return meanings;
}

const ownNames = (ids: string[]): Spellings => Object.fromEntries(ids.map((id) => [id, [id]]));

/** The words of some languages for a domain's attributes and values. */
export class Vocabulary {
  readonly #ontology: Ontology;
  readonly #domain: Domain;
  readonly #languages: string[];

  constructor(ontology: Ontology, domain: Domain, languages: string[]) {
    this.#ontology = ontology;
    this.#domain = domain;
    this.#languages = languages;
  }

  /** The user's language and the common ones, then all: most queries never need the rest to be loaded. */
  static tiers(ontology: Ontology, domain: Domain, language: string): Vocabulary[] {
    const first = [...new Set([language, NEUTRAL_LANGUAGE, 'en'])];
    const all = [...new Set([...first, ...ontology.languages, ...domain.languages])];
    return [first, all].map((languages) => new Vocabulary(ontology, domain, languages));
  }

  attribute(spelling: string): Attribute | undefined {
    const name = this.#table('attributes').get(spellingKey(spelling))?.[0];
    return searchableAttributes(this.#domain).find((attribute) => attribute.name === name);
  }

  term(attribute: Attribute, spelling: string): string | undefined {
    return this.#table(`terms:${attribute.name}`).get(spellingKey(spelling))?.[0];
  }

  /** All that a key from `spellingKey` may mean. */
  meanings(kind: WordKind, key: string): string[] {
    return this.#table(kind).get(key) ?? [];
  }

  readonly #table = memoize((kind: string) => invert(this.#spellings(kind)));

  #spellings(kind: string): Spellings[] {
    const attributes = searchableAttributes(this.#domain);
    const lexicons = (): ReturnType<Domain['lexicon']>[] => this.#languages.map((tag) => this.#domain.lexicon(tag));
    if (kind === 'attributes') {
      const words = lexicons().flatMap((lexicon) => Object.entries(lexicon?.attributes ?? {}));
      return [
        ownNames(attributes.map(({ name }) => name)),
        // Records print what a location resolves to as `place`.
        ...attributes.filter(({ type }) => type === 'place').map(({ name }) => ({ [name]: ['place'] })),
        ...words.map(([attribute, { name }]) => ({ [attribute]: name ? [name] : [] })),
        ...words.map(([attribute, { keywords }]) => ({ [attribute]: keywords })),
      ];
    }
    const attribute = attributes.find(({ name }) => kind === `terms:${name}`);
    if (attribute === LISTING_ATTRIBUTES.country)
      return this.#displayNames('region', Object.keys(this.#ontology.countries));
    if (attribute === LISTING_ATTRIBUTES.language) {
      const tags = Object.values(this.#ontology.countries).flatMap(({ languages }) => languages);
      return this.#displayNames('language', [...new Set([...tags, 'zh', 'zh-Hans', 'zh-Hant'])]);
    }
    if (attribute) {
      const spelled = lexicons().map((lexicon) => lexicon?.attributes[attribute.name]?.terms ?? {});
      return [ownNames(attribute.terms.map(({ id }) => id)), ...spelled];
    }
    const ids = { units: this.#ontology.units, currencies: { EUR: 1, ...this.#ontology.rates } }[kind] ?? {};
    const spelled = this.#languages.map(
      (tag) => this.#ontology.language(tag)?.[kind as keyof Language & WordKind] ?? {},
    );
    return [ownNames(Object.keys(ids)), ...spelled];
  }

  #displayNames(type: 'region' | 'language', codes: string[]): Spellings[] {
    const locales = this.#languages.filter((tag) => tag !== NEUTRAL_LANGUAGE);
    const styled = locales.flatMap((locale) =>
      (['long', 'short'] as const).map((style) => new Intl.DisplayNames(locale, { type, style })),
    );
    return [ownNames(codes), Object.fromEntries(codes.map((code) => [code, styled.map((names) => names.of(code)!)]))];
  }
}
