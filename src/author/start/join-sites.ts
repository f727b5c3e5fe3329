/** Makes one column of those that different pages have for the same attribute. */
import { groupBy } from '../../common/group-by.ts';
import { quantile } from '../../common/statistics.ts';
import { COMMON, type Column } from './column.ts';
import { areCognates, meanTheSame, spellingsOf, wordsOf } from './likeness.ts';
import type { Observation } from './observation.ts';

const NEVER = Number.POSITIVE_INFINITY;
/** How alike the values of two columns must be where their names tell nothing, and where the names differ. */
const NEEDED: Partial<Record<Column['type'], [unnamed: number, otherwiseNamed: number]>> = {
  term: [0.3, 0.6],
  text: [0.5, 0.8],
  number: [0.6, NEVER],
  quantity: [0.2, 0.85],
  money: [0.6, NEVER],
  date: [0, NEVER],
};
/** Even under one name, 4 is no answer to what 4,000 answers. */
const NEEDED_WHERE_NAMED_ALIKE = 0.05;
const MAX_COMPARED_VALUES = 60;
/** Any question may be answered with these, so they make no two columns alike. */
const ANY_ANSWERS = wordsOf('yes no');

/** What two columns are compared by. */
interface Portrait {
  column: Column;
  pages: Set<number>;
  /** The words of each label, counter and class name. */
  names: string[][];
  /** The languages that it has a label in. */
  labelled: Set<string>;
  quartiles: number[];
  values: ReturnType<typeof spellingsOf>;
}

function portraitOf(column: Column): Portrait {
  const { observations, type } = column;
  const namesOf = ({ label, englishLabel, counter, markup }: Observation): string[] =>
    [label, englishLabel, counter, markup].filter((name) => name !== undefined);
  const sizes = observations.flatMap(({ size }) => size ?? []).sort((a, b) => a - b);
  const values = type === 'term' || type === 'text' ? spellingsOf(observations.slice(0, MAX_COMPARED_VALUES * 10)) : [];
  return {
    column,
    pages: new Set(observations.map(({ page }) => page)),
    names: [...new Set(observations.flatMap(namesOf))].map(wordsOf),
    labelled: new Set(observations.filter(({ label, counter }) => label ?? counter).map(({ language }) => language)),
    quartiles: sizes.length > 0 ? [0.25, 0.5, 0.75].map((share) => quantile(sizes, share)) : [],
    values: values.filter(({ words }) => !ANY_ANSWERS.includes(words.join())).slice(0, MAX_COMPARED_VALUES),
  };
}

/** 1 for the same name, and less where one holds the other, as "Hull material" does "Hull". */
function nameLikeness(a: Portrait, b: Portrait): number {
  const holds = (whole: string[], part: string[]): boolean =>
    part.every((word) => whole.some((other) => areCognates(word, other)));
  const likeness = (x: string[], y: string[]): number => (+holds(x, y) + +holds(y, x)) / 2;
  return Math.max(0, ...a.names.flatMap((x) => b.names.map((y) => likeness(x, y))));
}

/** From 0 to 1: the ratio of the amounts, or the share of words that both have. */
function valueLikeness(a: Portrait, b: Portrait): number {
  if (a.quartiles.length > 0 && b.quartiles.length > 0) {
    const offset = a.column.type === 'number' ? 1 : 0;
    const gaps = a.quartiles.map(
      (size, index) => Math.abs(Math.log((size + offset) / (b.quartiles[index] + offset))) || 0,
    );
    return Math.exp(-(gaps[0] + gaps[1] + gaps[2]) / 3);
  }
  const [few, many] = [a.values, b.values].sort((x, y) => x.length - y.length);
  return few.filter((value) => many.some((other) => meanTheSame(value, other))).length / (few.length || 1);
}

/** A short list may repeat too few of its words to show that they are terms. */
const kindOf = ({ type, like }: Column): Column['type'] => (type === 'text' && !like ? 'term' : type);

function mayJoin({ column: a, pages }: Portrait, { column: b, pages: others }: Portrait): boolean {
  const dimension = ({ key }: Column): string => key.split(' ')[0];
  if (
    (a.type !== b.type && kindOf(a) !== kindOf(b)) ||
    (a.like && b.like) ||
    [a, b].some(({ key }) => COMMON.includes(key) || key === 'titleName')
  )
    return false;
  return (a.type !== 'quantity' || dimension(a) === dimension(b)) && ![...pages].some((page) => others.has(page));
}

/** 0 where they are not one attribute. */
function likeness(a: Portrait, b: Portrait): number {
  const needed = NEEDED[a.column.type === b.column.type ? a.column.type : 'text'];
  if (!needed || !mayJoin(a, b)) return 0;
  const [names, values] = [nameLikeness(a, b), valueLikeness(a, b)];
  if (names > 0) return a.quartiles.length === 0 || values >= NEEDED_WHERE_NAMED_ALIKE ? 1 + names + values : 0;
  const isOtherwiseNamed = [...a.labelled].some((language) => b.labelled.has(language));
  return values >= needed[+isOtherwiseNamed] ? 0.01 + values : 0;
}

/** Each page's new columns are held against those so far. The likeliest pair is joined first, and rules out its rivals. */
export function joinSites(columns: Column[]): Column[] {
  const joined: Portrait[] = [];
  for (const ofPage of groupBy(columns, ({ observations: [first] }) => first.page).values()) {
    const fresh = new Set(ofPage.map(portraitOf));
    const pairs = [...fresh].flatMap((one) => joined.map((known, at) => ({ one, at, score: likeness(known, one) })));
    for (const { one, at } of pairs.filter(({ score }) => score > 0).sort((a, b) => b.score - a.score)) {
      if (!mayJoin(joined[at], one) || !fresh.delete(one)) continue;
      const [a, b] = [joined[at].column, one.column];
      const type = b.type === 'term' ? b.type : a.type;
      joined[at] = portraitOf({
        ...a,
        type,
        like: a.like ?? b.like,
        observations: a.observations.concat(b.observations),
      });
    }
    joined.push(...fresh);
  }
  return joined.map(({ column }) => column);
}
