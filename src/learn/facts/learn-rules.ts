import { best } from '../../common/statistics.ts';
import type { Rule, StalkerModel, WhiskModel } from '../../extract/facts/methods.ts';
import type { Question } from './examples.ts';
import { type Grown, growRule, type Row, Table } from './grow-rule.ts';

const MAX_RULES = 30;
const MAX_SEEDS = 100;
const MIN_PRECISION = 0.55;

const isAnswerable = ({ entities }: Row): boolean => entities.some(({ right }) => right === 1);

function ruleOf({ terms, precision }: Grown, table: Table): Rule {
  return { terms: terms.map((term) => table.terms[term]), precision: Math.round(precision * 1000) / 1000 };
}

/** Sequential covering: each disjunct is learned from the records that the earlier ones do not answer. */
export function learnStalker(questions: Question[]): StalkerModel {
  const table = new Table(questions);
  const rules: StalkerModel = [];
  let open = table.rows;
  while (rules.length < MAX_RULES && open.some(isAnswerable)) {
    const grown = (['first', 'last'] as const).map((reach) => growRule(open, table.terms.length, reach));
    // Reading backward must earn its place.
    const winner = best(grown, (one) =>
      one ? one.precision + one.right / 1000 - (one === grown[1] ? 0.02 : 0) : -Infinity,
    );
    if (!winner || winner.precision < MIN_PRECISION) break;
    rules.push({ ...ruleOf(winner, table), backward: winner === grown[1] });
    open = open.filter((row) => !winner.matched.has(row));
  }
  return rules;
}

/** Grows a pattern from each right entity that none matches yet, and tests it on all records. */
export function learnWhisk(questions: Question[]): WhiskModel {
  const table = new Table(questions);
  const patterns: WhiskModel = [];
  const covered = new Set<Row>();
  // A page's first records come before any page's second, so that the seeds are not spent on a few sites.
  const firsts = new Map([...questions.entries()].reverse().map(([index, { page }]) => [page, index]));
  const rank = questions.map(({ page }, index) => index - firsts.get(page)!);
  let seeds = 0;
  for (const index of [...rank.keys()].sort((a, b) => rank[a] - rank[b])) {
    const row = table.rows[index];
    const seed = row.entities.find(({ right, terms }) => right === 1 && terms.length > 1);
    if (!seed || covered.has(row) || seeds++ >= MAX_SEEDS) continue;
    const grown = growRule(table.rows, table.terms.length, 'all', seed.terms);
    if (!grown || grown.precision < MIN_PRECISION) continue;
    patterns.push(ruleOf(grown, table));
    for (const [answered, entities] of grown.matched)
      if (entities.some(({ right }) => right > 0)) covered.add(answered);
  }
  return patterns;
}
