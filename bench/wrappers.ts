/** What learned wrappers change: on the sites of a corpus that have several pages, and on the sample web. */
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { SITE_SETS, startSampleWeb } from '../demo/sample-web.ts';
import { crawl } from '../src/crawl/crawl.ts';
import { Extractor } from '../src/extract/extractor.ts';
import type { PageInput, PageResult } from '../src/extract/types.ts';
import { absorb } from '../src/extract/wrappers/absorb.ts';
import type { Wrapper } from '../src/extract/wrappers/types.ts';
import { agreement } from '../src/learn/agreement.ts';
import { readCorpus } from '../src/learn/corpus.ts';
import { evaluate } from '../src/learn/evaluation/evaluate.ts';
import { foldOf } from '../src/learn/lessons.ts';
import { loadExtractor, loadReader } from '../src/learn/load-extractor.ts';
import { loadOntology } from '../src/ontology/load.ts';
import { Store } from '../src/store/store.ts';
import { heldOutModels } from './held-out-weights.ts';

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    cache: { type: 'string', default: join(tmpdir(), 'polyglean-bench') },
    scale: { type: 'string', default: '0.5' },
    changes: { type: 'boolean' },
  },
});

function learnFrom(extractor: Extractor, inputs: PageInput[]): Wrapper[] {
  return inputs.reduce<Wrapper[]>((wrappers, input) => {
    const { wrapper } = extractor.extract({ ...input, wrappers });
    return wrapper ? absorb(wrappers, wrapper) : wrappers;
  }, []);
}

/** Each page is read with what all the other pages of its site taught. */
async function measureCorpus(folder: string): Promise<void> {
  const corpus = readCorpus(folder);
  const ontology = await loadOntology();
  const reader = await loadReader(ontology);
  const extractors = (await heldOutModels(corpus, flags.cache)).map(
    (models) => new Extractor({ ontology, reader, models }),
  );
  const siblingsOf = (page: (typeof corpus)[number]): typeof corpus =>
    corpus.filter((one) => one.site === page.site && one !== page);
  const pages = corpus.filter((page) => siblingsOf(page).length > 0);
  for (const learns of [false, true]) {
    const { stages } = evaluate(pages, ontology, (page) => {
      const extractor = extractors[foldOf(page)];
      const wrappers = learns
        ? learnFrom(
            extractor,
            siblingsOf(page).map((one) => one.input()),
          )
        : undefined;
      return extractor.extract({ ...page.input(), wrappers });
    });
    const figures = `records ${stages.records!.f1.toFixed(4)}, fields ${stages.fields!.f1.toFixed(4)}`;
    console.log(`${pages.length} pages of ${folder}, ${learns ? 'with' : 'without'} wrappers: F1 of ${figures}`);
  }
}

/** Each page of a crawl is read with the wrappers that the crawl has by then, and without. */
async function measureSampleWeb(set: keyof typeof SITE_SETS): Promise<void> {
  const web = await startSampleWeb({ set, scale: Number(flags.scale), log: false });
  const [store, extractor] = [await Store.open(':memory:'), await loadExtractor()];
  const truth = new Map(web.listings().map((listing) => [listing.url, listing]));
  const counts = { pages: 0, changed: 0, rightWithout: 0, rightWith: 0, wrongWithout: 0, wrongWith: 0 };
  const fieldsOf = ({ records }: PageResult): string => JSON.stringify(records.map(({ fields }) => fields));
  const score = ({ domain, records }: PageResult, way: 'With' | 'Without'): void => {
    const attributes = extractor.ontology.domains.find(({ name }) => name === domain)?.attributes ?? [];
    for (const { url, fields } of records) {
      for (const attribute of attributes) {
        const [wanted, got] = [truth.get(url!)?.fields[attribute.name], fields[attribute.name]];
        if (wanted === undefined || got === undefined || attribute.many) continue;
        counts[
          `${agreement(attribute, [wanted as never], got as never, extractor.ontology) > 0 ? 'right' : 'wrong'}${way}`
        ]++;
      }
    }
  };
  const seeds = web.sites.map(({ url }) => url);
  await crawl(store, extractor, {
    ...{ seeds, delayMs: 0, browser: false, allowHosts: web.hosts },
    interpret(input, reading) {
      const [wrapped, plain] = [extractor.interpret(reading), extractor.extract({ ...input, wrappers: undefined })];
      score(wrapped, 'With');
      score(plain, 'Without');
      counts.pages++;
      if (fieldsOf(wrapped) === fieldsOf(plain)) return wrapped;
      counts.changed++;
      if (flags.changes)
        console.log(
          input.url,
          plain.kind,
          wrapped.kind,
          fieldsOf(plain).slice(0, 700),
          '\n',
          fieldsOf(wrapped).slice(0, 700),
        );
      return wrapped;
    },
  });
  console.log(`sample web, ${set}:`, JSON.stringify(counts));
  await Promise.all([store.close(), web.close()]);
}

for (const folder of positionals) await measureCorpus(folder);
for (const set of Object.keys(SITE_SETS)) await measureSampleWeb(set as keyof typeof SITE_SETS);
