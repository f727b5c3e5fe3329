// npm run bench -- CORPUS: our whole job beside what others need merely to parse, as ratios from one run.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Pass } from './speed-contender.ts';
import { appendToWarc, readCorpus } from './speed-corpus.ts';

const PASSES = 4;
const COLD_STARTS = 7;
/** Long enough that starting a worker is a small part of the run. */
const LARGE_ARCHIVE_BYTES = 5e8;
const MAX_ARCHIVE_PAGES = 20_000;

const CONTENDERS = {
  polyglean: 'Polyglean, the whole job',
  cheerio: 'cheerio.load, parsing only',
  htmlparser2: 'cheerio in htmlparser2 mode',
  tokenizer: 'decoding and tokenizing only',
};

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

/** Loaded before a command, it reports the process's peak memory, in KB, on a fourth descriptor. */
const MEMORY_PROBE =
  'data:text/javascript,import{writeSync as w}from"node:fs";import{isMainThread as m}from"node:worker_threads";' +
  'if(m)process.on("exit",()=>w(3,String(process.resourceUsage().maxRSS)))';

function runCommand(...words: string[]): { wallMs: number; peakMb: number } {
  const start = performance.now();
  const command = [process.execPath, '--import', MEMORY_PROBE, here('../dist/cli.js'), ...words];
  // A process's peak memory starts from its parent's size, so a small shell stands between.
  const { status, stderr, output } = spawnSync('sh', ['-c', '"$@"; exit $?', 'sh', ...command], {
    stdio: ['ignore', 'ignore', 'pipe', 'pipe'],
  });
  if (status !== 0) throw new Error(`polyglean ${words.join(' ')} failed: ${stderr}`);
  return { wallMs: performance.now() - start, peakMb: Number(String(output[3])) / 1024 };
}

function runContender(name: string, warc: string): Pass[] {
  const words = [...process.execArgv, here('speed-contender.ts'), name, warc, String(PASSES)];
  const { status, stdout } = spawnSync(process.execPath, words, { stdio: ['ignore', 'pipe', 'inherit'] });
  if (status !== 0) throw new Error(`${name} failed`);
  return JSON.parse(String(stdout));
}

const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1]!;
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

function timeCommands(warc: string, archive: string, db: string, cheerioColdMs: number): void {
  console.log('\nCommands, from start to exit.');
  row('', 'ms', 'peak MB');
  const show = (label: string, run: ReturnType<typeof runCommand>, remark = ''): void =>
    row(label, run.wallMs.toFixed(0), run.peakMb.toFixed(0), remark && `   ${remark}`);
  const extracted = runCommand('extract', warc, '--threads', '1');
  show('extract --threads 1', extracted, `${times(cheerioColdMs / extracted.wallMs)} as fast as cheerio.load, cold`);
  const imported = runCommand('import', warc, '--threads', '1', '--db', db);
  show('import --threads 1', imported, `${times(extracted.wallMs / imported.wallMs)} as fast as extract`);
  const [one, two] = ['1', '2'].map((threads) => runCommand('extract', archive, '--threads', threads));
  show('large archive, one thread', one!);
  show('large archive, two threads', two!, `${times(one!.wallMs / two!.wallMs)} as fast as one`);

  const starts = {
    '--help': ['--help'],
    'extract, one small page': ['extract', here('../samples/pages/cars-en.html')],
    'query, first 20': ['query', 'cars', 'price < 9000 EUR', '--sort', 'year', '--limit', '20', '--db', db],
  };
  for (const [label, words] of Object.entries(starts)) {
    const runs = Array.from({ length: COLD_STARTS }, () => runCommand(...words));
    show(label, { wallMs: median(runs.map(({ wallMs }) => wallMs)), peakMb: median(runs.map(({ peakMb }) => peakMb)) });
  }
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
  const [warc, archive] = [join(scratch, 'corpus.warc'), join(scratch, 'large.warc')];
  const copies = Math.ceil(Math.min(LARGE_ARCHIVE_BYTES / bytes, MAX_ARCHIVE_PAGES / pages.length));
  appendToWarc(warc, pages);
  for (let copy = 0; copy < copies; copy++) appendToWarc(archive, pages);
  console.log(`${pages.length} pages, ${(bytes / 1e6).toFixed(1)} MB; the large archive holds them ${copies} times.`);
  console.log(`Node ${process.version} on ${cpus().length} ${process.arch} cores (${cpus()[0]?.model}).`);
  timeCommands(warc, archive, join(scratch, 'bench.sqlite'), compareContenders(warc, bytes / 1e6));
} finally {
  rmSync(scratch, { recursive: true });
}
