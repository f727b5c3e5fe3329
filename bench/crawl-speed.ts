// npm run bench:crawl -- CORPUS: pages per CPU second and peak memory, beside Crawlee's CheerioCrawler.
import { spawnSync } from 'node:child_process';
import { hash } from 'node:crypto';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { CLI, here, listen, measure, row, type Usage } from './crawl-process.ts';
import { readCorpus } from './speed-corpus.ts';

const { values, positionals } = parseArgs({
  options: { sites: { type: 'string', default: '6' } },
  allowPositionals: true,
});
if (positionals.length === 0) {
  console.error('usage: npm run bench:crawl -- CORPUS [--sites N]   (a folder of pages, or a WARC file)');
  process.exit(2);
}
if (!existsSync(here('crawlee/node_modules'))) spawnSync('npm', ['ci'], { cwd: here('crawlee'), stdio: 'inherit' });
const corpus = await readCorpus(positionals.map((input) => resolve(process.env.INIT_CWD ?? '', input)));

/** Each link is pointed at another page of the corpus, so that both crawlers follow real links and get the same pages. */
const pathFor = (href: string): string =>
  `/page/${Number.parseInt(hash('sha1', href).slice(0, 8), 16) % corpus.length}`;
const pages = corpus.map(({ bytes, declaredEncoding }) => {
  const html = Buffer.from(bytes)
    .toString('latin1')
    .replace(/<base\b[^>]*>|<meta[^>]*(refresh|robots)[^>]*>/gi, '')
    .replace(
      /(<(?:a|area|link|form|i?frame)\b[^>]*?\b(?:href|action|src)\s*=\s*)("[^"]*"|'[^']*'|[^\s>]+)/gi,
      (whole, start, href) => (/^["']?(#|javascript:|mailto:|tel:)/i.test(href) ? whole : `${start}"${pathFor(href)}"`),
    );
  return {
    body: Buffer.from(html, 'latin1'),
    type: `text/html${declaredEncoding ? `; charset=${declaredEncoding}` : ''}`,
  };
});
const home = `<html><body>${pages.map((_, index) => `<a href="/page/${index}">${index}</a>`).join(' ')}</body></html>`;

let served = 0;
const sites = await Promise.all(
  Array.from({ length: Number(values.sites) }, () =>
    listen(({ url = '' }, response) => {
      const page = pages[Number(/^\/page\/(\d+)$/.exec(url)?.[1])];
      if (page) served++;
      response.writeHead(page || url === '/' ? 200 : 404, { 'content-type': page?.type ?? 'text/html' });
      response.end(page?.body ?? (url === '/' ? home : ''));
    }),
  ),
);

async function run(label: string, ...words: string[]): Promise<Usage & { rate: number }> {
  served = 0;
  const usage = await measure(...words);
  const rate = served / usage.cpuSeconds;
  row(label, served, usage.cpuSeconds.toFixed(1), rate.toFixed(1), usage.peakMb.toFixed(0));
  return { ...usage, rate };
}

const megabytes = pages.reduce((sum, { body }) => sum + body.length, 0) / 1e6;
console.log(`${pages.length} pages, ${megabytes.toFixed(1)} MB, on each of ${sites.length} loopback sites.`);
console.log(`Node ${process.version} on ${cpus().length} ${process.arch} cores. Whole processes, from start to exit.`);
const scratch = mkdtempSync(join(tmpdir(), 'polyglean-bench-'));
try {
  row('', 'pages', 'CPU s', 'per CPU s', 'peak MB');
  const flags = [
    '--delay',
    '0',
    '--exhaustive',
    '--no-browser',
    '--include',
    '/page/*',
    '--json',
    '--db',
    join(scratch, 'bench.sqlite'),
  ];
  const ours = await run('Polyglean', CLI, 'crawl', ...sites, ...flags);
  const theirs = await run('Crawlee', here('crawlee/crawl.js'), ...sites);
  const reports = ours.stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const [kept, listings] = ['pagesWithRecords', 'added'].map((name) =>
    reports.reduce((sum, report) => sum + report[name], 0),
  );
  console.log(`Polyglean also kept ${kept} pages and stored ${listings} listings.`);
  console.log(
    `Pages per CPU second: ${(ours.rate / theirs.rate).toFixed(2)}× Crawlee's. Memory: ${(ours.peakMb / theirs.peakMb).toFixed(2)}×.`,
  );
} finally {
  rmSync(scratch, { recursive: true });
}
