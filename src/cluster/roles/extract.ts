import { hash } from 'node:crypto';
import { DelayedError } from 'bullmq';
import type { PageInput, PageResult } from '../../extract/types.ts';
import { PageError } from '../../page/page-error.ts';
import { type ExtractionService, ServiceDownError } from '../extraction-service.ts';
import { pack, unpackPage } from '../packing.ts';
import type { PageJob } from '../requests.ts';
import type { JobHandler, WorkerContext } from './context.ts';

/** What a page's job returns. */
export interface Extraction {
  /** Of the bytes that were read. The page may have changed while its job waited. */
  print: string;
  result?: PageResult;
  /** Why the page cannot be read. */
  error?: string;
}

export const printOf = ({ bytes }: PageInput): string => hash('sha1', bytes, 'base64');

export function extractRole(context: WorkerContext, service?: ExtractionService): JobHandler<PageJob> {
  const { extractors, queues, leaseMs, log } = context;
  return async (job) => {
    const { recipe, page } = job.data;
    const input = unpackPage(page);
    const print = printOf(input);
    const extractor = await extractors.of(recipe);
    try {
      const result = service ? await service.extract(input, recipe, extractor.ontology) : extractor.extract(input);
      return pack({ print, result } satisfies Extraction);
    } catch (error) {
      if (error instanceof PageError) return pack({ print, error: error.message } satisfies Extraction);
      if (!(error instanceof ServiceDownError)) throw error;
      log.warn(error.message);
      await queues.explaining(job.moveToDelayed(Date.now() + Math.ceil(leaseMs / 3), job.token));
      throw new DelayedError();
    }
  };
}
