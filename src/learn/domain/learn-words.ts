/** Entity recognition: the names, spellings, labels and counters that labelled records show and a lexicon lacks. */

import { groupBy } from '../../common/group-by.ts';
import { best, tally } from '../../common/statistics.ts';
import { wordsOf } from '../../extract/assign/words.ts';
import { TAG } from '../../page/tags.ts';
import { essence } from '../../recognize/characters.ts';
import type { Range } from '../places.ts';
import type { Addition } from './additions.ts';
import type { Statement } from './statements.ts';

const MAX_WORDS_LENGTH = 30;
/** The share of a word's uses in which it must mean one thing. */
const MIN_PURITY = 0.8;
/** In how many records a word that nothing marks must go with a term. */
const MIN_COMPANY = 3;
const COUNTER = /[ \t-]?(\p{L}[\p{L}\p{M}]{0,14})/uy;

export function learnWords(statements: Statement[]): Addition[] {
  const byLanguage = [...groupBy(statements, ({ page }) => page.language)];
  return [
    ...learnNames(statements),
    ...byLanguage.flatMap(([language, own]) => [
      ...unambiguous(learnSpellings(own, language)),
      ...learnNeighbours(own, language, 'keywords', labelBefore),
      ...learnNeighbours(own, language, 'counters', counterAfter),
    ]),
  ];
}

const textOf = ({ around }: Statement, range: Range): string => wordsOf(around.reading.tree.text.slice(...range));

const isWording = (words: string): boolean => words.length <= MAX_WORDS_LENGTH && /\p{L}/u.test(words);

function learnNames(statements: Statement[]): Addition[] {
  const names = new Map<string, Addition>();
  for (const { role, answers, label } of statements) {
    const { name: attribute, names: isName, terms, within } = role.attribute;
    const [text, parent] = [answers[0], within && label.fields[within]?.[0]] as (string | undefined)[];
    if (!isName || !text || text.length > MAX_WORDS_LENGTH || (within && !parent)) continue;
    // A number or a letter is a name only beside the one that it belongs to.
    if (!within && !/\p{L}{2}/u.test(text)) continue;
    const key = `${attribute} ${parent} ${essence(text)}`;
    if (!names.has(key) && !terms.some(({ id }) => essence(id) === essence(text)))
      names.set(key, { kind: 'name', attribute, text, ...(within && { parent }) });
  }
  return [...names.values()];
}

function unambiguous(spellings: Addition[]): Addition[] {
  const same = groupBy(spellings, ({ attribute, text }) => `${attribute} ${essence(text)}`);
  return [...same.values()].filter(({ length }) => length === 1).flat();
}

function learnSpellings(statements: Statement[], language: string): Addition[] {
  const terms = statements.filter(({ role }) => role.attribute.type === 'term');
  return [...groupBy(terms, ({ role }) => role.attribute.name)].flatMap(([attribute, own]) => {
    const unknown = own.filter(({ answers, isRecognized }) => answers.length > 0 && !isRecognized);
    return [...groupBy(unknown, ({ answers }) => answers[0] as string)].flatMap(([term, examples]) => {
      const { names, terms: listed } = examples[0].role.attribute;
      const marked = examples.flatMap((one) => one.ranges.slice(0, 1).map((range) => textOf(one, range)));
      const spellings = marked.length > 0 ? marked : companionsOf(term, examples, own);
      if (!names && !listed.some(({ id }) => id === term)) return [];
      return [...new Map(spellings.map((text) => [essence(text), text])).values()]
        .filter(
          (text) =>
            isWording(text) &&
            !(names && examples.some(({ answers }) => answers.some((one) => essence(one as string) === essence(text)))),
        )
        .map((text): Addition => ({ kind: 'spelling', attribute, language, term, text }));
    });
  });
}

/** The word that the records with a term have, and that their neighbours with other terms lack. */
function companionsOf(term: string, examples: Statement[], all: Statement[]): string[] {
  const wordsIn = (one: Statement): Set<string> =>
    new Set(
      textOf(one, one.text)
        .toLowerCase()
        .match(/\p{L}{3,}/gu),
    );
  const others = all.filter(({ answers }) => answers[0] !== term);
  const pages = new Set(others.map(({ page }) => page));
  const contrasted = examples.filter(({ page }) => pages.has(page));
  if (contrasted.length < MIN_COMPANY) return [];
  const [within, without] = [contrasted, others].map((some) => tally(some.flatMap((one) => [...wordsIn(one)])));
  const merit = ([word, count]: [string, number]): number => {
    const isTelling =
      count >= Math.max(MIN_COMPANY, contrasted.length * MIN_PURITY) && (without.get(word) ?? 0) * 9 <= count;
    return isTelling ? count - (without.get(word) ?? 0) : -Infinity;
  };
  const winner = best(within, merit);
  return winner ? [winner[0]] : [];
}

/** The words that markup or a colon sets before a value as its label, or that head its column. */
function labelBefore(statement: Statement, [start]: Range): string | undefined {
  const { around, role, region } = statement;
  const { tree, outline, mentions } = around.reading;
  const known = mentions.phrases.hits('label', role.id);
  if (role.attribute.role === 'title' || around.labels.before(known, start, region) >= 1) return undefined;
  const head = around.labels.columnHead(outline.nodeAt(start));
  const opensRun = start === tree.runStart[tree.runAt(start)];
  const run = tree.runAt(start) - +opensRun;
  if (
    run < 0 ||
    (head && known.has(tree.textStart[head], tree.textEnd[head])) ||
    (!head && tree.runStart[run] < region.start)
  )
    return undefined;
  const before = head ? tree.textOf(head) : tree.text.slice(tree.runStart[run], start);
  const isCell =
    opensRun && [TAG.th, TAG.td, TAG.dt, TAG.label].includes(tree.tag[tree.runNode[run]]) && !around.isList;
  if (!head && !isCell && !/[:：]\s*$/.test(before)) return undefined;
  const words = wordsOf(before)
    .replace(/[\s:：]+$/, '')
    .replace(/^.*[,;|·•]\s*/, '')
    .replace(/\s*\(.*$/, '');
  return /\d/.test(words) ? undefined : words;
}

/** The word after a number that nothing else explains. */
function counterAfter({ around, role, isRecognized }: Statement, [start]: Range): string | undefined {
  const { tree, mentions } = around.reading;
  const amount = mentions.amounts.values[mentions.amounts.from(start + 1) - 1];
  const { attribute } = role;
  if (isRecognized || attribute.type !== 'number' || !amount || amount.end <= start) return undefined;
  COUNTER.lastIndex = amount.numeral.end;
  return amount.currency ? undefined : COUNTER.exec(tree.text)?.[1];
}

/** Words that stand beside the values of one attribute in two records, or beside a marked one, and seldom beside others. */
function learnNeighbours(
  statements: Statement[],
  language: string,
  kind: 'keywords' | 'counters',
  neighbourOf: (statement: Statement, range: Range) => string | undefined,
): Addition[] {
  const uses = statements.flatMap((statement) =>
    statement.ranges.flatMap((range) => {
      const text = neighbourOf(statement, range);
      return text && isWording(text) ? { text, statement } : [];
    }),
  );
  return [...groupBy(uses, ({ text }) => essence(text)).values()].flatMap((same) => {
    const [attribute, own] = best(
      groupBy(same, ({ statement }) => statement.role.attribute.name),
      ([, all]) => all.length,
    )!;
    const isSure =
      own.some(({ statement }) => statement.ranges.length === 1 && !statement.around.isList) || own.length > 1;
    // A small number stands in a record by chance, so the word must also be scarce in the records that it does not explain.
    const { text } = own[0];
    const explained = new Set(own.map(({ statement }) => statement));
    const pages = new Set(own.map(({ statement }) => statement.page));
    const unexplained = statements.filter(
      (one) =>
        one.role.attribute.name === attribute &&
        pages.has(one.page) &&
        !explained.has(one) &&
        textOf(one, one.text).includes(text),
    );
    return isSure && own.length >= (same.length + unexplained.length) * MIN_PURITY
      ? { kind, attribute, language, text }
      : [];
  });
}
