import type { CrawlReport } from '../crawl/report.ts';
import { SKIP_REASONS, type SkipReason } from '../crawl/skip-reasons.ts';
import { printable } from '../output/value-text.ts';
import { counted } from './progress.ts';

const STATES: Record<CrawlReport['state'], string> = {
  complete: 'complete',
  partial: 'ended with failures',
  unfinished: 'not finished',
  limit: 'stopped at --max-pages',
  paused: 'paused at its own request',
  blocked: 'blocked',
  unreachable: 'unreachable',
};

/** A few lines on one site. */
export function summaryText(report: CrawlReport, when = ''): string {
  const { site, state, pages, listings, added, harvestRate, notModified, rendered, waiting, note } = report;
  const remarks = [notModified > 0 && `${notModified} unchanged`, rendered > 0 && `${rendered} rendered`].filter(
    Boolean,
  );
  const fetched = counted(pages, 'page') + (remarks.length > 0 ? ` (${remarks.join(', ')})` : '');
  const lines = [
    `${fetched}, ${counted(listings, 'record')} (${added} new), harvest rate ${Math.round(100 * harvestRate)}%`,
  ];
  if (note) lines.push(note);
  if (waiting > 0) lines.push(`${counted(waiting, 'link')} waiting; the same command goes on`);
  const skipped = Object.entries(report.skipped).sort((a, b) => b[1] - a[1]) as [SkipReason, number][];
  const width = String(skipped[0]?.[1]).length;
  for (const [index, [reason, count]] of skipped.entries()) {
    lines.push(`${(index === 0 ? 'skipped' : '').padEnd(8)}${String(count).padStart(width)} ${SKIP_REASONS[reason]}`);
  }
  return [`${site}: ${STATES[state]}${when}`, ...lines.map((line) => `  ${line}`)].map(printable).join('\n');
}

export function statusText(listings: Record<string, number>, reports: CrawlReport[]): string {
  const counts = Object.entries(listings).map(([domain, count]) => `${domain}: ${counted(count, 'listing')}`);
  const summaries = reports.map((report) => {
    const time = `${report.updatedAt.slice(0, 16).replace('T', ' ')} UTC`;
    return summaryText(report, `, ${time}, from ${report.seed}`);
  });
  const parts = [counts.join('\n') || 'The store holds no listings.', ...summaries];
  return `${parts.join('\n\n')}\n${reports.length === 0 ? 'No site has been crawled.\n' : ''}`;
}
