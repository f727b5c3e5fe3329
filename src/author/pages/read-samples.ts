import { modelsOf } from '../../extract/model/models.ts';
import type { Reader } from '../../extract/reader.ts';
import type { PageFailure } from '../../extract/types.ts';
import { isFailure, type ReadResult } from '../../input/source-page.ts';
import { SHIPPED_WEIGHTS } from '../../learn/load-extractor.ts';
import { readWeights } from '../../learn/read-weights.ts';
import { PageError } from '../../page/page-error.ts';
import { type Sample, sampleOf } from './sample.ts';

export type Pages = AsyncIterable<ReadResult> | Iterable<ReadResult>;

/** Pages that cannot be read are added to `failures`. */
export async function* readSamples(pages: Pages, reader: Reader, failures: PageFailure[]): AsyncGenerator<Sample> {
  const models = modelsOf(readWeights(SHIPPED_WEIGHTS));
  for await (const page of pages) {
    try {
      if (isFailure(page)) failures.push(page);
      else yield sampleOf(reader.read(page), models);
    } catch (error) {
      if (!(error instanceof PageError)) throw error;
      failures.push({ source: page.source, error: error.message });
    }
  }
}
