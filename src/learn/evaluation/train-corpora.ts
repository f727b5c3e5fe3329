import { Extractor } from '../../extract/extractor.ts';
import { modelsOf, type Weights } from '../../extract/model/models.ts';
import { loadOntology } from '../../ontology/load.ts';
import { readCorpus } from '../corpus.ts';
import { foldOf } from '../lessons.ts';
import { loadReader } from '../load-extractor.ts';
import { train } from '../train.ts';
import { evaluate } from './evaluate.ts';
import type { CorpusReport } from './evaluate-corpora.ts';
import { checkLabels } from './labels.ts';
import { checkExamples, checkLearned } from './sufficiency.ts';

export interface TrainOptions {
  /** Folders of the user's own domains that the labels name. */
  domains?: string[];
  onProgress?: (step: string) => void;
}

export interface Trained {
  weights: Weights;
  /** For each corpus. Each page is read with models that never saw its site. */
  reports: CorpusReport[];
}

/** Trains on the pages of all folders. The same folders in the same order give the same weights. */
export async function trainCorpora(folders: string[], { domains, onProgress }: TrainOptions = {}): Promise<Trained> {
  const corpora = folders.map(readCorpus);
  const pages = corpora.flat();
  const reader = await loadReader(await loadOntology(domains));
  const { ontology } = reader;
  checkLabels(pages, ontology);
  onProgress?.(`reading ${pages.length} pages`);
  checkExamples(pages, reader);
  const training = train(pages, reader, onProgress);
  checkLearned(training);

  onProgress?.('cross-validating');
  const extractors = training.heldOutWeights.map(
    (weights) => new Extractor({ ontology, reader, models: modelsOf(weights) }),
  );
  const reports = corpora.map((labels, index) => ({
    corpus: folders[index],
    ...evaluate(labels, ontology, (page) => extractors[foldOf(page)].extract(page.input())),
  }));
  return { weights: training.weights, reports };
}
