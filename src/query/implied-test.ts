/** Finds the tests that people type with no attribute's name, as they would into any search box. */
import type { Attribute } from '../ontology/types.ts';
import { type Cue, impliedAttribute } from './implied-attribute.ts';
import type { Found, Lookahead } from './lookahead.ts';
import { lengthBeforeTerm } from './plain-words.ts';
import type { Phrase } from './query-error.ts';
import { splitRange } from './split-range.ts';
import type { Comparison } from './syntax.ts';
import type { Tokens } from './tokens.ts';
import type { Writer } from './writer.ts';

export interface ImpliedTest {
  attribute: Attribute;
  operator: Comparison | '=' | 'between';
  /** Two for `between`. */
  values: Phrase[];
  /** In tokens. */
  length: number;
}

const MAX_VALUE_WORDS = 7;
const ORDERINGS = ['<', '<=', '>', '>=', 'between'];

const startsAmount = (text: string): boolean => /^[^\d\s]{0,3} ?\d/.test(text);

function testOf(
  value: Phrase,
  comparison: Found | undefined,
  cue: Cue,
  writer: Writer,
): Omit<ImpliedTest, 'length'> | undefined {
  const operator = comparison?.operator as ImpliedTest['operator'] | undefined;
  const ends = operator === '<' || operator === '>' ? undefined : splitRange(undefined, value, writer, writer.own);
  const isOpen = !operator && /\d\+/.test(value.text);
  const values = ends ?? [isOpen ? { ...value, text: value.text.replace('+', '') } : value];
  if (!ends && operator === 'between') return undefined;
  const attribute = impliedAttribute(values, isOpen ? 'comparison' : cue, writer);
  if (!attribute) return undefined;
  if (ends || operator || isOpen) return { attribute, values, operator: ends ? 'between' : (operator ?? '>=') };
  // Alone, only a count is a test. Free text finds a year, and a title's "16GB".
  const isCount = attribute.type === 'number' && /^\d{1,2}(?!\d).*\p{L}/u.test(value.text);
  return isCount ? { attribute, values, operator: '=' } : undefined;
}

/** "under 10000", "2015-2018", "3+ bedrooms", "100万円 以下". */
export function impliedTestAt(ahead: number, tokens: Tokens, look: Lookahead, writer: Writer): ImpliedTest | undefined {
  const ordering = (found: Found | undefined): Found | undefined =>
    found && ORDERINGS.includes(found.operator) ? found : undefined;
  const before = ordering(look.ownWordAt(ahead, 'comparison'));
  const start = ahead + (before?.length ?? 0);
  const words = tokens.wordsAt(start, MAX_VALUE_WORDS);
  if (words === 0 || !startsAmount(tokens.phrase(words, start).text)) return undefined;

  // In "after 2015 CR-V", a model's name is also what lexicons count years by.
  for (let length = lengthBeforeTerm(tokens, words, writer, start); length > 0; length--) {
    const after = ordering(look.ownWordAt(start + length, 'afterValue'));
    const comparison = before ?? after;
    const word = comparison && tokens.phrase(comparison.length, before ? ahead : start + length).text;
    const cue = word ? (writer.says('timeWords', word) ? 'time' : 'comparison') : 'none';
    const test = testOf(tokens.phrase(length, start), comparison, cue, writer);
    const closing = after && (!before || after.operator === 'between') ? after.length : 0;
    if (test) return { ...test, length: start - ahead + length + closing };
  }
  return undefined;
}
