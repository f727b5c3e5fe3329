/** CROSSMARC's Tables 3 and 4: entity recognition, and the fact extractors side by side. */
import { isChosen } from '../../extract/assign/drafts.ts';
import { METHODS } from '../../extract/facts/methods.ts';
import type { FactExtractor, Facts } from '../../extract/facts/types.ts';
import type { Models } from '../../extract/model/models.ts';
import type { Reader } from '../../extract/reader.ts';
import { agreement } from '../agreement.ts';
import { CorpusError, type LabelledPage } from '../corpus.ts';
import { examplesOf, type Placed, placeRecords, type Question } from '../facts/examples.ts';
import { answerBy, learnFacts, tallyAnswer } from '../facts/learn-facts.ts';
import { foldOf } from '../lessons.ts';
import { rangeOf } from '../places.ts';
import { readLabelled } from './labels.ts';
import { type Score, Tally } from './tally.ts';

/** Scores for `all`, and for each domain and language. */
export interface Grouped {
  all: Score;
  domains: Record<string, Score>;
  languages: Record<string, Score>;
}

class Groups {
  readonly #all = new Tally();
  readonly #domains = new Map<string, Tally>();
  readonly #languages = new Map<string, Tally>();

  of({ domain, language }: LabelledPage): Tally[] {
    const within = (tallies: Map<string, Tally>, key: string): Tally =>
      tallies.get(key) ?? tallies.set(key, new Tally()).get(key)!;
    return [this.#all, within(this.#domains, domain!), within(this.#languages, language)];
  }

  get scores(): Grouped {
    const scoresOf = (tallies: Map<string, Tally>): Record<string, Score> =>
      Object.fromEntries([...tallies.keys()].sort().map((key) => [key, tallies.get(key)!.score]));
    return { all: this.#all.score, domains: scoresOf(this.#domains), languages: scoresOf(this.#languages) };
  }
}

export interface Contenders {
  reader: Reader;
  /** The default extractor's models for a page. */
  modelsFor(page: LabelledPage): Models;
  /** Those that need no training here, the default among them. */
  extractors: FactExtractor[];
  onProgress?: (step: string) => void;
}

/** One task for all: to fill the fields of the labelled records from the same entities. By the extractor's name. */
export function compareFacts(
  pages: LabelledPage[],
  { reader, modelsFor, extractors, onProgress }: Contenders,
): Record<string, Grouped> {
  const groups = new Map([...extractors.map(({ name }) => name), ...METHODS].map((name) => [name, new Groups()]));
  const count = (name: string, question: Question, fact: Facts[string]): void => {
    for (const tally of groups.get(name)!.of(question.page)) tallyAnswer(tally, question, fact);
  };
  const questions = pages.flatMap((page, index) => {
    onProgress?.(`comparing: page ${index + 1} of ${pages.length}`);
    const placed = page.domain ? placeRecords(page, readLabelled(page, reader), modelsFor(page)) : undefined;
    const examples = placed ? examplesOf(placed) : [];
    for (const extractor of examples.length > 0 ? extractors : []) {
      const facts = extractor.extract(
        examples.map(({ record }) => record),
        page.domain!,
      );
      for (const [at, example] of examples.entries())
        for (const question of example.questions) count(extractor.name, question, facts[at]?.[question.attribute]);
    }
    return examples.flatMap((example) => example.questions);
  });
  const folds = new Set(questions.map(({ page }) => foldOf(page)));
  if (folds.size < 2)
    throw new CorpusError('Too few sites to compare on: some must be left out of training. Label more.');
  for (const method of METHODS) {
    for (const fold of folds) {
      onProgress?.(`comparing: ${method}, fold ${fold + 1}`);
      const model = learnFacts(
        method,
        questions.filter(({ page }) => foldOf(page) !== fold),
      );
      for (const question of questions)
        if (foldOf(question.page) === fold) count(method, question, answerBy(model, question));
    }
  }
  return Object.fromEntries([...groups].map(([name, { scores }]) => [name, scores]));
}

/** Whether an entity of the right type and value was recognized at each labelled span. Undefined where labels have none. */
export function scoreEntities(pages: LabelledPage[], reader: Reader, models: Models): Grouped | undefined {
  const groups = new Groups();
  const marked = pages.filter(({ records }) => records.some(({ spans }) => Object.keys(spans).length > 0));
  for (const page of marked) {
    const placed = placeRecords(page, readLabelled(page, reader), models);
    const outcomes = placed ? spanOutcomes(placed) : [];
    for (const outcome of outcomes)
      for (const tally of groups.of(page)) tally.add(page, { ...outcome, isWanted: true, weight: 1 / outcomes.length });
  }
  const { scores } = groups;
  return scores.all.pages > 0 ? scores : undefined;
}

function spanOutcomes({ decided: { around, drafts }, labels }: Placed): { isGiven: boolean; isRight: boolean }[] {
  const { tree, knowledge } = around.reading;
  return labels.flatMap((label, index) =>
    around.roles.flatMap((role, attribute) => {
      const span = isChosen(role) ? label?.spans[role.attribute.name]?.[0] : undefined;
      const range = span && rangeOf(tree, span);
      if (!range) return [];
      const there = drafts[index].candidates[attribute].filter(({ start, end }) => start < range[1] && end > range[0]);
      const answers = label!.fields[role.attribute.name];
      const isRight = there.some(({ value }) => agreement(role.attribute, answers, value, knowledge.ontology) === 1);
      return { isGiven: there.length > 0, isRight };
    }),
  );
}
