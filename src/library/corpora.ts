/** Works on folders of labelled pages. Each function loads its code on first use. */
import type { CorpusEntry } from '../author/corpus/corpus-folder.ts';
import type { CorpusOptions } from '../author/corpus/form-corpus.ts';
import type { FactModel, Method } from '../extract/facts/methods.ts';
import type { PageInput } from '../extract/types.ts';
import { type Input, readPages } from '../input/read-pages.ts';
import { isFailure } from '../input/source-page.ts';
import { CorpusError } from '../learn/corpus.ts';
import type { CorpusReport, EvaluateOptions } from '../learn/evaluation/evaluate-corpora.ts';
import type { Trained, TrainOptions } from '../learn/evaluation/train-corpora.ts';
import { type LoadOptions, loadExtractor } from '../learn/load-extractor.ts';
import type { Polyglean } from './polyglean.ts';

type Choice = Pick<LoadOptions, 'domains' | 'weights'>;

async function* readAll(inputs: Input[]): AsyncGenerator<PageInput> {
  for await (const page of readPages(inputs)) {
    if (isFailure(page)) throw new CorpusError(`${page.source}: ${page.error}`);
    yield page;
  }
}

/** Adds to a folder those of the pages, or of a store's, that are most worth labelling. Gives what it added. */
export async function form(
  folder: string,
  pages: Input[] | Polyglean,
  { domains, weights, ...options }: CorpusOptions & Choice = {},
): Promise<CorpusEntry[]> {
  const { formCorpus, keptPageSample } = await import('../author/corpus/form-corpus.ts');
  if (Array.isArray(pages))
    return formCorpus(folder, await loadExtractor({ domains, weights }), readAll(pages), options);
  const { store, ontology } = pages.context;
  const extractor = await loadExtractor({ weights, ...(domains ? { domains } : { ontology }) });
  return formCorpus(folder, extractor, keptPageSample(store), options);
}

/** Precision, recall, F1 and calibration on each folder. */
export async function evaluate(folders: string[], options?: EvaluateOptions): Promise<CorpusReport[]> {
  return (await import('../learn/evaluation/evaluate-corpora.ts')).evaluateCorpora(folders, options);
}

/** Learns every decision anew. Written to a file as JSON, the result's `weights` serve the option `weights`. */
export async function trainWeights(folders: string[], options?: TrainOptions): Promise<Trained> {
  return (await import('../learn/evaluation/train-corpora.ts')).trainCorpora(folders, options);
}

/** Learns one of CROSSMARC's fact extractors. Written to a file as JSON, it serves the option `facts`. */
export async function trainFacts(method: Method, folders: string[], options?: Choice): Promise<FactModel> {
  return (await import('../learn/evaluation/train-facts.ts')).trainFacts(method, folders, options);
}
