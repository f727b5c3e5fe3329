import type { Extractor } from '../extract/extractor.ts';
import type { PageFailure, PageInput, PageResult } from '../extract/types.ts';
import { SlowPatternError } from '../ontology/linear-pattern.ts';
import { PageError } from '../page/page-error.ts';

export type Outcome = PageResult | PageFailure;

/** No one page, whatever it does to the extractor, ends a run. */
export function extractPage(extractor: Extractor, page: PageInput): Outcome {
  try {
    return extractor.extract(page);
  } catch (error) {
    const cause =
      error instanceof PageError || error instanceof SlowPatternError
        ? error.message
        : `a fault in Polyglean stopped this page: ${error}`;
    return { source: page.source, error: cause };
  }
}
