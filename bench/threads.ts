// npm run bench:threads -- CORPUS [GIGABYTES]: two threads beside one on a large archive, whole and once both are warm.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { appendToWarc, readCorpus } from './speed-corpus.ts';

const CLI = fileURLToPath(new URL('../dist/cli.js', import.meta.url));
const TENTHS = [1, 2, 5, 10];

/** The seconds from the start until each tenth of the output had come. */
async function timeTenths(inputs: string[], threads: number): Promise<number[]> {
  const start = performance.now();
  const child = spawn(process.execPath, [CLI, 'extract', ...inputs, '--threads', String(threads)], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const arrivals: { bytes: number; seconds: number }[] = [];
  const arrive = (length: number): number =>
    arrivals.push({ bytes: (arrivals.at(-1)?.bytes ?? 0) + length, seconds: (performance.now() - start) / 1000 });
  child.stdout.on('data', (chunk: Buffer) => arrive(chunk.length));
  const [status] = await once(child, 'close');
  if (status !== 0) throw new Error('extract failed');
  // The last tenth ends with the process.
  arrive(1);
  const total = arrivals.at(-1)!.bytes;
  return Array.from({ length: 11 }, (_, tenth) => arrivals.find(({ bytes }) => bytes * 10 >= total * tenth)!.seconds);
}

const [corpus, gigabytes = '4'] = process.argv.slice(2);
if (!corpus) {
  console.error('usage: npm run bench:threads -- CORPUS [GIGABYTES]   (a folder of pages, or a WARC file)');
  process.exit(2);
}
const scratch = mkdtempSync(join(tmpdir(), 'polyglean-bench-'));
try {
  const warc = join(scratch, 'corpus.warc');
  appendToWarc(warc, await readCorpus([resolve(process.env.INIT_CWD ?? '', corpus)]));
  const { size } = statSync(warc);
  const inputs: string[] = Array(Math.ceil((Number(gigabytes) * 1e9) / size)).fill(warc);
  console.log(`Node ${process.version} on ${availableParallelism()} cores. The corpus is read ${inputs.length} times.`);
  const [one, two] = [await timeTenths(inputs, 1), await timeTenths(inputs, 2)];
  const row = (label: string, seconds: (tenths: number[]) => number): void => {
    const cells = [seconds(one).toFixed(1), seconds(two).toFixed(1), `${(seconds(one) / seconds(two)).toFixed(2)}×`];
    console.log(label.padEnd(20) + cells.map((cell) => cell.padStart(14)).join(''));
  };
  console.log(' '.repeat(20) + ['one thread, s', 'two, s', 'two are'].map((cell) => cell.padStart(14)).join(''));
  for (const tenth of TENTHS)
    row(`the first ${((size * inputs.length * tenth) / 1e10).toFixed(1)} GB`, (tenths) => tenths[tenth]);
  row('the second half', (tenths) => tenths[10] - tenths[5]);
} finally {
  rmSync(scratch, { recursive: true });
}
