import { DEFAULT_FACTS } from '../../extract/facts/recognized.ts';
import type { FactExtractor } from '../../extract/facts/types.ts';
import { type Models, modelsOf } from '../../extract/model/models.ts';
import { type LabelledPage, readCorpus } from '../corpus.ts';
import { foldOf } from '../lessons.ts';
import { type LoadOptions, loadExtractor } from '../load-extractor.ts';
import { train } from '../train.ts';
import { compareFacts, type Grouped, scoreEntities } from './compare.ts';
import { type Evaluation, evaluate } from './evaluate.ts';
import { checkLabels, inputOf, narrowLabel } from './labels.ts';
import { checkExamples } from './sufficiency.ts';

export interface CorpusReport extends Evaluation {
  corpus: string;
  /** Entity recognition, where labels have spans. */
  entities?: Grouped;
  /** With `compare`: by fact extractor. */
  comparison?: Record<string, Grouped>;
}

export interface EvaluateOptions extends Pick<LoadOptions, 'weights' | 'facts'> {
  /** Built-in names or folders. Pages of other domains must then yield nothing. By default, all built-in domains. */
  domains?: string[];
  /** Also set the default beside CROSSMARC's three fact extractors, which are cross-validated, and beside `facts`. */
  compare?: boolean;
  /** Cross-validate the default in the comparison too. It is needed where the weights have seen these sites. */
  retrain?: boolean;
  onProgress?: (step: string) => void;
}

/** A report for each folder of labelled pages. */
export async function evaluateCorpora(
  folders: string[],
  { domains, weights, facts, compare, retrain, onProgress }: EvaluateOptions = {},
): Promise<CorpusReport[]> {
  const extractor = await loadExtractor({ domains, weights, facts });
  const { reader, models, facts: own } = extractor.resources;
  const { ontology } = reader;
  const corpora = folders.map(readCorpus);
  checkLabels(corpora.flat(), ontology);
  const extractors: FactExtractor[] = [
    DEFAULT_FACTS,
    ...(own ? [{ name: `given ${own.name}`, extract: own.extract.bind(own) }] : []),
  ];
  if (retrain) checkExamples(corpora.flat(), reader);
  const heldOut = retrain ? train(corpora.flat(), reader, onProgress).heldOutWeights.map(modelsOf) : undefined;
  const modelsFor = (page: LabelledPage): Models => heldOut?.[foldOf(page)] ?? models;
  return corpora.map((pages, index) => {
    const labels = pages.map((page) => narrowLabel(page, extractor.ontology, ontology));
    let done = 0;
    const evaluation = evaluate(labels, ontology, (page) => {
      onProgress?.(`${folders[index]}: page ${++done} of ${pages.length}`);
      return extractor.extract(inputOf(page));
    });
    const readable = labels.filter(({ id }) => !evaluation.failures.some(({ page }) => page === id));
    const entities = scoreEntities(readable, reader, models);
    const comparison =
      compare || retrain ? compareFacts(readable, { reader, modelsFor, extractors, onProgress }) : undefined;
    return { corpus: folders[index], ...evaluation, entities, comparison };
  });
}
