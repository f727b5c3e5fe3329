// npm run bench:duplicates [-- 10000 100000]: the cost of grouping beside that of storing, and its accuracy as a store grows.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Random } from '../demo/random.ts';
import { allListings, scorePairs } from '../demo/score-duplicates.ts';
import type { ExtractedRecord, Fields, PageResult } from '../src/extract/types.ts';
import { loadOntology } from '../src/ontology/load.ts';
import { groupDuplicates } from '../src/store/duplicates/group-duplicates.ts';
import type { SeenPage } from '../src/store/sighted.ts';
import { Store } from '../src/store/store.ts';

const [SITES, PAGE, BATCH_PAGES, LATER] = [20, 20, 100, 100];
const ontology = await loadOntology();
const models = ontology.domains.find(({ name }) => name === 'cars')!.attributes.find(({ within }) => within)!.terms;

/** Low numbers come often, as common models and large cities do. */
const skewed = (random: Random, count: number): number => Math.floor((count + 1) ** random.next()) - 1;
const euros = (amount: number): Fields[string] => ({ amount: Number(amount.toPrecision(3)), currency: 'EUR' });

/** Its facts hang together as real ones do, which makes look-alikes. */
function thing(index: number): [domain: string, fields: Fields] {
  const random = new Random(1, 'thing', index);
  const city = skewed(random, 400);
  const where = {
    location: `Town ${city}`,
    place: { city: `Town ${city}`, country: 'DE', latitude: city / 5, longitude: city % 7 },
  };
  if (index % 2) {
    const rooms = random.between(1, 5);
    const area = { value: rooms * 22 + random.between(0, 35), unit: 'm2' };
    const price = euros(area.value * random.between(2200, 5600));
    const rest = { floor: skewed(random, 8), bathrooms: 1 + skewed(random, 2), type: 'apartment', offer: 'sale' };
    return ['homes', { title: `${rooms} rooms`, price, area, rooms, ...where, ...rest }];
  }
  const { id: model, parent: make = '' } = models[skewed(random, 300)];
  const age = random.between(1, 14);
  const mileage = { value: Math.round((age * random.between(6000, 20_000)) / 100) * 100, unit: 'km' };
  const price = euros(random.between(26_000, 38_000) * 0.87 ** age);
  const rest = { fuel: random.pick(['petrol', 'diesel']), transmission: random.pick(['manual', 'automatic']) };
  return ['cars', { title: `${make} ${model}`, make, model, year: 2025 - age, price, mileage, ...where, ...rest }];
}

/** A third of the things stand on two sites. Each ad leaves some facts out, and the address tells the truth. */
function* pagesOf(first: number, listings: number): Generator<SeenPage> {
  const open = new Map<string, ExtractedRecord[]>();
  const pageOf = (key: string, records: ExtractedRecord[]): SeenPage => {
    const [site, domain] = key.split(' ');
    const url = `https://site${site}.example/list?from=${records[0].url}`;
    const page: PageResult = {
      source: url,
      url,
      encoding: 'utf-8',
      language: 'en',
      domain,
      confidence: 1,
      kind: 'list',
      records,
    };
    return { page, seenAt: '2025-01-01T00:00:00Z' };
  };
  for (let index = first, made = 0; made < listings; index++) {
    const [domain, all] = thing(index);
    const random = new Random(1, 'ads', index);
    const home = random.between(0, SITES - 1);
    for (const site of random.chance(1 / 3) ? [home, (home + random.between(1, SITES - 1)) % SITES] : [home]) {
      const fields = { ...all };
      for (const name of ['fuel', 'transmission', 'floor', 'bathrooms']) if (random.chance(0.2)) delete fields[name];
      const key = `${site} ${domain}`;
      const records = open.get(key) ?? [];
      records.push({ url: `https://site${site}.example/ad/${index}`, fields, evidence: {} });
      made++;
      open.set(key, records.length < PAGE ? records : []);
      if (records.length === PAGE) yield pageOf(key, records);
    }
  }
  for (const [key, records] of open) if (records.length > 0) yield pageOf(key, records);
}

async function cpuMs(work: () => Promise<unknown>): Promise<number> {
  const before = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

const sizes = process.argv.length > 2 ? process.argv.slice(2).map(Number) : [10_000, 100_000];
for (const size of sizes) {
  const folder = mkdtempSync(join(tmpdir(), 'polyglean-duplicates-'));
  const store = await Store.open(join(folder, 'store.sqlite'));
  const pages = [...pagesOf(0, size)];
  const storing = await cpuMs(async () => {
    while (pages.length > 0) await store.add(pages.splice(0, BATCH_PAGES), ontology);
  });
  const grouping = await cpuMs(() => groupDuplicates(store, { ontology }));
  const listings = await allListings(store);
  await store.add([...pagesOf(size, LATER)], ontology);
  const later = await cpuMs(() => groupDuplicates(store, { ontology }));
  await store.close();
  rmSync(folder, { recursive: true });

  const each = (ms: number): string => `${Math.round((ms * 1000) / size)} µs`;
  console.log(
    `${size} listings: storing ${each(storing)} each, grouping ${each(grouping)} (${(grouping / storing).toFixed(2)}×)`,
  );
  console.log(`  ${LATER} more are grouped in ${Math.round(later)} ms`);
  for (const name of ['cars', 'homes']) {
    const ofDomain = listings.filter(({ domain }) => domain === name);
    const { precision, recall } = scorePairs(ofDomain, ({ url }) => url!.split('/').at(-1));
    console.log(`  ${name}: precision ${precision.toFixed(3)}, recall ${recall.toFixed(3)}`);
  }
}
