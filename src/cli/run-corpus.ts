import { formCorpus, keptPageSample } from '../author/corpus/form-corpus.ts';
import type { PageInput } from '../extract/types.ts';
import { readPages } from '../input/read-pages.ts';
import { isFailure } from '../input/source-page.ts';
import { loadExtractor } from '../learn/load-extractor.ts';
import { loadStoredDomains } from '../store/stored-domains.ts';
import { tell, tellFailure } from './failure.ts';
import type { StoreFlags, WeightsFlags } from './options.ts';
import { openStore } from './with-store.ts';
import { counted } from './wording.ts';

export interface CorpusFlags extends StoreFlags, WeightsFlags {
  output: string;
  domain?: string[];
  pages?: number;
  test?: number;
}

async function* readable(inputs: string[]): AsyncGenerator<PageInput> {
  for await (const page of readPages(inputs)) {
    if (isFailure(page)) tellFailure(page);
    else yield page;
  }
}

export async function runCorpus(
  inputs: string[],
  { db, output, domain, weights, pages, test }: CorpusFlags,
): Promise<void> {
  const store = inputs.length > 0 ? undefined : await openStore(db);
  try {
    const domains = domain ?? (store && Object.values((await loadStoredDomains(store)).references));
    const extractor = await loadExtractor({ domains, weights });
    const options = { pages, testShare: test === undefined ? undefined : test / 100 };
    const added = await formCorpus(output, extractor, store ? keptPageSample(store) : readable(inputs), options);
    if (added.length === 0) return tell(`There is no page that ${output} does not have.`);
    const sites = counted(new Set(added.map(({ site }) => site)).size, 'site');
    const languages = counted(new Set(added.map(({ label }) => label.language)).size, 'language');
    const tested = added.filter(({ id }) => id.startsWith('test/')).length;
    tell(
      `Added ${counted(added.length, 'page')} of ${sites} in ${languages} to ${output}, ${tested} of them for testing.`,
    );
    const folders = extractor.ontology.domains.flatMap(({ builtIn, folder }) => (builtIn ? [] : ` --domain ${folder}`));
    tell(`Label them on the Labelling page of: polyglean serve --corpus ${output}${folders.join('')}`);
  } finally {
    await store?.close();
  }
}
