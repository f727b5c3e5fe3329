/** Writes a column as an attribute and its words. */

import { groupBy } from '../../common/group-by.ts';
import { commonest } from '../../common/statistics.ts';
import type { Ontology } from '../../ontology/types.ts';
import { essence } from '../../recognize/characters.ts';
import { capitalized, spelledOut, wordsAt } from '../wording.ts';
import { COMMON, type Column } from './column.ts';
import { termsOf } from './likeness.ts';
import type { Observation } from './observation.ts';

/** How far beyond the values seen others are plausible. */
const ROOM = 5;
/** A sample never shows that every record has a value. */
const MAX_AVERAGE = 0.95;

const distinct = (words: (string | undefined)[]): string[] | undefined => {
  const found = [...new Set(words.filter((word) => word !== undefined))];
  return found.length > 0 ? found.slice(0, 8) : undefined;
};

export function definitionOf(column: Column, recordCount: number, ontology: Ontology): Record<string, unknown> {
  const { key, type, like, observations } = column;
  const stated = [...groupBy(observations, ({ record }) => record).values()];
  const many = like?.attribute.many ?? type === 'phone';
  const count = many
    ? stated.reduce((sum, found) => sum + new Set(found.map(({ text }) => text)).size, 0)
    : stated.length;
  const average = Math.min(many ? Infinity : MAX_AVERAGE, Math.max(0.05, Math.round((20 * count) / recordCount) / 20));
  const lender = lenderOf(column, ontology);
  if (key === 'title') return { like: lender };
  const units = like?.attribute.units.length ? like.attribute.units : distinct(observations.map(({ unit }) => unit));
  const unit = type === 'quantity' ? ontology.units[units![0]].factor : 1;
  const sizes = observations.flatMap(({ size }) => (size ? size / unit : [])).sort((a, b) => a - b);
  const known = like?.attribute.range;
  const fits = known && sizes.filter((size) => size >= known[0] && size <= known[1]).length >= sizes.length * 0.9;
  const isRecurring = type === 'money' && (observations.some(({ recurs }) => recurs) || like?.attribute.recurs);
  return {
    ...(lender ? { like: lender } : { type, units }),
    range: fits || sizes.length === 0 ? undefined : rangeOf(column, sizes[0], sizes[sizes.length - 1]),
    step: type === 'number' && !like && observations.every(({ size }) => Number.isInteger(size)) ? 1 : undefined,
    recurs: isRecurring ? true : undefined,
    names: key === 'titleName' || undefined,
    terms:
      type === 'term' && !like
        ? key === 'titleName'
          ? [...new Set(observations.map(({ text }) => text))].sort()
          : [...termsOf(observations).keys()]
        : undefined,
    markup: lender ? undefined : distinct(observations.map(({ markup }) => markup)),
    cardinality: { min: 0, average, max: many ? '*' : 1 },
  };
}

/** The broadest domain that has the attribute. */
function lenderOf({ key, like }: Column, { domains }: Ontology): string | undefined {
  if (!like) return COMMON.includes(key) ? `common.${key}` : undefined;
  const { name } = like.attribute;
  const parent = domains.find((domain) => domain.name === domains[like.domain].parent);
  return `${(parent?.attributes.some((one) => one.name === name) ? parent : domains[like.domain]).name}.${name}`;
}

function rangeOf({ key, type }: Column, low: number, high: number): number[] {
  const rounded = (size: number): number => Number(size.toPrecision(1));
  return key === 'year' ? [1900, 2100] : [type === 'number' ? 0 : rounded(low / ROOM), rounded(high * ROOM)];
}

/** What the pages of one language call an attribute. Nothing where its lender has all the words. */
export function lexiconEntryOf(
  { key, type, like, observations: all }: Column,
  name: string,
  language: string,
  { domains }: Ontology,
): object | undefined {
  const isInLanguage = (one: Observation): boolean => one.language === language;
  const observations = all.filter(isInLanguage);
  const labels = observations.map(({ label }) => label);
  const lent = (like ? [domains[like.domain]] : domains).flatMap((domain) =>
    like || COMMON.includes(key)
      ? wordsAt(domain.lexicon(language), ['attributes', like?.attribute.name ?? key, 'keywords'])
      : [],
  );
  const known = new Set(lent.map((word) => essence(word)));
  const keywords = distinct(labels.filter((label) => !known.has(essence(label ?? ''))));
  const counters = distinct(observations.map(({ counter }) => counter));
  if (observations.length === 0 || like || COMMON.includes(key)) return keywords && { keywords };
  const entry = {
    // An attribute's own name is English, and in another lexicon would keep translation from filling it in.
    name: capitalized(commonest(labels) ?? counters?.[0] ?? (language === 'en' ? spelledOut(name) : '')) || undefined,
    keywords,
    counters,
    terms:
      type === 'term' && key !== 'titleName'
        ? Object.fromEntries(
            [...termsOf(all)].map(([id, found]) => [id, distinct(found.filter(isInLanguage).map(({ text }) => text))]),
          )
        : undefined,
  };
  return Object.values(entry).some(Boolean) ? entry : undefined;
}
