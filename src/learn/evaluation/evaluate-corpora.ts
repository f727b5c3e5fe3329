import { loadOntology } from '../../ontology/load.ts';
import { readCorpus } from '../corpus.ts';
import { loadExtractor, loadReader } from '../load-extractor.ts';
import { readWeights } from '../read-weights.ts';
import { type Evaluation, evaluate } from './evaluate.ts';
import { checkLabels, inputOf, narrowLabel } from './labels.ts';

export interface CorpusReport extends Evaluation {
  corpus: string;
}

export interface EvaluateOptions {
  /** Built-in names or folders. Pages of other domains must then yield nothing. By default, all built-in domains. */
  domains?: string[];
  weights?: string;
  onProgress?: (step: string) => void;
}

/** A report for each folder of labelled pages. */
export async function evaluateCorpora(
  folders: string[],
  { domains, weights, onProgress }: EvaluateOptions = {},
): Promise<CorpusReport[]> {
  if (weights !== undefined) readWeights(weights);
  const corpora = folders.map(readCorpus);
  const { ontology } = await loadReader(await loadOntology(domains));
  checkLabels(corpora.flat(), ontology);
  const extractor = await loadExtractor({ domains, weights });
  return corpora.map((pages, index) => {
    const labels = pages.map((page) => narrowLabel(page, extractor.ontology, ontology));
    let done = 0;
    const evaluation = evaluate(labels, ontology, (page) => {
      onProgress?.(`${folders[index]}: page ${++done} of ${pages.length}`);
      return extractor.extract(inputOf(page));
    });
    return { corpus: folders[index], ...evaluation };
  });
}
