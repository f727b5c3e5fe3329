// npm run bench -- CORPUS: our whole job beside what others need merely to parse, as ratios from one run.
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { median } from '../src/common/statistics.ts';
import { CLI, here, measure } from './crawl-process.ts';
import type { Pass } from './speed-contender.ts';
import { appendToWarc, readCorpus } from './speed-corpus.ts';

const PASSES = 6;
const COLD_STARTS = 7;

const CONTENDERS = {
  polyglean: 'Polyglean, the whole job',
  cheerio: 'cheerio.load, parsing only',
  htmlparser2: 'cheerio in htmlparser2 mode',
  tokenizer: 'decoding and tokenizing only',
};

function runContender(name: string, warc: string): Pass[] {
  const words = [...process.execArgv, here('speed-contender.ts'), name, warc, String(PASSES)];
  const { status, stdout } = spawnSync(process.execPath, words, { stdio: ['ignore', 'pipe', 'inherit'] });
  if (status !== 0) throw new Error(`${name} failed`);
  return JSON.parse(String(stdout));
}

const times = (ratio: number): string => `${ratio.toFixed(2)}×`;
const row = (label: string, ...cells: string[]): void =>
  console.log(label.padEnd(32) + cells.map((cell) => cell.padStart(12)).join(''));

function compareContenders(warc: string, megabytes: number): number {
  console.log(
    `\nOne thread, pages in memory. Cold is the first pass, with loading; warm, the median of ${PASSES - 1} more.`,
  );
  row('', 'warm ms', 'MB/s', 'ours is', 'by CPU', 'cold ms', 'ours is');
  const results = Object.entries(CONTENDERS).map(([name, label]) => {
    const [cold, ...warm] = runContender(name, warc);
    const wallMs = median(warm.map((pass) => pass.wallMs));
    return { label, coldMs: cold!.wallMs, wallMs, cpuMs: median(warm.map((pass) => pass.cpuMs)) };
  });
  const ours = results[0]!;
  for (const { label, coldMs, wallMs, cpuMs } of results) {
    const warm = [wallMs.toFixed(0), ((megabytes / wallMs) * 1000).toFixed(1), times(wallMs / ours.wallMs)];
    row(label, ...warm, times(cpuMs / ours.cpuMs), coldMs.toFixed(0), times(coldMs / ours.coldMs));
  }
  return results[1]!.coldMs;
}

async function timeCommands(warc: string, db: string, cheerioColdMs: number): Promise<void> {
  console.log('\nCommands, from start to exit.');
  row('', 'ms', 'peak MB');
  const run = async (command: string, ...words: string[]): Promise<number> => {
    const start = performance.now();
    const { peakMb } = await measure(CLI, command, warc, '--threads', '1', ...words);
    const wallMs = performance.now() - start;
    row(`${command} --threads 1`, wallMs.toFixed(0), peakMb.toFixed(0));
    return wallMs;
  };
  console.log(`That is ${times(cheerioColdMs / (await run('extract')))} as fast as the first pass of cheerio.load.`);
  await run('import', '--db', db);

  const starts = {
    'Node alone': ['--eval', ''],
    '--help': [CLI, '--help'],
    'extract, one small page': [CLI, 'extract', here('../samples/pages/cars-en.html')],
    'query, first 20': [CLI, 'query', 'cars', 'price < 9000 EUR', '--sort', 'year', '--limit', '20', '--db', db],
  };
  for (const [label, words] of Object.entries(starts))
    row(label, median(Array.from({ length: COLD_STARTS }, () => timeStart(words))).toFixed(0));
}

function timeStart(words: string[]): number {
  const start = performance.now();
  execFileSync(process.execPath, words, { stdio: 'pipe' });
  return performance.now() - start;
}

// npm runs scripts in the package's folder, and names the caller's in INIT_CWD.
const inputs = process.argv.slice(2).map((input) => resolve(process.env.INIT_CWD ?? '', input));
if (inputs.length === 0) {
  console.error('usage: npm run bench -- CORPUS   (a folder of pages, or a WARC file)');
  process.exit(2);
}
const pages = await readCorpus(inputs);
const bytes = pages.reduce((sum, page) => sum + page.bytes.length, 0);
const scratch = mkdtempSync(join(tmpdir(), 'polyglean-bench-'));
try {
  const warc = join(scratch, 'corpus.warc');
  appendToWarc(warc, pages);
  console.log(`${pages.length} pages, ${(bytes / 1e6).toFixed(1)} MB.`);
  console.log(`Node ${process.version} on ${cpus().length} ${process.arch} cores (${cpus()[0]?.model}).`);
  await timeCommands(warc, join(scratch, 'bench.sqlite'), compareContenders(warc, bytes / 1e6));
} finally {
  rmSync(scratch, { recursive: true });
}
