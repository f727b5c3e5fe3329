import type { Attribute, Period } from '../ontology/types.ts';
import { foldText, literalInterval } from './comparable.ts';
import { literalText } from './literal-text.ts';
import { namedPlace } from './place-name.ts';
import { type Phrase, unknownName } from './query-error.ts';
import { type Amount, readAmount } from './read-amount.ts';
import { readDate } from './read-date.ts';
import { LISTING_ATTRIBUTES, type Literal } from './syntax.ts';
import { spellingKey } from './vocabulary.ts';
import type { Writer } from './writer.ts';

/** An attribute, and the period that its name states: "Jahresgehalt", 年収. */
export interface Subject {
  attribute: Attribute;
  period?: Period;
}

/** Reads values by their attribute's type. */
export class LiteralReader {
  /** What was assumed, or looks like a slip. */
  readonly notes = new Set<string>();
  readonly #writer: Writer;

  constructor(writer: Writer) {
    this.#writer = writer;
  }

  subject(attribute: Attribute, name: string): Subject {
    if (!attribute.recurs) return { attribute };
    const { own, all } = this.#writer;
    const [period] = (own.attribute(name) ? own : all).meanings('periods', spellingKey(name));
    // A display name says no more than the attribute does, or a printed query would change its meaning.
    return name === this.#writer.wording.attributeName(attribute)
      ? { attribute }
      : { attribute, period: period as Period };
  }

  value(subject: Subject, phrase: Phrase): Literal {
    const { attribute } = subject;
    const own = attribute.ownType?.read(phrase.text);
    if (own !== undefined)
      return typeof own === 'number' ? { kind: 'number', value: own } : { kind: 'text', value: own };
    switch (attribute.type) {
      case 'number':
      case 'quantity':
      case 'money':
        return this.#complete(subject, readAmount(phrase, attribute, this.#writer), phrase);
      case 'date':
        return { kind: 'date', value: readDate(phrase, attribute, this.#writer) };
      case 'term':
        return { kind: 'term', value: this.#term(attribute, phrase) };
      default:
        if (attribute.type === 'phone' && !/[1-9]/.test(foldText(phrase.text)))
          throw this.#writer.expected(attribute, '+44 20 7946 0000', phrase);
        return { kind: 'text', value: phrase.text };
    }
  }

  /** The values, and for each place also the name that it is stored under: München is Munich. */
  list(subject: Subject, phrases: Phrase[]): Literal[] {
    const present = new Set(phrases.map(({ text }) => foldText(text)));
    return phrases.flatMap((phrase): Literal[] => {
      const value = this.value(subject, phrase);
      const name =
        subject.attribute.type === 'place' && namedPlace(phrase.text, this.#writer.ontology.gazetteer())?.name;
      if (!name || present.has(foldText(name))) return [value];
      present.add(foldText(name));
      return [value, { kind: 'text', value: name }];
    });
  }

  /** The ends of a range share what only one of them states: "5 to 10k USD". */
  range(subject: Subject, from: Phrase, to: Phrase): [Literal, Literal] {
    const { attribute } = subject;
    let ends: Literal[];
    if (attribute.type === 'date' || attribute.ownType) ends = [from, to].map((end) => this.value(subject, end));
    else {
      const [low, high] = [readAmount(from, attribute, this.#writer), readAmount(to, attribute, this.#writer)];
      if (low.value <= high.value) low.multiplier ??= high.multiplier;
      const measures = low.measures ?? high.measures;
      const period = low.period ?? high.period;
      ends = [low, high].map((end, index) =>
        this.#complete(
          subject,
          { ...end, measures: end.measures ?? measures, period: end.period ?? period },
          index ? to : from,
        ),
      );
    }
    const [first, last] = ends.map((end) => literalInterval(end, attribute, this.#writer.ontology)!);
    if (first!.low > last!.high) throw this.#writer.fault('backwardRange', { ...from, end: to.end });
    return [ends[0]!, ends[1]!];
  }

  #complete({ attribute, ...implied }: Subject, amount: Amount, phrase: Phrase): Literal {
    const { habits, ontology, wording } = this.#writer;
    const { measures, period = implied.period } = amount;
    const value = Number((amount.value * (amount.multiplier ?? 1)).toPrecision(15));
    const assume = (literal: Literal): void => {
      const values = { attribute: wording.attributeName(attribute), text: phrase.text };
      this.notes.add(wording.message('assumed', { ...values, value: literalText(literal, attribute, wording) }));
    };
    if (attribute.type === 'number') return { kind: 'number', value };
    if (attribute.type === 'quantity') {
      const unit = measures?.[0] ?? habits.units.find((unit) => attribute.units.includes(unit)) ?? attribute.units[0]!;
      if (!measures && attribute.units.length > 1) assume({ kind: 'quantity', value, unit });
      return { kind: 'quantity', value, unit };
    }
    const currency = !measures || measures.includes(habits.currency) ? habits.currency : measures[0]!;
    if (currency !== 'EUR' && !ontology.rates[currency]) throw this.#writer.fault('noRate', phrase, { text: currency });
    const money = { kind: 'money', amount: value, currency, ...(period && { period }) } as const;
    if (attribute.recurs === true && !period) assume({ ...money, period: 'month' });
    else if (new Set(measures).size !== 1) assume(money);
    return money;
  }

  #term(attribute: Attribute, phrase: Phrase): string {
    const writer = this.#writer;
    const { wording } = writer;
    const { text } = phrase;
    const term = writer.lookUp((vocabulary) => vocabulary.term(attribute, text));
    if (term) return term;
    if (attribute === LISTING_ATTRIBUTES.language && /^[a-z]{2,3}$/i.test(text)) return text.toLowerCase();

    const isCode = attribute === LISTING_ATTRIBUTES.country || attribute === LISTING_ATTRIBUTES.language;
    const nameOf = (id: string): string => (writer.typesIds && !isCode ? id : wording.termName(attribute, id));
    const meant = writer.own.nearestTerm(attribute, text);
    const suggestion = meant && nameOf(meant);
    const values = { attribute: wording.attributeName(attribute), text };
    if (!attribute.names) {
      const { countries, languages } = writer.ontology;
      const codes = attribute === LISTING_ATTRIBUTES.country ? Object.keys(countries) : languages;
      const choices = new Set(isCode ? codes : attribute.terms.map(({ id }) => nameOf(id)));
      throw unknownName(wording, wording.message('noValue', values), phrase, suggestion, [...choices]);
    }
    // A page may state a name that the list lacks, so this one is searched as it is.
    const help = suggestion ? ` ${wording.message('didYouMean', { name: suggestion })}` : '';
    this.notes.add(wording.message('unknownName', values) + help);
    return text;
  }
}
