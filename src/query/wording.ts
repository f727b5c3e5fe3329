import { memoize } from '../common/memoize.ts';
import type { Operator, QueryMessage, QueryWords } from '../ontology/query-words.ts';
import {
  type Attribute,
  type AttributeWords,
  type Domain,
  NEUTRAL_LANGUAGE,
  type Ontology,
  type Period,
} from '../ontology/types.ts';
import { SIGNS } from './operators.ts';
import { LISTING_ATTRIBUTES, searchableAttributes } from './syntax.ts';

export const FALLBACK_LANGUAGE = 'en';

const isWhole = (spelling: string): boolean => !spelling.includes('*');
const own = <Value>(table: Record<string, Value> | undefined, key: string): Value | undefined =>
  table && Object.hasOwn(table, key) ? table[key] : undefined;

const localeOf = (written: string): Intl.Locale => new Intl.Locale(written.replaceAll('_', '-'));

/** As the ontology names it: without a region, and with a script for Chinese. */
export function languageTag(locale: string): string {
  const parsed = localeOf(locale);
  return parsed.language === 'zh' ? `zh-${parsed.maximize().script}` : parsed.language;
}

/** The names of what a domain's queries and listings hold, in one language. What it lacks comes from English. */
export class Wording {
  /** As the ontology names it. */
  readonly language: string;
  /** As given, so with its region, for numbers and dates. */
  readonly locale: string;
  readonly #ontology: Ontology;
  readonly #domain: Domain | undefined;

  constructor(ontology: Ontology, domain: Domain | undefined, locale = FALLBACK_LANGUAGE) {
    this.#ontology = ontology;
    this.#domain = domain;
    this.locale = localeOf(locale).baseName;
    this.language = languageTag(locale);
  }

  get domainName(): string {
    const domain = this.#domain;
    return domain?.lexicon(this.language)?.name ?? domain?.lexicon(FALLBACK_LANGUAGE)?.name ?? domain?.name ?? '';
  }

  attributeName(attribute: Attribute | string): string {
    const found = this.#attribute(attribute);
    if (!found) return attribute as string;
    if (!this.#domain?.attributes.some(({ name }) => name === found.name))
      return this.#query((words) => own(words.attributes, found.name)?.[0]) ?? found.name;
    return this.#words(found, this.language)?.name ?? this.#words(found, FALLBACK_LANGUAGE)?.name ?? found.name;
  }

  /** The words by which pages in this language call the attribute. */
  keywords(attribute: Attribute | string): string[] {
    const found = this.#attribute(attribute);
    return (found && this.#words(found, this.language)?.keywords.filter(isWhole)) ?? [];
  }

  termName(attribute: Attribute | string, id: string): string {
    const found = this.#attribute(attribute);
    if (!found) return id;
    if (found === LISTING_ATTRIBUTES.country) return this.countryName(id);
    if (found === LISTING_ATTRIBUTES.language) return this.#displayName('language', id);
    if (found === LISTING_ATTRIBUTES.status) return this.#query((words) => own(words.terms, id)?.[0]) ?? id;
    // A proper name's other spellings are short forms and transcriptions, which read worse than the name.
    for (const language of found.names ? [this.language] : [this.language, NEUTRAL_LANGUAGE, FALLBACK_LANGUAGE]) {
      const words = this.#words(found, language);
      const name = own(words?.labels, id) ?? (found.names ? undefined : own(words?.terms, id)?.find(isWhole));
      if (name) return name;
    }
    return id;
  }

  countryName(code: string): string {
    return this.#displayName('region', code);
  }

  /** As a query prints it: a sign for a comparison, else a word. */
  operator(operator: Operator): string {
    return /^\W/.test(operator) ? SIGNS[operator]![0]! : this.operatorWord(operator);
  }

  /** In words, as "at most" for ≤. */
  operatorWord(operator: Operator): string {
    return this.#query((words) => words.operators[operator]?.[0] ?? words.afterValue?.[operator]?.[0])!;
  }

  unitName(unit: string): string {
    const spelled = (language: string): string | undefined =>
      own(this.#ontology.language(language)?.query?.units, unit)?.[0];
    const symbol = own(this.#ontology.language(NEUTRAL_LANGUAGE)?.units, unit)?.[0];
    return spelled(this.language) ?? spelled(FALLBACK_LANGUAGE) ?? symbol ?? unit;
  }

  /** What follows the stroke in "900 EUR/month". */
  periodName(period: Period): string {
    return this.#displayName('dateTimeField', period === 'week' ? 'weekOfYear' : period);
  }

  message(key: QueryMessage, values: Record<string, string | number> = {}): string {
    return this.#query(({ messages }) => messages[key])!.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
  }

  #attribute(attribute: Attribute | string): Attribute | undefined {
    if (typeof attribute !== 'string') return attribute;
    return this.#domain && searchableAttributes(this.#domain).find(({ name }) => name === attribute);
  }

  #words({ name }: Attribute, language: string): AttributeWords | undefined {
    return own(this.#domain?.lexicon(language)?.attributes, name);
  }

  #query(pick: (words: QueryWords) => string | undefined): string | undefined {
    const words = this.#ontology.language(this.language)?.query;
    return (words && pick(words)) ?? pick(this.#ontology.language(FALLBACK_LANGUAGE)!.query!);
  }

  readonly #displayNames = memoize(
    (type) => new Intl.DisplayNames([this.language, FALLBACK_LANGUAGE], { type: type as Intl.DisplayNamesType }),
  );

  #displayName(type: Intl.DisplayNamesType, code: string): string {
    try {
      return this.#displayNames(type).of(code) ?? code;
    } catch {
      // Intl throws for what has not the form of a code.
      return code;
    }
  }
}
