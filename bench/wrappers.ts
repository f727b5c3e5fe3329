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
import { type LabelledPage, readCorpus } from '../src/learn/corpus.ts';
import { evaluate } from '../src/learn/evaluation/evaluate.ts';
import { cutList, foldOf, prepareLessons } from '../src/learn/lessons.ts';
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

async function measureCorpus(folder: string): Promise<void> {
  const corpus = readCorpus(folder);
  const ontology = await loadOntology();
  const reader = await loadReader(ontology);
  const extractors = (await heldOutModels(corpus, flags.cache)).map(
    (models) => new Extractor({ ontology, reader, models }),
  );
  const measure = (name: string, teachers: Map<LabelledPage, LabelledPage[]>): void => {
    for (const learns of [false, true]) {
      const { stages } = evaluate([...teachers.keys()], ontology, (page) => {
        const extractor = extractors[foldOf(page)];
        const wrappers = learns
          ? learnFrom(
              extractor,
              teachers.get(page)!.map((one) => one.input()),
            )
          : undefined;
        return extractor.extract({ ...page.input(), wrappers });
      });
      const figures = (['kind', 'records', 'fields'] as const).map(
        (stage) => `${stage} ${stages[stage]!.f1.toFixed(3)}`,
      );
      console.log(`${teachers.size} ${name}, ${learns ? 'with' : 'without'} wrappers: F1 of ${figures.join(', ')}`);
    }
  };
  const siblings = corpus.map(
    (page) => [page, corpus.filter((one) => one.site === page.site && one !== page)] as const,
  );
  measure("pages after their site's others", new Map(siblings.filter(([, others]) => others.length > 0)));

  // Embedded data would still hold the records that are cut, so it goes too.
  const pageOf = ({ page, html }: NonNullable<ReturnType<typeof cutList>>): LabelledPage => {
    const bytes = Buffer.from(html.replace(/<script\b.*?<\/script>/gis, ''));
    return { ...page, input: () => ({ source: page.id, url: page.url, bytes, encoding: 'utf-8' }) };
  };
  const lastPages = corpus
    .filter(({ kind }) => kind === 'list')
    .flatMap((page, index) => {
      const [lesson] = prepareLessons([page], reader);
      const count = 1 + (index % 2);
      const first = cutList(lesson, (length) => (length > 6 ? [length - count, length] : undefined));
      const last = first && cutList(lesson, (length) => [0, length - count]);
      return last?.page.records.length ? [[pageOf(last), [pageOf(first!)]] as [LabelledPage, LabelledPage[]]] : [];
    });
  measure('lists cut to their last one or two records, after the rest of the list', new Map(lastPages));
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
    for (const { url, fields } of records.filter((record) => record.url)) {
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
