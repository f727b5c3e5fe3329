import type { DiscoveryReport, Scores, Verdict } from '../crawl/discover/types.ts';
import { grid } from '../output/grid.ts';
import { percent, printable } from '../output/value-text.ts';
import { counted } from './wording.ts';

const SCORE_NAMES = ['sites', 'fit', 'precision', 'recall', 'F'];

const scoreRow = ({ sites, fit, precision, recall, fMeasure }: Scores, label: string): string[] => [
  String(sites),
  String(fit),
  ...[precision, recall, fMeasure].map(percent),
  label,
];

const scoreLines = (heading: string, rows: string[][]): string[] => [
  '',
  ...grid([[...SCORE_NAMES, heading], ...rows], [...SCORE_NAMES.keys()]).split('\n'),
];

function having(sites: Verdict[], wanted: Verdict['outcome']): Verdict[] {
  return sites.filter(({ outcome }) => outcome === wanted);
}

export function discoveryHeadline({ domain, sites, unchecked }: DiscoveryReport): string {
  const [fit, unfit, unknown] = (['fit', 'unfit', 'unknown'] as const).map((outcome) => having(sites, outcome).length);
  const rest = unchecked > 0 ? `; ${unchecked} more lie past --max-sites` : '';
  return `${domain}: ${counted(fit, 'fit site')}, ${unfit} unfit, ${unknown} unreadable${rest}`;
}

export function discoveryText(report: DiscoveryReport): string {
  const { sites, forms, startPoints, best } = report;
  const fit = having(sites, 'fit').map(({ url, language, fitPage }) => `  ${url} (${language}), by ${fitPage}`);
  const unknown = having(sites, 'unknown').map(({ url, reason }) => `  ${url} is unreadable: ${reason}`);
  const scores = forms.flatMap(({ form, ...whole }) => {
    const own = startPoints.filter((one) => one.form === form && !one.error);
    const useful = own.filter((one) => one.sites > 0).sort((a, b) => b.fMeasure - a.fMeasure);
    const idle = own.length - useful.length;
    return [
      scoreRow(whole, idle > 0 ? `${form} (${counted(idle, 'start point')} gave no site)` : form),
      ...useful.map((one) => scoreRow(one, `  ${one.name}${one.language ? ` (${one.language})` : ''}`)),
    ];
  });
  const combinations = best.map((one) =>
    scoreRow(one, `${one.language}: ${one.startPoints.map(({ name }) => name).join(' + ')}`),
  );
  const lines = [discoveryHeadline(report), ...fit, ...unknown];
  if (sites.length > 0) lines.push(...scoreLines('form and start point', scores));
  if (best.length > 0) lines.push(...scoreLines('best combination', combinations));
  return lines.map(printable).join('\n');
}
