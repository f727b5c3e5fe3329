// npm run bench:duplicates-accuracy -- [--seeds 1,2] [--set demo] [--scale 2] [--errors]: grouping on the aged sample web.
import { parseArgs } from 'node:util';
import type { SampleWebOptions } from '../demo/sample-web.ts';
import { scoreAgedWeb } from '../demo/score-duplicates.ts';
import { loadExtractor } from '../src/learn/load-extractor.ts';
import type { Listing } from '../src/store/listing.ts';
import { Store } from '../src/store/store.ts';

const { values } = parseArgs({
  options: {
    seeds: { type: 'string', default: '101,102,103' },
    set: { type: 'string', default: 'resale' },
    scale: { type: 'string', default: '1' },
    errors: { type: 'boolean' },
  },
});

function show(verdict: string, pair: Listing[]): void {
  console.log(verdict);
  for (const { site, language, fields } of pair)
    console.log(`  ${site} ${language} ${JSON.stringify({ ...fields, description: undefined, image: undefined })}`);
}

const extractor = await loadExtractor();
for (const seed of values.seeds.split(',').map(Number)) {
  const store = await Store.open(':memory:');
  const web = { seed, set: values.set as SampleWebOptions['set'], scale: Number(values.scale), days: [0, 2, 5] };
  const { right, wrong, missed, precision, recall } = await scoreAgedWeb(store, extractor, web);
  await store.close();
  if (values.errors) for (const pair of wrong) show('wrong', pair);
  if (values.errors) for (const pair of missed) show('missed', pair);
  const counts = `${right} pairs right, ${wrong.length} wrong, ${missed.length} missed`;
  console.log(`seed ${seed}: precision ${precision.toFixed(3)}, recall ${recall.toFixed(3)} (${counts})`);
}
