import type { FactModel, Method } from '../../extract/facts/methods.ts';
import { CorpusError, readCorpus } from '../corpus.ts';
import { placeRecords, questionsOf } from '../facts/examples.ts';
import { learnFacts } from '../facts/learn-facts.ts';
import { type LoadOptions, loadExtractor } from '../load-extractor.ts';
import { FORMAT } from '../read-trained.ts';
import { checkLabels, readLabelled } from './labels.ts';

/** One of CROSSMARC's fact extractors for the domains of these labelled pages, as plain JSON. */
export async function trainFacts(
  method: Method,
  folders: string[],
  options: Pick<LoadOptions, 'domains' | 'weights'> = {},
): Promise<FactModel & { format: number }> {
  const pages = folders.flatMap(readCorpus);
  const { reader, models } = (await loadExtractor(options)).resources;
  checkLabels(pages, reader.ontology);
  const questions = pages.flatMap((page) => {
    const placed = page.domain ? placeRecords(page, readLabelled(page, reader), models) : undefined;
    return placed ? questionsOf(placed) : [];
  });
  if (questions.length === 0)
    throw new CorpusError('No labelled record was found on its page, so there is nothing to train on.');
  return { format: FORMAT, ...learnFacts(method, questions) };
}
