// npm run bench:search -- FOLDER [postgres address] [--listings N] [--each] [--cpu] [--no-export]: see docs/speed.md.
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { times } from '../demo/random.ts';
import { quantile } from '../src/common/statistics.ts';
import { loadOntology } from '../src/ontology/load.ts';
import { parseQuery } from '../src/query/parse-query.ts';
import { reindexListings } from '../src/store/reindex-listings.ts';
import { Searcher } from '../src/store/search/searcher.ts';
import type { PageOptions } from '../src/store/search/types.ts';
import { Store } from '../src/store/store.ts';
import { CLI, measure, row } from './crawl-process.ts';
import { fillFixture, fixtureLocation } from './search-fixture.ts';

const EXPRESSIONS = [
  '',
  'make = Toyota',
  'make = Volkswagen AND model = Golf AND year >= 2018',
  'price < 15000 AND mileage < 100000 km',
  'year between 2010 and 2022 AND price between 3000 and 40000 USD AND power > 90 hp',
  'make in (BMW, Audi, Ford) AND (fuel = diesel OR transmission = automatic)',
  'NOT fuel = petrol AND NOT colour = black',
  'price < 10000 XOR year > 2015 XOR mileage > 60000 mi',
  'features = safety',
  'features = navigation AND features = sunroof AND NOT features = tow-bar',
  'location = Berlin',
  'location contains spring OR country = KR',
  'site = cars3.de.example AND has image',
  'status = gone OR firstSeen > 2026-11',
  'contact = 0151 2345678',
  'unfallfrei',
  'und',
  'golf gepflegt price < 20000',
  '"full service history"',
  'title contains sport OR description contains "one owner"',
  'NOT owner AND year > 2005',
  'владелец',
  '车况良好',
  '的',
  'ワンオーナー OR 무사고',
  'nothingwhatever',
];
const SORTS = [[], ['price'], ['-price'], ['-year', 'mileage'], ['-firstSeen'], ['make', 'model', 'price'], ['title']];
const PREFERENCES: PageOptions['preferences'] = [
  { attribute: 'price', weight: 3, direction: 'low' },
  { attribute: 'year', weight: 2, target: 2020 },
  { attribute: 'mileage', weight: 1, direction: 'low' },
  { attribute: 'fuel', weight: 1, value: 'hybrid' },
  { attribute: 'features', weight: 1, value: 'safety' },
];
const FACETS = 'make model year fuel transmission features location body colour condition seller country site'.split(
  ' ',
);
const CHANGED_BETWEEN_QUERIES = 20;

const { positionals, values: flags } = parseArgs({
  allowPositionals: true,
  options: {
    listings: { type: 'string', default: '1000000' },
    each: { type: 'boolean' },
    cpu: { type: 'boolean' },
    'no-export': { type: 'boolean' },
  },
});
const [folder, address] = positionals;
if (!folder) throw new Error('Give a folder in which to keep the listings.');
const size = Number(flags.listings);
const ontology = await loadOntology();
const ask = (text: string, sort?: string[]): ReturnType<typeof parseQuery> =>
  parseQuery(ontology, 'cars', text, { sort });
const { domain } = ask('');

/** With --cpu, this thread's time on a processor, as Linux counts it: a busy machine changes that less. */
const now = (): number =>
  flags.cpu ? Number.parseInt(readFileSync('/proc/thread-self/schedstat', 'utf8'), 10) / 1e6 : performance.now();

async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = now();
  await work();
  return now() - start;
}

const seconds = async (label: string, work: () => Promise<unknown>): Promise<void> =>
  row(label, `${((await timed(work)) / 1000).toFixed(1)} s`);

function heldMb(): number {
  globalThis.gc!();
  globalThis.gc!();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / 2 ** 20;
}

const location = await fixtureLocation(folder, size, address);
const store = await Store.open(location);
await seconds('make listings', () => fillFixture(store, size, domain, ontology));
await seconds('build tables', () => store.count(ask('')));
await seconds('SQL count', () => store.count(ask('price < 15000 AND mileage < 100000 km')));

const before = heldMb();
const searcher = new Searcher(store);
await seconds('first page', () => searcher.page(ask('', ['price']), { collapse: true }));
await seconds('warm', () => searcher.warm(domain, ontology));
row('memory', `${(heldMb() - before).toFixed(0)} MB`);
await seconds('other columns', async () => {
  await Promise.all([...EXPRESSIONS.map((text) => searcher.page(ask(text))), searcher.facets(ask(''), FACETS)]);
  for (const sort of SORTS) await searcher.page(ask('', sort));
});
row('memory', `${(heldMb() - before).toFixed(0)} MB`);

const timings = new Map<string, number[]>();
async function record(kind: string, label: string, work: () => Promise<unknown>): Promise<void> {
  const time = await timed(work);
  timings.set(kind, [...(timings.get(kind) ?? []), time]);
  if (flags.each) console.log(time.toFixed(0).padStart(5), kind, label);
}

const collapse = true;
for (const [index, text] of EXPRESSIONS.entries()) {
  const page = (sort: string[], options?: PageOptions): Promise<unknown> =>
    searcher.page(ask(text, sort), { collapse, ...options });
  for (const sort of SORTS) await record('first page', `${text} | ${sort}`, () => page(sort));
  const { count, listings } = await searcher.page(ask(text), { collapse });
  const sort = SORTS[index % SORTS.length]!;
  await record('middle page', `${text} | ${sort} (${count} matches)`, () => page(sort, { offset: count >> 1 }));
  await record('best for me', text, () => page([], { preferences: PREFERENCES }));
  await record('facets', text, () => searcher.facets(ask(text), FACETS, { collapse }));
  await record('histogram', text, () => searcher.histogram(ask(text), 'price', { collapse }));
  await record('scatter', text, () => searcher.scatter(ask(text), 'mileage', 'price', 1000, { collapse }));
  await record('market', text, () => searcher.market(ask(text), { by: index % 2 ? 'make' : 'mileage' }));
  if (listings[0]) await record('standing', text, () => searcher.standing(listings[0]!, ontology));
  const changed = times(CHANGED_BETWEEN_QUERIES, (at) => 1 + (((index + 1) * 7919 * (at + 1)) % size));
  await store.write((db) => reindexListings(db, changed, ontology));
  await record('after a write', text, () => page(sort));
}
await store.close();

// The same through the built server, whose first round loads its columns.
const built: typeof import('../src/index.ts') = await import(new URL('../dist/index.js', import.meta.url).href);
const server = await built.serve({ db: location, port: 0 });
async function get(route: string, parameters: Record<string, string>): Promise<void> {
  const response = await fetch(`${server.url}api/search/cars${route}?${new URLSearchParams(parameters)}`);
  const answer = await response.text();
  if (!response.ok) throw new Error(answer);
}
for (const time of flags.cpu ? [] : [(_kind: string, _label: string, work: () => Promise<void>) => work(), record]) {
  for (const q of EXPRESSIONS) {
    for (const sort of SORTS) await time('API first page', `${q} | ${sort}`, () => get('', { q, sort: sort.join() }));
    await time('API facets', q, () => get('/facets', { q, attributes: FACETS.join() }));
  }
}
await server.close();

row('', 'queries', 'p50 ms', 'p95 ms', 'max ms');
for (const [kind, all] of timings) {
  const sorted = all.toSorted((a, b) => a - b);
  row(kind, all.length, ...[0.5, 0.95, 1].map((share) => quantile(sorted, share).toFixed(0)));
}

if (!flags['no-export']) {
  const file = join(folder, 'export.csv');
  const all = ['query', 'cars', 'has status', '--sort', 'price', '--db', location, '--output', file];
  const { peakMb, cpuSeconds } = await measure(CLI, ...all);
  rmSync(file);
  row('CSV export', `${peakMb.toFixed(0)} MB`, `${cpuSeconds.toFixed(0)} s CPU`);
}
