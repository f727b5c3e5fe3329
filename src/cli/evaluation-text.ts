import type { Calibration } from '../learn/evaluation/calibration.ts';
import type { Grouped } from '../learn/evaluation/compare.ts';
import type { Mistake, StageScores } from '../learn/evaluation/evaluate.ts';
import type { CorpusReport } from '../learn/evaluation/evaluate-corpora.ts';
import type { Stage } from '../learn/evaluation/judge-page.ts';
import type { Score } from '../learn/evaluation/tally.ts';
import { grid } from '../output/grid.ts';
import { printable } from '../output/value-text.ts';
import { counted } from './wording.ts';

const MAX_VALUE_LENGTH = 100;

export const figure = (value: number | null | undefined): string => value?.toFixed(3) ?? '-';
const figures = (score: Score | undefined): string[] => [score?.precision, score?.recall, score?.f1].map(figure);

function scoreTable(heading: string, scores: Record<string, Score>): string {
  const rows = Object.entries(scores).map(([name, score]) => [name, String(score.pages), ...figures(score)]);
  return grid([[heading, 'pages', 'precision', 'recall', 'F1'], ...rows]);
}

/** The first stage is the one that tells the groups apart. */
function groupTable(groups: Record<string, StageScores>, stages: Stage[]): string {
  const rows = Object.entries(groups).map(([name, scores]) => [
    name,
    String(scores[stages[0]]?.pages ?? 0),
    ...stages.flatMap((stage) => figures(scores[stage])),
  ]);
  return grid([[stages[0], 'pages', ...stages.flatMap((stage) => [`${stage} P`, 'R', 'F1'])], ...rows]);
}

const rowsOf = ({ all, domains, languages }: Grouped): Record<string, Score> => ({ all, ...domains, ...languages });

function comparisonTable(comparison: Record<string, Grouped>): string {
  const columns = Object.values(comparison).map(rowsOf);
  const rows = Object.entries(columns[0]).map(([name, { pages }]) => [
    name,
    String(pages),
    ...columns.map((column) => figure(column[name].f1)),
  ]);
  const overall = (['precision', 'recall'] as const).map((measure) => [
    `all, ${measure}`,
    '',
    ...columns.map(({ all }) => figure(all[measure])),
  ]);
  return grid([['fact extraction F1', 'pages', ...Object.keys(comparison)], ...rows, ...overall]);
}

function calibrationTable({ bands, expectedError }: Calibration): string {
  const rows = bands.map(({ from, to, fields, confidence, right }) => [
    `${from.toFixed(1)}–${to.toFixed(1)}`,
    String(fields),
    figure(confidence),
    figure(right),
  ]);
  return `${grid([['confidence', 'fields', 'mean', 'right'], ...rows])}\nexpected calibration error ${figure(expectedError)}`;
}

/** A line for each page and attribute, with its first mistake. */
export function mistakeLines(mistakes: Mistake[]): string {
  const groups = new Map<string, { first: Mistake; count: number }>();
  for (const mistake of mistakes) {
    const key = `${mistake.page} ${mistake.attribute ?? mistake.stage}`;
    const group = groups.get(key) ?? { first: mistake, count: 0 };
    group.count++;
    groups.set(key, group);
  }
  const show = (value: unknown): string =>
    value === undefined ? 'nothing' : JSON.stringify(value).slice(0, MAX_VALUE_LENGTH);
  return [...groups]
    .map(([key, { first, count }]) =>
      printable(
        `${key}: want ${show(first.want)}, got ${show(first.got)}${count > 1 ? ` (and ${count - 1} more)` : ''}`,
      ),
    )
    .join('\n');
}

export function evaluationText(report: Omit<CorpusReport, 'errors'> & { errors?: Mistake[] }, method: string): string {
  return [
    `${printable(report.corpus)}: ${counted(report.pages, 'page')}${method}`,
    mistakeLines(report.errors ?? []),
    scoreTable('stage', report.stages),
    groupTable(report.domains, ['domain', 'records', 'fields']),
    scoreTable('attribute', report.attributes),
    groupTable(report.languages, ['language', 'domain', 'records', 'fields']),
    calibrationTable(report.calibration),
    report.entities && scoreTable('entity recognition', rowsOf(report.entities)),
    report.comparison && comparisonTable(report.comparison),
  ]
    .filter(Boolean)
    .join('\n\n');
}
