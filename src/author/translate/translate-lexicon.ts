import type { Domain, Lexicon } from '../../ontology/types.ts';
import { essence } from '../../recognize/characters.ts';
import { isCovered, isWanted } from '../coverage.ts';
import { type Path, pathKey, valueAt, withValue, wordsIn } from '../files/data.ts';
import type { Draft } from '../files/draft.ts';
import type { YamlText } from '../files/yaml-text.ts';
import { capitalized, type Row, rowsOf, spelledOut, wordsAt } from '../wording.ts';
import { markAt, sourceCode, withMark } from './marks.ts';
import { OTHER_SCRIPT } from './opencc.ts';
import { scriptOf } from './scripts.ts';
import type { Phrase } from './translator.ts';
import type { Answer, TranslatorChain } from './translator-chain.ts';

export interface Untranslated {
  /** Where in the lexicon, as in `attributes.fuel.terms.diesel`. */
  entry: string;
  words: string[];
  /** The language has no other word there. */
  isEmpty: boolean;
}

export interface LexiconReport {
  language: string;
  file: string;
  /** How many entries are machine-made, and how many were left alone as a person's. */
  machineMade: number;
  kept: number;
  untranslated: Untranslated[];
}

interface Job {
  draft: Draft;
  domain: Domain;
  from: string;
  to: string;
}

/** A row to fill, with the words that it is made from. */
interface Task extends Row {
  language: string;
  words: string[];
  phrases: Phrase[];
}

const HEADING = `# Entries marked "machine-made" were translated by a program. One that you change is yours, and stays as you wrote it.\n`;

/** Fills one language's lexicon in the draft. */
export async function translateLexicon(job: Job, chain: TranslatorChain): Promise<LexiconReport> {
  const { draft, domain, to } = job;
  const file = draft.lexiconFile(to);
  const target = draft.yaml(file);
  const tasks = tasksOf(job).filter(({ path }) => !isPersons(target, path));
  const answers = new Map<Phrase, Answer>();
  for (const language of new Set(tasks.map((task) => task.language))) {
    const phrases = tasks.flatMap((task) => (task.language === language ? task.phrases : []));
    for (const [phrase, answer] of await chain.translate(phrases, language, to)) answers.set(phrase, answer);
  }

  let { data } = target;
  const comments = new Map<string, string>();
  const untranslated: Untranslated[] = [];
  const claims = new Claims(domain, domain.lexicon(to), tasks, answers);
  for (const task of tasks) {
    const { path, list, phrases } = task;
    const source = sourceCode(task.words);
    const mark = markAt(target, path);
    // A run with fewer translators than the last loses nothing.
    const earlier = mark?.source === source ? wordsIn(valueAt(data, path)) : [];
    const found = phrases.flatMap((phrase, index) => {
      const ending = task.words[index].endsWith('*') && !/^(zh|ja|ko|th)/.test(to) ? '*' : '';
      return (answers.get(phrase)?.words ?? []).map((word) => (word.endsWith('*') ? word : word + ending));
    });
    const fresh = distinct([...earlier, ...found.filter((word) => claims.allows(task, word))]);
    const words = list === 'name' ? fresh.slice(0, 1).map((name) => capitalized(name.replace(/\*$/, ''))) : fresh;
    data = withValue(data, path, words.length === 0 ? undefined : list === 'name' ? words[0] : words);
    if (words.length > 0 && (mark?.source !== source || words.length > earlier.length)) {
      const used = phrases.flatMap((phrase) => answers.get(phrase)?.translator ?? []);
      const translators = [...new Set([...(earlier.length > 0 ? mark!.translators : []), ...used])];
      comments.set(pathKey(path), withMark(target.commentAt(path), words, { translators, source }));
    }
    const isEmpty = words.length === 0 && (mark !== undefined || !isCovered(domain, task, to));
    const left = isEmpty ? task.words : task.words.filter((_, index) => !answers.has(phrases[index]));
    if (left.length > 0 && phrases[0].kind !== 'name' && (list !== 'name' || isEmpty))
      untranslated.push({ entry: path.join('.'), words: left, isEmpty });
  }
  draft.write(file, (target.text ? '' : HEADING) + target.updated(data, comments));
  const machineMade = tasks.filter(({ path }) => valueAt(data, path) !== undefined).length;
  const kept = rowsOf(domain).filter(({ path }) => isPersons(target, path)).length;
  return { language: to, file, machineMade, kept, untranslated };
}

/** A person wrote the entry, even if empty, or named a file for all the terms. */
function isPersons(target: YamlText, path: Path): boolean {
  const outer = valueAt(target.data, path.slice(0, -1));
  return (
    (typeof outer === 'string' && outer !== '') || (valueAt(target.data, path) !== undefined && !markAt(target, path))
  );
}

function tasksOf({ draft, domain, from, to }: Job): Task[] {
  const source = draft.ownLexicon(domain, from);
  // What a person wrote in one Chinese script is the best source for the other.
  const sibling = OTHER_SCRIPT[to] ?? to;
  const twin = sibling === to ? undefined : draft.ownLexicon(domain, sibling);
  const twinFile = draft.yaml(draft.lexiconFile(sibling));
  const target = draft.yaml(draft.lexiconFile(to));
  const nameAt = (path: Path, id: string): string => wordsAt(domain.lexicon(from), path)[0] ?? spelledOut(id);
  const transcribes = scriptOf(from) !== scriptOf(to);
  return rowsOf(domain, [source]).flatMap((row): Task[] => {
    const { path, attribute, term } = row;
    const isTwinned = wordsAt(twin, path).length > 0 && !markAt(twinFile, path);
    const isName = attribute?.names === true && term !== undefined;
    const attributeName = attribute && nameAt(['attributes', attribute.name, 'name'], attribute.name);
    const domainName = nameAt(['name'], domain.name);
    let words = wordsAt(isTwinned ? twin : source, path);
    if (isName && !isTwinned) words = transcribes && !attribute.within ? [term] : [];
    else if (words.length === 0 && isWanted(row) && (markAt(target, path) || !isCovered(domain, row, to)))
      words = [term ? nameAt(path, term) : (attributeName ?? domainName)];
    const kind = isName ? 'name' : kindOf(row);
    const phrases = words.map(
      (word): Phrase => ({ text: word.replace(/\*$/, ''), kind, domain: domainName, attribute: attributeName }),
    );
    return words.length > 0 ? [{ ...row, language: isTwinned ? sibling : from, words, phrases }] : [];
  });
}

function kindOf({ attribute, list }: Row): Phrase['kind'] {
  if (!attribute) return 'topic';
  return list === 'terms' ? 'value' : list === 'name' || list === 'keywords' ? 'label' : 'word';
}

const distinct = (words: string[]): string[] => {
  const keys = words.map((word) => word.toLowerCase());
  return words.filter((_, index) => keys.indexOf(keys[index]) === index);
};

/** Two words may have one translation, which must not spell two terms, or be both a label and its rival. */
class Claims {
  readonly #owners = new Map<string, string>();

  /** What the language has already comes first, then each entry's best translation, then the others. */
  constructor(domain: Domain, existing: Lexicon | undefined, tasks: Task[], answers: Map<Phrase, Answer>) {
    const found = tasks.map(({ phrases }) => phrases.flatMap((phrase) => answers.get(phrase)?.words ?? []));
    for (const row of rowsOf(domain)) this.#claim(row, wordsAt(existing, row.path));
    for (const count of [1, Infinity])
      for (const [index, task] of tasks.entries()) this.#claim(task, found[index].slice(0, count));
  }

  allows(row: Row, word: string): boolean {
    return row.list === 'name' || this.#owners.get(Claims.#key(row, word)) === pathKey(row.path);
  }

  #claim(row: Row, words: string[]): void {
    for (const key of row.list === 'name' ? [] : words.map((word) => Claims.#key(row, word)))
      if (!this.#owners.has(key)) this.#owners.set(key, pathKey(row.path));
  }

  static #key({ attribute, list }: Row, word: string): string {
    const contest = list === 'rivals' || list === 'against' ? 'keywords' : list;
    return `${attribute?.name} ${contest} ${essence(word)}`;
  }
}
