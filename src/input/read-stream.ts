import { MAX_PAGE_BYTES } from '../page/decode.ts';
import { ByteReader } from './byte-reader.ts';
import { gunzip } from './gunzip.ts';
import { InputError } from './input-error.ts';
import { readMhtml } from './mhtml.ts';
import { adviceFor, SNIFF_BYTES, sniff } from './sniff.ts';
import type { ReadResult, SourcePage } from './source-page.ts';
import { tooLarge } from './too-large.ts';
import { readWarc } from './warc.ts';

/** A server may compress a .gz file once more. */
const MAX_GZIP_LAYERS = 2;

export interface StreamOrigin extends Omit<SourcePage, 'bytes'> {
  /** Yield nothing unless the content is plainly a page or an archive. */
  optional?: boolean;
}

/** Yields the pages in a stream of any supported kind. */
export async function* readStream(
  chunks: AsyncIterable<Uint8Array>,
  origin: StreamOrigin,
  layers = 0,
): AsyncGenerator<ReadResult> {
  const { optional, ...page } = origin;
  const reader = new ByteReader(chunks);
  try {
    const head = await reader.peek(SNIFF_BYTES);
    const container = sniff(head);
    if (container === 'gzip') {
      if (layers === MAX_GZIP_LAYERS) throw new InputError(`it is compressed more than ${MAX_GZIP_LAYERS} times over`);
      yield* readStream(gunzip(reader.rest()), origin, layers + 1);
    } else if (container === 'warc') yield* readWarc(reader, page.source);
    else if (container === 'mhtml') yield { ...page, ...(await readMhtml(reader, page.source)) };
    else if (container === 'html' || !optional) {
      const advice = adviceFor(head);
      if (advice) throw new InputError(advice);
      const bytes = await reader.read(MAX_PAGE_BYTES + 1);
      if (bytes.length > MAX_PAGE_BYTES) throw tooLarge();
      yield { ...page, bytes };
    }
  } finally {
    await reader.close();
  }
}
