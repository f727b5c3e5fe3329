// Times one contender in a process of its own, and prints the CPU and wall milliseconds of each pass as JSON.
import { tuneEngine } from '../src/cli/tune-engine.ts';
import type { SourcePage } from '../src/input/source-page.ts';
import { readCorpus } from './speed-corpus.ts';

export interface Pass {
  cpuMs: number;
  wallMs: number;
}

type Job = (pages: SourcePage[]) => Promise<void> | void;

const [name, warc, passCount] = process.argv.slice(2);
const corpus = await readCorpus([warc!]);
const { decodePage } = await import('../src/page/decode.ts');

/** cheerio gets text that is already decoded, so its time is parsing alone. */
function cheerioJob(options?: object): () => Promise<Job> {
  const texts = corpus.map((page) => decodePage(page).html);
  return async () => {
    const { load } = await import('cheerio');
    return () => {
      for (const text of texts) load(text, options);
    };
  };
}

/** As `extract --threads 1`: with its settings of V8, and up to the text of the records. */
async function polygleanJob(): Promise<Job> {
  tuneEngine();
  const { Pipeline }: typeof import('../src/index.ts') = await import(
    new URL('../dist/index.js', import.meta.url).href
  );
  const pipeline = await Pipeline.load({ threads: 1 });
  return async (pages) => {
    for await (const result of pipeline.extract(pages)) {
      if ('error' in result) throw new Error(`${result.source}: ${result.error}`);
      for (const record of result.records) JSON.stringify(record);
    }
  };
}

async function tokenizerJob(): Promise<Job> {
  const { Tokenizer } = await import('htmlparser2');
  const events =
    'attribdata attribentity attribend attribname cdata closetag comment declaration end opentagend opentagname processinginstruction selfclosingtag text textentity';
  const deaf = Object.fromEntries(events.split(' ').map((event) => [`on${event}`, () => {}]));
  return (pages) => {
    for (const page of pages) {
      const tokenizer = new Tokenizer({ decodeEntities: false }, deaf as never);
      tokenizer.write(decodePage(page).html);
      tokenizer.end();
    }
  };
}

const contenders: Record<string, () => () => Promise<Job>> = {
  polyglean: () => polygleanJob,
  cheerio: () => cheerioJob(),
  htmlparser2: () => cheerioJob({ xml: { xmlMode: false } }),
  tokenizer: () => tokenizerJob,
};

const load = contenders[name!]!();
const passes: Pass[] = [];
let job: Job | undefined;
for (let pass = 0; pass < Number(passCount); pass++) {
  const [cpuBefore, wallBefore] = [process.cpuUsage(), performance.now()];
  // The first pass also pays for loading the contender.
  job ??= await load();
  await job(corpus);
  const { user, system } = process.cpuUsage(cpuBefore);
  passes.push({ cpuMs: (user + system) / 1000, wallMs: performance.now() - wallBefore });
}
console.log(JSON.stringify(passes));
