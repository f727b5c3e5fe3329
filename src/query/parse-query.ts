import type { Ontology } from '../ontology/types.ts';
import { LiteralReader } from './literal-reader.ts';
import { ENGLISH, type OperatorWords, SIGNS } from './operators.ts';
import { Parser } from './parser.ts';
import { QueryError, suggestion } from './query-error.ts';
import type { Ordering, Query } from './syntax.ts';
import { Tokens } from './tokens.ts';

export interface QueryOptions {
  /** Its words are tried first, and it tells what "1.250" means. English unless given. */
  language?: string;
  /** Of an amount that names none. EUR unless given. */
  currency?: string;
  /** Attributes to sort by: `price`, or `-price` or `price:desc` for the highest first. */
  sort?: string[];
  /** The day, in ISO 8601, from which "yesterday" and "3 days ago" count. */
  today?: string;
  /** Operators of further languages. */
  operators?: OperatorWords[];
}

export interface ParsedQuery extends Query {
  /** What was assumed, or looks like a slip: worth showing to whoever wrote the query. */
  notes: string[];
}

export const MAX_QUERY_LENGTH = 4000;

/** For a fault in an option, which has no place in the expression. */
const NOWHERE = { start: -1, end: -1 };

/** Reads an expression about one domain of the ontology. An empty one matches every listing. */
export function parseQuery(
  ontology: Ontology,
  domainName: string,
  expression = '',
  options: QueryOptions = {},
): ParsedQuery {
  const domain = ontology.domains.find(({ name }) => name === domainName);
  if (!domain) {
    const names = ontology.domains.map(({ name }) => name);
    throw new QueryError(`There is no domain "${domainName}". ${suggestion(domainName, names)}`, NOWHERE);
  }
  if (expression.length > MAX_QUERY_LENGTH) {
    throw new QueryError(`A query may have ${MAX_QUERY_LENGTH} characters at most.`, NOWHERE);
  }
  const currency = options.currency?.toUpperCase() ?? 'EUR';
  if (currency !== 'EUR' && !ontology.rates[currency]) {
    throw new QueryError(`There is no exchange rate for "${currency}". Give a code such as USD.`, NOWHERE);
  }
  const language = languageTag(options.language);
  const literals = new LiteralReader(ontology, domain, { language, currency, today: options.today });
  const tokens = new Tokens(expression, [
    SIGNS,
    ENGLISH,
    ontology.language(language)?.query?.operators ?? {},
    ...(options.operators ?? []),
  ]);
  const condition = new Parser(tokens, literals).parse();
  const order = (options.sort ?? []).map((key): Ordering => {
    const [, minus, text, direction] = /^(-?)(.*?)(?:[: ](asc|desc))?$/is.exec(key.trim())!;
    const { name } = literals.attribute({ text: text!, ...NOWHERE });
    return { attribute: name, descending: minus === '-' || direction?.toLowerCase() === 'desc' };
  });
  return { ontology, domain, condition, order, notes: [...literals.notes] };
}

/** As the ontology names it: without a region, and with a script for Chinese. */
function languageTag(written: string | undefined): string {
  if (written === undefined) return 'en';
  if (!/^[a-z]{2,3}([-_][a-z]{4})?([-_][a-z]{2})?$/i.test(written)) {
    throw new QueryError(`"${written}" is not a language tag such as de or zh-Hant.`, NOWHERE);
  }
  const { language, script } = new Intl.Locale(written.replaceAll('_', '-')).maximize();
  return language === 'zh' ? `zh-${script}` : language;
}
