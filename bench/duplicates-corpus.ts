// npm run bench:duplicates-corpus -- FOLDER: what grouping joins among the records of saved real pages.

import { allListings } from '../demo/score-duplicates.ts';
import { addTo } from '../src/common/group-by.ts';
import { readCorpus } from '../src/learn/corpus.ts';
import { loadExtractor } from '../src/learn/load-extractor.ts';
import { weighPair } from '../src/store/duplicates/compare.ts';
import { Family } from '../src/store/duplicates/family.ts';
import { groupDuplicates } from '../src/store/duplicates/group-duplicates.ts';
import type { Listing } from '../src/store/listing.ts';
import { savePages } from '../src/store/save-listings.ts';
import { Store } from '../src/store/store.ts';

const folder = process.argv[2];
if (!folder) throw new Error('Give the folder of a corpus.');
const extractor = await loadExtractor();
const { ontology } = extractor;
const store = await Store.open(':memory:');
const pages = new Map<string, number[]>();
for (const { id, input } of readCorpus(folder)) {
  const seen = { page: extractor.extract(input()), seenAt: new Date().toISOString() };
  pages.set(id, [...new Set((await store.write((db) => savePages(db, [seen], ontology))).listings)]);
}
await groupDuplicates(store, { ontology });
const listings = new Map((await allListings(store)).map((listing) => [listing.id, listing]));

function show(heading: string, ids: number[]): void {
  console.log(heading);
  for (const { site, fields } of ids.map((id) => listings.get(id) as Listing)) {
    const brief = { ...fields, description: undefined, image: undefined, place: undefined };
    console.log(`  ${site} ${JSON.stringify(brief).replaceAll('"', '').slice(0, 300)}`);
  }
}

const groups = new Map<number, number[]>();
for (const { id, group } of listings.values()) if (group !== undefined) addTo(groups, group, id);
for (const [group, ids] of groups) show(`group ${group}`, ids);

const totals = { pairs: 0, joined: 0, alike: 0 };
await store.read(async (db) => {
  for (const family of await Family.read(db, ontology)) {
    const rarity = await family.rarity(db);
    for (const [page, ids] of pages) {
      const portraits = await family.portraits(db, ids);
      for (const [at, a] of portraits.entries()) {
        for (const b of portraits.slice(at + 1)) {
          totals.pairs++;
          const { group } = listings.get(a.id)!;
          if (group !== undefined && group === listings.get(b.id)!.group) totals.joined++;
          const surplus = weighPair(a, b, rarity) - rarity.threshold;
          if (surplus < 0) continue;
          totals.alike++;
          show(`alike by ${surplus.toFixed(1)} bits on ${page}`, [a.id, b.id]);
        }
      }
    }
  }
});
await store.close();
console.log(`${listings.size} listings from ${pages.size} pages, ${groups.size} groups.`);
console.log(`Of ${totals.pairs} pairs on one page, ${totals.joined} were joined.`);
console.log(`By their values alone, with no rule about pages or sites, ${totals.alike} would pass for the same.`);
process.exitCode = totals.joined > 0 ? 1 : 0;
