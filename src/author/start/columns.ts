/** Decides which of the observations are attributes. */

import { groupBy } from '../../common/group-by.ts';
import { commonest, tally } from '../../common/statistics.ts';
import { essence } from '../../recognize/characters.ts';
import { COMMON, type Column } from './column.ts';
import { joinSites } from './join-sites.ts';
import type { Observation } from './observation.ts';

const MIN_SHARE = 0.25;
/** A column with no label must be in this share of its page's records. */
const MIN_UNLABELLED_SHARE = 0.5;
const MAX_TERM_LENGTH = 30;
const MAX_COLUMNS = 30;

const recordsOf = (observations: Observation[]): Set<number> => new Set(observations.map(({ record }) => record));

const valuesOf = (observations: Observation[]): Set<string> => new Set(observations.map(({ text }) => essence(text)));

const commonestFirst = (a: Column, b: Column): number =>
  recordsOf(b.observations).size - recordsOf(a.observations).size;

/** 2,024 hours are no year, where the other numbers under that label are none. */
function withoutFalseYears(observations: Observation[]): Observation[] {
  const numbers = groupBy(
    observations.filter(({ type, label }) => type === 'number' && label),
    ({ label }) => label,
  );
  const usual = new Map([...numbers].map(([label, found]) => [label, commonest(found.map(({ column }) => column))!]));
  return observations.map((one) => {
    const column = one.column === 'year' ? usual.get(one.label) : undefined;
    return column && column !== 'year' ? { ...one, column, like: undefined } : one;
  });
}

/** `pageSizes` has, for each record, how many records its page has. */
export function findColumns(observations: Observation[], pageSizes: number[]): Column[] {
  const shareOnItsPages = (found: Observation[]): number =>
    Math.max(
      ...[...tally([...recordsOf(found)].map((record) => pageSizes[record])).entries()].map(
        ([size, count]) => count / size,
      ),
    );
  const keyOf = ({ like, column }: Observation): string => (column === 'term' ? `term ${like!.id}` : column);
  const columns = [...groupBy(withoutFalseYears(observations), keyOf)].flatMap(([key, found]): Column[] => {
    const isSlot = /^slot | #\d+$|^titleName$/.test(key);
    const column = settle(key, found);
    const share = shareOnItsPages(found);
    return column && share >= (isSlot ? MIN_UNLABELLED_SHARE : MIN_SHARE) ? [column] : [];
  });
  const kept: Column[] = [];
  for (const column of columns.sort(commonestFirst)) {
    const twin = kept.find((other) => areAlike(other, column));
    if (!twin) kept.push(column);
    else if (!isRepeat(twin, column)) {
      twin.observations = twin.observations.concat(column.observations);
      twin.like ??= column.like;
    }
  }
  const hasOwner = ({ like }: Column): boolean =>
    !like?.attribute.within ||
    kept.some((other) => other.like?.domain === like.domain && other.like.attribute.name === like.attribute.within);
  // A pattern such as a course's code also fits much else, so it needs more of its domain around it.
  const isLikely = (column: Column): boolean =>
    column.type !== 'text' ||
    !column.key.startsWith('term ') ||
    kept.some((other) => other !== column && other.like?.domain === column.like!.domain);
  return joinSites(kept.filter(hasOwner).filter(isLikely)).sort(commonestFirst).slice(0, MAX_COLUMNS);
}

/** A column's type, or nothing where it is part of the template. */
function settle(key: string, observations: Observation[]): Column | undefined {
  const type = commonest(observations.map((one) => one.type))!;
  if (COMMON.includes(key)) return { key, type, observations };
  const likes = observations.map((one) => one.like);
  const like = likes.filter(Boolean).length >= observations.length / 3 ? commonest(likes) : undefined;
  const values = valuesOf(observations).size;
  const isLabelled = observations.some(({ label }) => label);
  if (key === 'money ' && (!like || like.attribute.name === 'price')) return { key: 'price', type, observations };
  if (observations.filter((one) => one.type === 'place').length >= observations.length * 0.4)
    return { key: 'location', type: 'place', observations };
  if (values === 1 && observations.length > 2 && !isLabelled && !like?.attribute.shared) return undefined;
  if (type !== 'text' || like) return { key, type: like?.attribute.type ?? type, like, observations };
  const isTerm =
    values <= observations.length * (isLabelled ? 0.7 : 0.5) &&
    observations.every(({ text }) => text.length <= MAX_TERM_LENGTH && !/^\d/.test(text)) &&
    observations.filter(({ text }) => /\d/.test(text)).length < observations.length / 2;
  if (key === 'titleName') return recursOnItsPage(observations) ? { key, type: 'term', observations } : undefined;
  const isNamed = isLabelled || observations.some(({ markup }) => markup);
  return isTerm || isNamed ? { key, type: isTerm ? 'term' : 'text', observations } : undefined;
}

/** Two sites that offer the same things repeat every first word, though it be no maker or kind. */
const recursOnItsPage = (observations: Observation[]): boolean =>
  new Set(observations.map(({ page, text }) => `${page} ${essence(text)}`)).size <= observations.length * 0.7;

function areAlike(a: Column, b: Column): boolean {
  if (a.key === b.key) return true;
  if (a.type !== b.type || COMMON.includes(a.key) || COMMON.includes(b.key)) return false;
  return (
    !!a.like && !!b.like && (a.like.attribute.name === b.like.attribute.name || (a.type === 'term' && isRepeat(a, b)))
  );
}

/** Whether most of `b` says what `a` says, in the same records. */
function isRepeat(a: Column, b: Column): boolean {
  const keyOf = ({ record, text }: Observation): string => `${record} ${essence(text)}`;
  const known = new Set(a.observations.map(keyOf));
  return b.observations.filter((one) => known.has(keyOf(one))).length >= b.observations.length / 2;
}
