import type { ExtractOptions } from '../extract/types.ts';
import type { Wrapper } from '../extract/wrappers/types.ts';
import { type DatedOutcome, Pipeline } from '../input/pipeline.ts';
import { isFailure } from '../input/source-page.ts';
import type { Ontology } from '../ontology/types.ts';
import { checkEncoding } from '../page/decode.ts';
import { tellFailure, UsageError } from './failure.ts';
import type { InputFlags } from './options.ts';
import { Progress } from './progress.ts';
import { tuneEngine } from './tune-engine.ts';

export interface Extraction {
  ontology: Ontology;
  pages: AsyncIterable<DatedOutcome>;
  progress: Progress;
  /** Call it before the first page is taken. */
  useWrappers(wrappers: Wrapper[]): void;
}

/** What `extract` and `import` share: the pipeline from their flags, with progress and a line for each failure. */
export async function startExtraction(
  inputs: string[],
  flags: InputFlags & ExtractOptions,
  signal?: AbortSignal,
): Promise<Extraction> {
  const { domain: domains, as, encoding, threads, weights, facts, explain, mentions } = flags;
  const url = flags.url === undefined ? undefined : (await import('./typed-address.ts')).addressOf('--url', flags.url);
  if (url && inputs.length > 1) throw new UsageError('--url is the address of one page: give one input with it.');
  try {
    if (encoding !== undefined) checkEncoding(encoding);
  } catch (error) {
    throw new UsageError((error as Error).message);
  }
  tuneEngine();
  const pipeline = await Pipeline.load({ domains, as, threads, weights, facts, explain, mentions });
  const progress = new Progress();
  const onProgress = (readBytes: number, totalBytes: number): void => {
    progress.share = readBytes <= totalBytes ? readBytes / totalBytes : undefined;
    progress.draw();
  };

  async function* pages(): AsyncGenerator<DatedOutcome> {
    try {
      for await (const outcome of pipeline.extractDated(inputs, {
        url,
        encoding,
        allowHosts: flags.allowHost,
        onProgress,
        signal,
      })) {
        const { page } = outcome;
        if (isFailure(page)) {
          progress.clear();
          tellFailure(page);
        } else {
          progress.pages++;
          progress.records += page.records.length;
        }
        yield outcome;
        progress.draw();
      }
    } finally {
      progress.clear();
    }
  }
  return {
    ontology: pipeline.ontology,
    pages: pages(),
    progress,
    useWrappers: (wrappers) => pipeline.useWrappers(wrappers),
  };
}
