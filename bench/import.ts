// npm run bench:import -- CORPUS FOLDER [--sites N] [--listings N] [--threads N]: see docs/speed.md.

import { hash } from 'node:crypto';
import { appendFileSync, copyFileSync, existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { addTo } from '../src/common/group-by.ts';
import type { DatedOutcome } from '../src/input/pipeline.ts';
import { loadOntology } from '../src/ontology/load.ts';
import type { Ontology } from '../src/ontology/types.ts';
import { currentRevision } from '../src/store/current-revision.ts';
import { groupDuplicates } from '../src/store/duplicates/group-duplicates.ts';
import { importPages } from '../src/store/import-pages.ts';
import type { ListingFacts } from '../src/store/listing.ts';
import { Store } from '../src/store/store.ts';
import { CLI, measure, row } from './crawl-process.ts';
import { carMaker } from './search-cars.ts';
import { appendToWarc, readCorpus, withLocalLinks } from './speed-corpus.ts';

const RECORDS_A_PAGE = 20;
const WRITTEN_TABLES = /^(listings|changes|likenesses|revisions|pages|wrappers|duplicate_.*)$/;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    sites: { type: 'string', default: '4' },
    listings: { type: 'string', default: '1000000' },
    threads: { type: 'string' },
  },
});
const [corpus, folder] = positionals.map((path) => resolve(process.env.INIT_CWD ?? '', path));
if (!corpus || !folder) throw new Error('Give a corpus, and a folder in which to keep the large store.');

function listOf(cars: ListingFacts[]): DatedOutcome {
  const { site, language, url: first, lastSeen } = cars[0]!;
  const url = `https://${site}/cars?from=${encodeURIComponent(first!)}`;
  const records = cars.map(({ url, fields, sightings }) => ({
    url,
    fields,
    evidence: sightings[0]!.evidence as never,
  }));
  const facts = { encoding: 'utf-8', language, domain: 'cars', confidence: 1, kind: 'list' as const };
  return { page: { source: url, url, ...facts, records }, seenAt: lastSeen };
}

async function* carLists(count: number, { domains, rates }: Ontology): AsyncGenerator<DatedOutcome> {
  const car = carMaker(domains.find(({ name }) => name === 'cars')!, rates);
  const bySite = new Map<string, ListingFacts[]>();
  for (let id = 1; id <= count; id++) {
    const made = car(id);
    addTo(bySite, made.site!, made);
    if (bySite.get(made.site!)!.length === RECORDS_A_PAGE) yield listOf(bySite.get(made.site!)!.splice(0));
  }
  for (const rest of bySite.values()) if (rest.length > 0) yield listOf(rest);
}

/** It is filled and grouped as an import would, so that every index has its true size. */
async function largeStore(count: number): Promise<string> {
  const empty = await Store.open(':memory:');
  const tables = await empty.read((db) => db.introspection.getTables()).finally(() => empty.close());
  const shape = hash('sha1', JSON.stringify(tables.filter(({ name }) => WRITTEN_TABLES.test(name)))).slice(0, 8);
  const file = join(folder!, `import_${count}_${shape}.sqlite`);
  if (existsSync(file)) return file;
  console.log(`Making ${file}. A million listings take about ten minutes.`);
  const [ontology, store] = await Promise.all([loadOntology(), Store.open(`${file}.part`)]);
  await importPages(store, carLists(count, ontology), ontology);
  await groupDuplicates(store, { ontology });
  await store.close();
  renameSync(`${file}.part`, file);
  return file;
}

/** An edited domain makes the next import build the search tables again, which is not what is to be timed. */
async function bringUpToDate(file: string): Promise<void> {
  const [ontology, store] = await Promise.all([loadOntology(), Store.open(file)]);
  await currentRevision(store, { domain: ontology.domains.find(({ name }) => name === 'cars')!, ontology });
  await groupDuplicates(store, { ontology });
  await store.close();
}

mkdirSync(folder, { recursive: true });
const large = await largeStore(Number(values.listings));
await bringUpToDate(large);
const scratch = mkdtempSync(join(folder, 'run-'));
try {
  const archive = join(scratch, 'pages.warc');
  const pages = (await readCorpus([corpus])).map(withLocalLinks);
  for (let site = 0; site < Number(values.sites); site++) {
    appendToWarc(
      archive,
      pages.map((page, index) => ({ ...page, url: `https://site${site}.example/${index}/` })),
    );
  }
  copyFileSync(large, join(scratch, 'large.sqlite'));
  // Or the import's first flush would wait for the whole copy to reach the disk.
  appendFileSync(join(scratch, 'large.sqlite'), '', { flush: true });
  const runs = {
    extract: ['extract', '--output', join(scratch, 'records.jsonl')],
    import: ['import', '--db', join(scratch, 'new.sqlite')],
    'import, large': ['import', '--db', join(scratch, 'large.sqlite')],
  };
  console.log(
    `${pages.length} pages on each of ${values.sites} sites. The large store has ${values.listings} listings.`,
  );
  row('', 'seconds', 'speed', 'CPU s', 'speed', 'peak MB');
  let first: { seconds: number; cpuSeconds: number } | undefined;
  for (const [label, words] of Object.entries(runs)) {
    const start = performance.now();
    const { cpuSeconds, peakMb } = await measure(
      CLI,
      ...words,
      archive,
      ...(values.threads ? ['--threads', values.threads] : []),
    );
    const seconds = (performance.now() - start) / 1000;
    first ??= { seconds, cpuSeconds };
    const [byClock, byCpu] = [first.seconds / seconds, first.cpuSeconds / cpuSeconds].map(
      (share) => `${Math.round(100 * share)}%`,
    );
    row(label, seconds.toFixed(1), byClock!, cpuSeconds.toFixed(1), byCpu!, peakMb.toFixed(0));
  }
} finally {
  rmSync(scratch, { recursive: true });
}
