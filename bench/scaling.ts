// How many times as long the whole extraction takes at ten times the usual size. Arguments pick cases by their words.
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parse, stringify } from 'yaml';
import { GROWTHS, list } from './scaling-pages.ts';

const FACTOR = 10;
/** Timings this short vary by half, and a step in the work may lie between two sizes. */
const MAX_RATIO = 15;
const RUNS = { least: 3, most: 40, ms: 700 };
const WARM_UPS = 8;
const USUAL_TERMS = 2000;

const { loadExtractor }: typeof import('../src/index.ts') = await import(
  new URL('../dist/index.js', import.meta.url).href
);
const extractor = await loadExtractor();
const scratch = mkdtempSync(join(tmpdir(), 'polyglean-scaling-'));

/** Gives the number of records. */
type Job = () => number | Promise<number>;

function extraction(html: string, using = extractor): () => number {
  const page = { source: 'page', url: 'https://cars.example.co.uk/used', bytes: Buffer.from(html) };
  return () => using.extract(page).records.length;
}

/** Loads a domain whose lexicon has so many more spellings, and reads a page with it. */
function loading(terms: number): Job {
  const folder = join(scratch, String(terms), 'cars');
  cpSync(new URL('../domains/cars', import.meta.url), folder, { recursive: true });
  const file = join(folder, 'lexicon', 'en.yaml');
  const lexicon = parse(readFileSync(file, 'utf8'));
  for (let term = 0; term < terms; term++) lexicon.attributes.fuel.terms.petrol.push(`blend ${term.toString(36)}x`);
  writeFileSync(file, stringify(lexicon));
  return async () => extraction(list(), await loadExtractor({ domains: [folder] }))();
}

/** The fastest run is the one that other processes and the compiler disturbed least. */
async function time(job: Job): Promise<{ ms: number; records: number }> {
  const deadline = performance.now() + RUNS.ms;
  let ms = Number.POSITIVE_INFINITY;
  let records = 0;
  for (let run = 0; run < RUNS.least || (run < RUNS.most && performance.now() < deadline); run++) {
    const start = performance.now();
    records = await job();
    ms = Math.min(ms, performance.now() - start);
  }
  return { ms, records };
}

const cases = [
  ...GROWTHS.map(({ name, usual, html }) => ({ name, usual, job: (size: number): Job => extraction(html(size)) })),
  { name: 'spellings in a lexicon', usual: USUAL_TERMS, job: loading },
].filter(({ name }) => process.argv.length === 2 || process.argv.slice(2).some((words) => name.includes(words)));

const row = (name: string, ...cells: unknown[]): void =>
  console.log(name.padEnd(30) + cells.map((cell) => String(cell).padStart(12)).join(''));

try {
  // Or the first case would pay for compiling the extractor.
  for (let round = 0; round < WARM_UPS; round++) await time(extraction(list()));
  row('', 'usual size', 'ms', `${FACTOR}× that, ms`, 'ratio', 'records');
  for (const { name, usual, job } of cases) {
    // The larger goes first, so that the smaller cannot look slow for want of warming up.
    const large = await time(job(usual * FACTOR));
    const small = await time(job(usual));
    const ratio = large.ms / small.ms;
    const verdict = ratio > MAX_RATIO ? ['  too steep'] : [];
    row(
      name,
      usual,
      small.ms.toFixed(1),
      large.ms.toFixed(1),
      ratio.toFixed(1),
      `${small.records}, ${large.records}`,
      ...verdict,
    );
    if (ratio > MAX_RATIO) process.exitCode = 1;
  }
} finally {
  rmSync(scratch, { recursive: true });
}
