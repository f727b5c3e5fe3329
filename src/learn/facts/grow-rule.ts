/** Grows a conjunction of terms from the top down, as STALKER and WHISK both do. */
import { isModel, type Question } from './examples.ts';

const MAX_TERMS = 4;
/** The weight of the answers, half of them wrong, that every rule starts with. A page weighs 1. */
const DOUBT = 0.6;

/** Which of a record's entities a rule answers with: its first or last match, or all. */
export type Reach = 'first' | 'last' | 'all';

/** The questions of one attribute, with their terms numbered. */
export class Table {
  readonly terms: string[] = [];
  readonly rows: Row[];

  constructor(questions: Question[]) {
    // What one site alone shows says nothing of others.
    const leastSites = new Set(questions.map(({ page }) => page.site)).size < 3 ? 1 : 2;
    const sites = new Map<string, Set<string>>();
    for (const question of questions) {
      for (const term of question.terms.filter((_, index) => isModel(question, index)).flat())
        sites.set(term, (sites.get(term) ?? new Set<string>()).add(question.page.site));
    }
    const numbers = new Map<string, number>();
    for (const [term, { size }] of sites) if (size >= leastSites) numbers.set(term, this.terms.push(term) - 1);
    this.rows = questions.map((question) => ({
      weight: question.weight,
      entities: question.terms.map((terms, index) => ({
        terms: terms.flatMap((term) => numbers.get(term) ?? []),
        right: isModel(question, index) ? 1 : question.grades[index] > 0 ? 0.5 : 0,
      })),
    }));
  }
}

export interface Row {
  weight: number;
  entities: { terms: number[]; right: number }[];
}

export interface Grown {
  terms: number[];
  right: number;
  precision: number;
  /** The rows that it answers, each with only the entities that match. */
  matched: Map<Row, Row['entities']>;
}

/** Adds the term of the most gain until none gains, and gives the best rule on the way. `seed` limits it to one entity's terms. */
export function growRule(rows: Row[], termCount: number, reach: Reach, seed?: number[]): Grown | undefined {
  let matched = new Map(rows.map((row) => [row, reach === 'last' ? row.entities.toReversed() : row.entities]));
  let rule: Grown | undefined;
  let [terms, precision]: [number[], number] = [[], 0.05];
  while (terms.length < MAX_TERMS) {
    const [right, all] = [new Float64Array(termCount), new Float64Array(termCount)];
    const metIn = new Int32Array(termCount);
    let number = 0;
    for (const [{ weight }, entities] of matched) {
      number++;
      for (const entity of entities) {
        for (const term of entity.terms) {
          const isAgain = metIn[term] === number;
          metIn[term] = number;
          // A record that repeats its value is no better evidence.
          if (isAgain && (reach !== 'all' || entity.right > 0)) continue;
          right[term] += weight * entity.right;
          all[term] += weight;
        }
      }
    }
    const precisionOf = (term: number): number => (right[term] + DOUBT / 2) / (all[term] + DOUBT);
    let [winner, most] = [-1, 0];
    for (const term of seed ?? right.keys()) {
      const gain = right[term] ** 0.5 * Math.log(precisionOf(term) / precision) * precisionOf(term);
      if (gain > most) [winner, most] = [term, gain];
    }
    if (winner < 0 || precisionOf(winner) < precision + 0.01) break;
    [terms, precision] = [[...terms, winner], precisionOf(winner)];
    const narrowed = [...matched].map(
      ([row, entities]) => [row, entities.filter((one) => one.terms.includes(winner))] as const,
    );
    matched = new Map(narrowed.filter(([, entities]) => entities.length > 0));
    rule = { terms, right: right[winner], precision, matched };
  }
  return rule;
}
