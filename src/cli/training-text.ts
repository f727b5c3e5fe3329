import type { DomainTraining, Part } from '../author/train/train-domain.ts';
import { grid } from '../output/grid.ts';
import { printable } from '../output/value-text.ts';
import { figure, mistakeLines } from './evaluation-text.ts';
import { counted } from './wording.ts';

const MEASURES: Partial<Record<Part, string>> = { 'page filter': 'page F1', 'link scorer': 'link order' };
/** With fewer, one site moves a figure by more than most parts do. */
const FEW_SITES = 8;

export function trainingText(
  { domain, pages, unfitPages, sites, parts, before, after }: DomainTraining,
  withErrors?: boolean,
): string {
  const partRows = grid([
    ['part', 'measure', 'before', 'after'],
    ...parts.map((one) => [one.part, MEASURES[one.part] ?? 'field F1', figure(one.before), figure(one.after)]),
  ]).split('\n');
  const verdicts = parts.map(({ isKept, before, note }) =>
    isKept ? `kept: ${note}` : before === null ? note : 'not kept',
  );
  const stageRows = (['domain', 'records', 'fields'] as const).map((stage) => [
    stage,
    figure(before.stages[stage]?.f1),
    figure(after.stages[stage]?.f1),
  ]);
  const attributeRows = Object.keys(after.attributes).map((key) => [
    `  ${key.slice(domain.length + 1)}`,
    figure(before.attributes[key]?.f1),
    figure(after.attributes[key].f1),
  ]);
  return [
    `${printable(domain)}: ${counted(pages - unfitPages, 'fit page')} of ${counted(sites, 'site')} and ${unfitPages} unfit, cross-validated by site`,
    withErrors && mistakeLines(after.errors),
    partRows.map((row, index) => (index === 0 ? row : `${row}  ${printable(verdicts[index - 1])}`)).join('\n'),
    grid([['F1 from end to end', 'before', 'after'], ...stageRows, ...attributeRows]),
    sites < FEW_SITES &&
      `With ${sites} sites these figures are rough. Pages of more sites help more than more pages of these.`,
  ]
    .filter(Boolean)
    .join('\n\n');
}
