import type { Dataset } from '../crawl/datasets.ts';
import type { CrawlReport } from '../crawl/report.ts';
import { SKIP_REASONS, type SkipReason } from '../crawl/skip-reasons.ts';
import { grid } from '../output/grid.ts';
import { percent, printable } from '../output/value-text.ts';
import type { CleanUpReport } from '../store/clean-up.ts';
import type { Fall } from '../store/crawls.ts';
import { counted, timeText } from './wording.ts';

const STATES: Record<CrawlReport['state'], string> = {
  complete: 'complete',
  partial: 'ended with failures',
  unfinished: 'not finished',
  limit: 'stopped at --max-pages',
  paused: 'paused at its own request',
  blocked: 'blocked',
  unreachable: 'unreachable',
};

function fallText({ domain, field, usual, now, since }: Fall): string {
  const what = field
    ? `${domain} with ${field} fell from ${percent(usual)} to ${percent(now)}`
    : `records fell from ${usual} to ${now}`;
  return `${what} on ${since.slice(0, 10)}`;
}

export const cleanUpText = ({ expired, pages }: CleanUpReport): string =>
  `Cleaned up: ${counted(expired, 'listing')} expired, ${counted(pages, 'kept page')} dropped.`;

export function datasetsText(datasets: Dataset[]): string {
  if (datasets.length === 0) return 'The store holds no datasets.\n';
  const rows = datasets.map(({ name, listings, gone, domains, lastSeen, crawls }) => {
    const hasFallen = crawls.some(({ falls }) => falls.length > 0);
    const state = crawls[0] ? STATES[crawls[0].state] + (hasFallen ? ', with a fall (see status)' : '') : 'imported';
    return [name, listings, gone, Object.keys(domains).join(', '), lastSeen ? timeText(lastSeen) : '', state];
  });
  return `${grid([['dataset', 'listings', 'gone', 'domains', 'last seen', 'state'], ...rows], [1, 2])}\n`;
}

/** A few lines on one site. */
export function summaryText(report: CrawlReport, when = ''): string {
  const { site, state, pages, listings, added, harvestRate, notModified, rendered, waiting, note } = report;
  const remarks = [notModified > 0 && `${notModified} unchanged`, rendered > 0 && `${rendered} rendered`].filter(
    Boolean,
  );
  const fetched = counted(pages, 'page') + (remarks.length > 0 ? ` (${remarks.join(', ')})` : '');
  const lines = [`${fetched}, ${counted(listings, 'record')} (${added} new), harvest rate ${percent(harvestRate)}`];
  if (report.gone > 0) lines.push(`${counted(report.gone, 'listing')} gone`);
  if (note) lines.push(note);
  lines.push(...report.falls.map((fall) => `warning: ${fallText(fall)}`));
  if (report.falls.length > 0) {
    lines.push(`Nothing is marked as gone until it recovers. If this is right: polyglean datasets accept ${site}`);
  }
  if (waiting > 0) lines.push(`${counted(waiting, 'link')} waiting; the same command goes on`);
  const skipped = Object.entries(report.skipped).sort((a, b) => b[1] - a[1]) as [SkipReason, number][];
  const width = String(skipped[0]?.[1]).length;
  for (const [index, [reason, count]] of skipped.entries()) {
    lines.push(`${(index === 0 ? 'skipped' : '').padEnd(8)}${String(count).padStart(width)} ${SKIP_REASONS[reason]}`);
  }
  return [`${site}: ${STATES[state]}${when}`, ...lines.map((line) => `  ${line}`)].map(printable).join('\n');
}

export function statusText(
  listings: Record<string, { listings: number; gone: number }>,
  reports: CrawlReport[],
): string {
  const counts = Object.entries(listings).map(
    ([domain, { listings, gone }]) =>
      `${domain}: ${counted(listings, 'listing')}${gone > 0 ? `, and ${gone} gone` : ''}`,
  );
  const summaries = reports.map((report) =>
    summaryText(report, `, ${timeText(report.updatedAt)}, from ${report.seed}`),
  );
  const parts = [counts.join('\n') || 'The store holds no listings.', ...summaries];
  return `${parts.join('\n\n')}\n${reports.length === 0 ? 'No site has been crawled.\n' : ''}`;
}
