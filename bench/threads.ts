// npm run bench:threads -- CORPUS [GIGABYTES]: two threads beside one on a large archive, whole and once both are warm.
import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { CLI, measureWith, row } from './crawl-process.ts';
import { appendToWarc, readCorpus } from './speed-corpus.ts';

const TENTHS = [1, 2, 5, 10];

interface Run {
  /** The seconds from the start until each tenth of the output had come. */
  tenths: number[];
  peakMb: number;
}

async function extract(archive: string, threads: number): Promise<Run> {
  const start = performance.now();
  const arrivals: { bytes: number; seconds: number }[] = [];
  const arrive = (length: number): number =>
    arrivals.push({ bytes: (arrivals.at(-1)?.bytes ?? 0) + length, seconds: (performance.now() - start) / 1000 });
  const { peakMb } = await measureWith(
    ({ stdout }) => stdout!.on('data', (chunk: Buffer) => arrive(chunk.length)),
    [CLI, 'extract', archive, '--threads', String(threads)],
  );
  // The last tenth ends with the process.
  arrive(1);
  const total = arrivals.at(-1)!.bytes;
  const secondsAt = (tenth: number): number => arrivals.find(({ bytes }) => bytes * 10 >= total * tenth)!.seconds;
  return { tenths: Array.from({ length: 11 }, (_, tenth) => secondsAt(tenth)), peakMb };
}

const [corpus, gigabytes = '4'] = process.argv.slice(2);
if (!corpus) {
  console.error('usage: npm run bench:threads -- CORPUS [GIGABYTES]   (a folder of pages, or a WARC file)');
  process.exit(2);
}
const scratch = mkdtempSync(join(tmpdir(), 'polyglean-bench-'));
try {
  const archive = join(scratch, 'large.warc');
  const pages = await readCorpus([resolve(process.env.INIT_CWD ?? '', corpus)]);
  do appendToWarc(archive, pages);
  while (statSync(archive).size < Number(gigabytes) * 1e9);
  console.log(`Node ${process.version} on ${availableParallelism()} cores. Seconds, from the start of the process.`);
  const [one, two] = [await extract(archive, 1), await extract(archive, 2)];
  const compare = (label: string, seconds: (tenths: number[]) => number): void => {
    const [alone, shared] = [seconds(one.tenths), seconds(two.tenths)];
    row(label, alone.toFixed(1), shared.toFixed(1), `${(alone / shared).toFixed(2)}×`);
  };
  row('threads', 'one', 'two', 'two are');
  for (const tenth of TENTHS)
    compare(`first ${((statSync(archive).size * tenth) / 1e10).toFixed(1)} GB`, (tenths) => tenths[tenth]);
  compare('second half', (tenths) => tenths[10] - tenths[5]);
  row('peak MB', one.peakMb.toFixed(0), two.peakMb.toFixed(0));
} finally {
  rmSync(scratch, { recursive: true });
}
