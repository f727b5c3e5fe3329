/** Labelled records as fact extractors learn from them and are scored on them. */

import { spread } from '../../common/statistics.ts';
import { isChosen } from '../../extract/assign/drafts.ts';
import type { Rivals } from '../../extract/facts/methods.ts';
import { type Recognized, recognizedRecords } from '../../extract/facts/recognized.ts';
import { termsOf } from '../../extract/facts/terms.ts';
import type { Models } from '../../extract/model/models.ts';
import type { Reading } from '../../extract/reading.ts';
import { assemble, type Decided, decide } from '../../extract/records/assemble.ts';
import { findLists, rankLists } from '../../extract/segment/lists.ts';
import { agreement } from '../agreement.ts';
import type { LabelledPage, LabelledRecord } from '../corpus.ts';
import { findList, pairRegions } from '../wrappers/find-records.ts';

const RECORDS_A_PAGE = 8;

/** A labelled page's drafts, each weighed in full, and the labelled record that each is. */
export interface Placed {
  page: LabelledPage;
  decided: Decided;
  labels: (LabelledRecord | undefined)[];
}

/** One attribute of one labelled record. */
export interface Question extends Rivals {
  page: LabelledPage;
  attribute: string;
  /** How well each entity agrees with the label: 1, a little, or 0. */
  grades: number[];
  isStated: boolean;
  /** Every page weighs the same. */
  weight: number;
}

/** Undefined for a page of no domain, or one whose records are not in its text. */
export function placeRecords(page: LabelledPage, reading: Reading, models: Models): Placed | undefined {
  const domain = reading.knowledge.ontology.domains.findIndex(({ name }) => name === page.domain);
  if (domain < 0 || page.records.length === 0) return undefined;
  const lists = rankLists(findLists(reading), models.lists);
  const list = page.kind === 'list' ? findList(reading, lists, page) : undefined;
  if (page.kind === 'list' && !list) return undefined;
  const decided = decide(assemble(reading, domain, lists, list), models);
  const regions = decided.drafts.map(({ region }) => region);
  const labels = list ? pairRegions(reading, regions, page).map((one) => one?.record) : [page.records[0]];
  return { page, decided, labels: labels.map((label) => (label?.optional ? undefined : label)) };
}

/** A few of a page's labelled records, with the questions that each raises. */
export function examplesOf({ page, decided, labels }: Placed): { record: Recognized; questions: Question[] }[] {
  const { roles, reading } = decided.around;
  const indexes = spread(
    [...labels.keys()].filter((index) => labels[index]),
    RECORDS_A_PAGE,
  );
  const asked = roles.filter((role) => isChosen(role) && page.scored.includes(role.attribute.name));
  return recognizedRecords(decided, indexes).map((record, at) => ({
    record,
    questions: asked.map(({ attribute }) => {
      const answers = labels[indexes[at]]!.fields[attribute.name] ?? [];
      const entities = record.entities[attribute.name] ?? [];
      return {
        ...{ page, attribute: attribute.name, entities, terms: termsOf(record, entities) },
        grades: entities.map(({ value }) => agreement(attribute, answers, value, reading.knowledge.ontology)),
        isStated: answers.length > 0,
        weight: 1 / indexes.length,
      };
    }),
  }));
}

/** An entity that says only part of the value is a model for others only where none says it all. */
export function isModel({ grades }: Question, index: number): boolean {
  return grades[index] > 0 && grades.every((grade) => grade <= grades[index]);
}

export const questionsOf = (placed: Placed): Question[] => examplesOf(placed).flatMap(({ questions }) => questions);
