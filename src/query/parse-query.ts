import type { Ontology } from '../ontology/types.ts';
import { LiteralReader } from './literal-reader.ts';
import { Parser } from './parser.ts';
import { NOWHERE, nearest, QueryError, unknownName } from './query-error.ts';
import type { Ordering, Query } from './syntax.ts';
import { Tokens } from './tokens.ts';
import { Wording } from './wording.ts';
import { Writer } from './writer.ts';

export interface QueryOptions {
  /** A language or a locale. Its words come first, and messages are in it. English unless given. */
  language?: string;
  /** Of an amount that names none. EUR unless given. */
  currency?: string;
  /** A quantity that names no unit takes the first of these that fits, or else its attribute's first. */
  units?: string[];
  /** Attributes to sort by: `price`, or `-price` or `price:desc` for the highest first. */
  sort?: string[];
  /** The day, in ISO 8601, from which "yesterday" and "3 days ago" count. */
  today?: string;
}

export interface ParsedQuery extends Query {
  /** What was assumed, or looks like a slip: worth showing to whoever wrote the query. */
  notes: string[];
}

const MAX_QUERY_LENGTH = 4000;

/** Refuses what is no language tag. */
export function checkLanguage(written: string | undefined): void {
  if (written !== undefined && !/^[a-z]{2,3}([-_][a-z]{4})?([-_]([a-z]{2}|\d{3}))?$/i.test(written))
    throw new QueryError(`"${written}" is not a language tag such as de or zh-Hant.`, NOWHERE);
}

/** Reads an expression about one domain of the ontology. An empty one matches every listing. */
export function parseQuery(
  ontology: Ontology,
  domainName: string,
  expression = '',
  options: QueryOptions = {},
): ParsedQuery {
  const { language: locale, units = [], today } = options;
  checkLanguage(locale);
  const domain = ontology.domains.find(({ name }) => name === domainName);
  if (!domain) throw noDomain(ontology, domainName, locale);
  const currency = options.currency?.toUpperCase() ?? 'EUR';
  const writer = new Writer(ontology, domain, { locale, currency, units, today });
  // One ligature may stand for eighteen letters.
  if (expression.length > MAX_QUERY_LENGTH || expression.normalize('NFKC').length > 2 * MAX_QUERY_LENGTH)
    throw writer.fault('tooLong', { text: '', ...NOWHERE }, { limit: MAX_QUERY_LENGTH });
  if (currency !== 'EUR' && !Object.hasOwn(ontology.rates, currency))
    throw writer.fault('noRate', { text: currency, ...NOWHERE });

  const literals = new LiteralReader(writer);
  const condition = new Parser(new Tokens(expression, writer), writer, literals).parse();
  const order = (options.sort ?? []).map((key): Ordering => {
    const [, minus, text, direction] = /^(-?)(.*?)(?:[: ](asc|desc))?$/is.exec(key.trim())!;
    const { name } = writer.attribute({ text: text!, ...NOWHERE });
    return { attribute: name, descending: minus === '-' || direction?.toLowerCase() === 'desc' };
  });
  return { ontology, domain, condition, order, locale, notes: [...literals.notes] };
}

function noDomain(ontology: Ontology, text: string, locale: string | undefined): QueryError {
  const wording = new Wording(ontology, undefined, locale);
  const names = ontology.domains.map(({ name }) => name);
  const shown = ontology.domains.map((domain) => new Wording(ontology, domain, locale).domainName);
  const suggestion = nearest(text, names) ?? names[shown.indexOf(nearest(text, shown) ?? '')];
  return unknownName(wording, wording.message('noDomain', { text }), NOWHERE, suggestion, names);
}
