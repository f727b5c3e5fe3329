import type { Attribute, Domain, Ontology } from '../ontology/types.ts';
import { foldText, literalInterval } from './comparable.ts';
import { storedPlaceName } from './place-name.ts';
import { nearest, type Phrase, QueryError, suggestion } from './query-error.ts';
import { type Amount, readAmount } from './read-amount.ts';
import { LISTING_ATTRIBUTES, type Literal, searchableAttributes } from './syntax.ts';
import { spellingKey, Vocabulary } from './vocabulary.ts';

export interface Reader {
  language: string;
  currency: string;
  today?: string;
}

const DAY_MS = 86_400_000;

/** Reads attribute names, and values by their attribute's type. */
export class LiteralReader {
  /** What was assumed, or looks like a slip. */
  readonly notes = new Set<string>();
  readonly #ontology: Ontology;
  readonly #domain: Domain;
  readonly #reader: Reader;
  readonly #vocabularies: Vocabulary[];

  constructor(ontology: Ontology, domain: Domain, reader: Reader) {
    this.#ontology = ontology;
    this.#domain = domain;
    this.#reader = reader;
    this.#vocabularies = Vocabulary.tiers(ontology, domain, reader.language);
  }

  /** Whether it is the domain's own name for an attribute, not one of its many labels. */
  isAttributeName(word: string): boolean {
    return searchableAttributes(this.#domain).some(({ name }) => name.toLowerCase() === word.toLowerCase());
  }

  findAttribute(name: string): Attribute | undefined {
    return this.#lookUp((vocabulary) => vocabulary.attribute(name));
  }

  attribute(phrase: Phrase): Attribute {
    const attribute = this.findAttribute(phrase.text);
    if (attribute) return attribute;
    const names = searchableAttributes(this.#domain).map(({ name }) => name);
    const message = `${this.#domain.name} has no attribute "${phrase.text}". ${suggestion(phrase.text, names)}`;
    throw new QueryError(message, phrase);
  }

  value(attribute: Attribute, phrase: Phrase): Literal {
    switch (attribute.type) {
      case 'number':
      case 'quantity':
      case 'money':
        return this.#complete(attribute, this.#amount(attribute, phrase), phrase);
      case 'date':
        return { kind: 'date', value: this.#date(phrase) };
      case 'term':
        return { kind: 'term', value: this.#term(attribute, phrase) };
      default:
        if (attribute.type === 'phone' && !/[1-9]/.test(phrase.text)) {
          throw new QueryError(`"${phrase.text}" is not a phone number.`, phrase);
        }
        return { kind: 'text', value: phrase.text };
    }
  }

  /** A value, and for a place also the name that it is stored under: München is Munich. */
  equivalents(attribute: Attribute, phrase: Phrase): Literal[] {
    const value = this.value(attribute, phrase);
    const name = attribute.type === 'place' && storedPlaceName(phrase.text, this.#ontology.gazetteer());
    return name && foldText(name) !== foldText(phrase.text) ? [value, { kind: 'text', value: name }] : [value];
  }

  /** The ends of a range share what only one of them states: "5 to 10k USD". */
  range(attribute: Attribute, from: Phrase, to: Phrase): [Literal, Literal] {
    const whole = { text: `${from.text} to ${to.text}`, start: from.start, end: to.end };
    let ends: Literal[];
    if (attribute.type === 'date') ends = [from, to].map((end) => this.value(attribute, end));
    else {
      const [low, high] = [this.#amount(attribute, from), this.#amount(attribute, to)];
      if (low.value <= high.value) low.multiplier ??= high.multiplier;
      const measures = low.measures ?? high.measures;
      const period = low.period ?? high.period;
      ends = [low, high].map((end) =>
        this.#complete(attribute, { ...end, measures: end.measures ?? measures, period: end.period ?? period }, whole),
      );
    }
    const [first, last] = ends.map((end) => literalInterval(end, attribute, this.#ontology)!);
    if (first!.low > last!.high) throw new QueryError('This range ends before it starts.', whole);
    return [ends[0]!, ends[1]!];
  }

  /** Cuts "2015..2018", "5-10k" or "5 to 10" into its ends. */
  splitRange(attribute: Attribute, { text, start, end }: Phrase): [Phrase, Phrase] | undefined {
    const isRangeWord = (word: string): boolean =>
      this.#vocabularies[0]!.meanings('cues', spellingKey(word)).includes('range');
    for (const { 0: mark, index } of text.matchAll(/\.{2,3}|[…–~〜]|(?<=\S ?)-|(?<= )\p{L}+(?= )/gu)) {
      const [from, to] = [text.slice(0, index).trimEnd(), text.slice(index + mark.length).trimStart()];
      const isMark = mark === '-' ? attribute.type !== 'date' : !/\p{L}/u.test(mark) || isRangeWord(mark);
      if (!isMark || !from || !to) continue;
      return [
        { text: from, start, end: start + from.length },
        { text: to, start: end - to.length, end },
      ];
    }
    return undefined;
  }

  #lookUp<Found>(find: (vocabulary: Vocabulary) => Found | undefined): Found | undefined {
    return this.#vocabularies.reduce<Found | undefined>((found, vocabulary) => found ?? find(vocabulary), undefined);
  }

  #amount(attribute: Attribute, phrase: Phrase): Amount {
    const { language } = this.#reader;
    return readAmount(phrase, { attribute, ontology: this.#ontology, language, vocabularies: this.#vocabularies });
  }

  #complete(attribute: Attribute, { value: written, multiplier, measures, period }: Amount, phrase: Phrase): Literal {
    const value = Number((written * (multiplier ?? 1)).toPrecision(15));
    const assume = (what: string): unknown => this.notes.add(`${attribute.name}: "${phrase.text}" is taken ${what}.`);
    if (attribute.type === 'number') return { kind: 'number', value };
    if (attribute.type === 'quantity') {
      const unit = measures?.[0] ?? attribute.units[0]!;
      if (!measures && attribute.units.length > 1) assume(`in ${unit}`);
      return { kind: 'quantity', value, unit };
    }
    const own = this.#reader.currency;
    const currency = !measures || measures.includes(own) ? own : measures[0]!;
    if (currency !== 'EUR' && !this.#ontology.rates[currency]) {
      throw new QueryError(`There is no exchange rate for ${currency}.`, phrase);
    }
    if (new Set(measures).size !== 1) assume(`in ${currency}`);
    if (attribute.recurs === true && !period) assume('per month. Add "per year" or "per hour" for another period');
    return { kind: 'money', amount: value, currency, ...(period && { period }) };
  }

  #term(attribute: Attribute, phrase: Phrase): string {
    const term = this.#lookUp((vocabulary) => vocabulary.term(attribute, phrase.text));
    if (term) return term;
    if (attribute === LISTING_ATTRIBUTES.language && /^[a-z]{2,3}$/i.test(phrase.text))
      return phrase.text.toLowerCase();
    if (attribute === LISTING_ATTRIBUTES.language || attribute === LISTING_ATTRIBUTES.country) {
      throw new QueryError(`"${phrase.text}" is neither the name nor the code of a ${attribute.name}.`, phrase);
    }
    const ids = [...new Set(attribute.terms.map(({ id }) => id))];
    if (!attribute.names) {
      throw new QueryError(
        `"${phrase.text}" is not a value of ${attribute.name}. ${suggestion(phrase.text, ids)}`,
        phrase,
      );
    }
    // A page may state a name that the list lacks, so this one is searched as it is.
    const name = nearest(phrase.text, ids);
    this.notes.add(`${attribute.name}: "${phrase.text}" is not a known name.${name ? ` Did you mean "${name}"?` : ''}`);
    return phrase.text;
  }

  #date(phrase: Phrase): string {
    const text = foldText(phrase.text);
    if (/^\d{4}([-/.]\d\d?){0,2}$/.test(text)) {
      const date = text
        .split(/\D/)
        .map((part) => part.padStart(2, '0'))
        .join('-');
      if (new Date(date).toJSON()?.startsWith(date)) return date;
      throw new QueryError(`There is no date ${date}.`, phrase);
    }
    const { today } = this.#reader;
    const days = this.#lookUp((vocabulary) => daysAgo(text, vocabulary));
    const date = today && days !== undefined && new Date(Date.parse(today) - days * DAY_MS).toJSON();
    if (date) return date.slice(0, 10);
    throw new QueryError(`Write a date as 2025-03-31, 2025-03, 2025 or "3 days ago", not "${phrase.text}".`, phrase);
  }
}

function daysAgo(text: string, vocabulary: Vocabulary): number | undefined {
  const isCue = (cue: string, words: string): boolean => vocabulary.meanings('cues', spellingKey(words)).includes(cue);
  if (isCue('today', text)) return 0;
  if (isCue('yesterday', text)) return 1;
  const [, before = '', count, duration = '', after = ''] = /^(\D*)(\d{1,3}) ?(\S+)(.*)$/.exec(text) ?? [];
  const [unit] = vocabulary.meanings('durations', spellingKey(duration));
  const days = { day: 1, week: 7, month: 30, year: 365 }[unit ?? ''];
  return days && isCue('ago', before + after) ? days * Number(count) : undefined;
}
