import { memoize } from '../common/memoize.ts';
import type { QueryMessage } from '../ontology/query-words.ts';
import { type Attribute, type Domain, NEUTRAL_LANGUAGE, type Ontology } from '../ontology/types.ts';
import { nearest, type Phrase, QueryError, unknownName } from './query-error.ts';
import { scriptOf } from './scripts.ts';
import { searchableAttributes } from './syntax.ts';
import { Vocabulary } from './vocabulary.ts';
import { FALLBACK_LANGUAGE, Wording } from './wording.ts';

export interface Habits {
  locale?: string;
  currency: string;
  units: string[];
  today?: string;
}

/** Whoever wrote a query: the words that they are likely to use, and how to tell them of a fault. */
export class Writer {
  readonly ontology: Ontology;
  readonly domain: Domain;
  readonly habits: Habits;
  readonly wording: Wording;
  /** Their language, the signs and English. Most queries never need the rest to be loaded. */
  readonly own: Vocabulary;
  readonly all: Vocabulary;
  /** The languages of the foreign attribute names that the query has used so far. */
  readonly shown = new Set<string>();
  readonly #script: string;

  constructor(ontology: Ontology, domain: Domain, habits: Habits) {
    this.ontology = ontology;
    this.domain = domain;
    this.habits = habits;
    this.wording = new Wording(ontology, domain, habits.locale);
    this.#script = scriptOf(ontology.language(this.wording.language)?.name ?? '');
    const first = [this.wording.language, NEUTRAL_LANGUAGE, FALLBACK_LANGUAGE];
    this.own = this.vocabularyOf(...first);
    this.all = this.vocabularyOf(...first, ...ontology.languages, ...domain.languages);
  }

  vocabularyOf(...languages: string[]): Vocabulary {
    return this.#vocabularies(languages.join(' '));
  }

  readonly #vocabularies = memoize((tags) => Vocabulary.of(this.ontology, this.domain, tags.split(' ')));

  /** The locales whose ways with numbers and dates the query may follow. */
  get locales(): string[] {
    return this.wording.locale === FALLBACK_LANGUAGE && this.shown.size > 0 ? [...this.shown] : [this.wording.locale];
  }

  /** Text in such a script cannot be an ordinary word of the writer's language. Latin is used along with every script. */
  isOtherScript(text: string): boolean {
    const script = scriptOf(text);
    return script !== 'latin' && script !== this.#script;
  }

  /** The words that a text may be, where it may also be an ordinary one. */
  vocabularyFor(text: string): Vocabulary {
    return this.isOtherScript(text) ? this.all : this.own;
  }

  /** Whether their language or English lists the word under this key. A capital letter alone is a name: "BMW Z". */
  says(list: 'linkers' | 'placeWords' | 'timeWords', word: string): boolean {
    const written = word.length === 1 ? word : word.toLocaleLowerCase(this.wording.locale);
    return [this.wording.language, FALLBACK_LANGUAGE].some((tag) =>
      this.ontology.language(tag)?.query?.[list]?.includes(written),
    );
  }

  lookUp<Found>(find: (vocabulary: Vocabulary) => Found | undefined): Found | undefined {
    return find(this.own) ?? find(this.all);
  }

  readonly findAttribute: (name: string) => Attribute | undefined = memoize((name) =>
    this.lookUp((vocabulary) => vocabulary.attribute(name)),
  );

  /** Whether the name is a word of that language, and not of the writer's own. */
  isForeignName(name: string, language: string): boolean {
    return !this.own.attribute(name) && this.vocabularyOf(language).attribute(name) !== undefined;
  }

  attribute(phrase: Phrase): Attribute {
    const { text } = phrase;
    const attribute = this.findAttribute(text);
    if (!attribute) throw this.#noAttribute(phrase);
    if (!this.own.attribute(text))
      for (const language of this.ontology.languages) if (this.isForeignName(text, language)) this.shown.add(language);
    return attribute;
  }

  fault(key: QueryMessage, at: Phrase, values: Record<string, string | number> = {}): QueryError {
    return new QueryError(this.wording.message(key, { text: at.text, ...values }), at);
  }

  /** The fault of a value that is not of its attribute's type. */
  expected(attribute: Attribute, example: string, at: Phrase): QueryError {
    return this.fault('expected', at, { attribute: this.wording.attributeName(attribute), example });
  }

  /** Ids are English, and shorter to type than English names. */
  get typesIds(): boolean {
    return this.wording.language === FALLBACK_LANGUAGE;
  }

  #noAttribute(phrase: Phrase): QueryError {
    const nameOf = (attribute: Attribute): string =>
      this.typesIds ? attribute.name : this.wording.attributeName(attribute);
    const near = nearest(phrase.text, [...this.own.attributeSpellings(), ...this.all.attributeSpellings()]);
    const meant = near === undefined ? undefined : this.findAttribute(near);
    // Someone who set no language is answered in the one that they typed.
    const keepsSpelling = this.typesIds && near && !this.own.attribute(near) && !near.endsWith('*');
    const suggestion = keepsSpelling ? near : meant && nameOf(meant);
    const message = this.wording.message('noAttribute', { text: phrase.text });
    return unknownName(this.wording, message, phrase, suggestion, searchableAttributes(this.domain).map(nameOf));
  }
}
