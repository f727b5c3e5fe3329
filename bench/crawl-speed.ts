// npm run bench:crawl -- CORPUS: pages per CPU second and peak memory, beside Crawlee's CheerioCrawler.
import { type ChildProcess, spawnSync } from 'node:child_process';
import { createReadStream, existsSync, mkdtempSync, rmSync, statSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { CLI, here, listen, measureWith, row, type Usage } from './crawl-process.ts';
import { appendToWarc, readCorpus, withLocalLinks } from './speed-corpus.ts';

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

const LINKS_ADDED = 30;
const NAME = 'corpus-page.html';
const linkTo = (index: number): string => `<a href="/${index % corpus.length}/${NAME}">${index}</a> `;

/**
 * Each page keeps its own links, which both crawlers read and leave, and gains some to other pages of the corpus, which
 * both follow.
 */
const pages = corpus.map(withLocalLinks).map((page, index) => {
  const links = Array.from({ length: LINKS_ADDED }, (_, step) => linkTo(index + (step + 1) ** 2));
  return { ...page, bytes: Buffer.concat([page.bytes, Buffer.from(links.join(''))]) };
});
const home = `<html><body>${pages.map((_, index) => linkTo(index)).join('')}</body></html>`;

const total = pages.length * Number(values.sites);
const half = Math.floor(total / 2);
let served = 0;
let running: ChildProcess | undefined;
const sites = await Promise.all(
  Array.from({ length: Number(values.sites) }, (_, site) =>
    listen(({ url = '' }, response) => {
      // Each site is a step further through the corpus, so that both halves of a run hold the same mix of pages.
      const shift = Math.floor((site * pages.length) / Number(values.sites));
      const page = pages[(Number(/^\/(\d+)\//.exec(url)?.[1]) + shift) % pages.length];
      if (page && ++served === half + 1) running?.kill('SIGUSR2');
      response.writeHead(page || url === '/' ? 200 : 404, { 'content-type': page?.type ?? 'text/html' });
      response.end(page?.bytes ?? (url === '/' ? home : ''));
    }),
  ),
);

interface Result extends Usage {
  rate: number;
  /** Over the second half of the pages, when start-up and most compiling are over. */
  warmRate: number;
}

function show(label: string, count: number, usage: Usage): Result {
  if (count !== total) throw new Error(`${label} fetched ${count} pages of ${total}, so the runs cannot be compared.`);
  const [rate, warmRate] = [count / usage.cpuSeconds, (count - half) / usage.lateCpuSeconds];
  row(label, count, usage.cpuSeconds.toFixed(1), rate.toFixed(1), warmRate.toFixed(1), usage.peakMb.toFixed(0));
  return { ...usage, rate, warmRate };
}

async function run(label: string, ...words: string[]): Promise<Result> {
  served = 0;
  const usage = await measureWith((child) => (running = child), words);
  return show(label, served, usage);
}

/** The archive goes through a pipe, which tells how far the reader has come. */
function feed(child: ChildProcess, archive: string): void {
  const stream = createReadStream(archive);
  const middle = statSync(archive).size / 2;
  const watch = (): void => {
    if (stream.bytesRead < middle) return;
    child.kill('SIGUSR2');
    stream.off('data', watch);
  };
  stream.on('data', watch).pipe(child.stdin!);
}

const megabytes = pages.reduce((sum, { bytes }) => sum + bytes.length, 0) / 1e6;
console.log(`${pages.length} pages, ${megabytes.toFixed(1)} MB, on each of ${sites.length} loopback sites.`);
console.log(`Node ${process.version} on ${cpus().length} ${process.arch} cores. Whole processes, from start to exit.`);
console.log('"when warm" is pages per CPU second over the second half of the pages.');
const scratch = mkdtempSync(join(tmpdir(), 'polyglean-bench-'));
try {
  row('', 'pages', 'CPU s', 'per CPU s', 'when warm', 'peak MB');
  const flags = [
    '--delay',
    '0',
    '--exhaustive',
    '--no-browser',
    '--include',
    `*/${NAME}`,
    '--json',
    '--db',
    join(scratch, 'bench.sqlite'),
  ];
  const ours = await run('Polyglean', CLI, 'crawl', ...sites, ...flags);
  const theirs = await run('Crawlee', here('crawlee/crawl.js'), `**/${NAME}`, ...sites);
  // The same pages from a file tell how much of our cost is extraction.
  const archive = join(scratch, 'pages.warc');
  for (const site of sites)
    appendToWarc(
      archive,
      pages.map((page) => ({ ...page, url: site + NAME })),
    );
  const words = [CLI, 'extract', '-', '--threads', '1', '--output', join(scratch, 'records.jsonl')];
  const alone = show('extract alone', total, await measureWith((child) => feed(child, archive), words));
  const reports = ours.stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const [kept, listings] = ['pagesWithRecords', 'added'].map((name) =>
    reports.reduce((sum, report) => sum + report[name], 0),
  );
  console.log(`Polyglean also kept ${kept} pages and stored ${listings} listings.`);
  const ratio = (name: 'rate' | 'warmRate' | 'peakMb'): string => `${(ours[name] / theirs[name]).toFixed(2)}×`;
  const added = (name: 'rate' | 'warmRate'): string => (1000 / ours[name] - 1000 / alone[name]).toFixed(1);
  console.log(
    `Pages per CPU second: ${ratio('rate')} Crawlee's, ${ratio('warmRate')} when warm. Memory: ${ratio('peakMb')}.`,
  );
  console.log(`Crawling and storing add ${added('rate')} ms a page to extraction, ${added('warmRate')} when warm.`);
} finally {
  rmSync(scratch, { recursive: true });
}
