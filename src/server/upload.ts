import { Readable } from 'node:stream';
import { HTTPException } from 'hono/http-exception';
import type { PageInput } from '../extract/types.ts';
import { causeOf } from '../input/input-error.ts';
import { readStream } from '../input/read-stream.ts';
import { isFailure } from '../input/source-page.ts';

/** The page in an uploaded file, which may be packed as on the command line: as MHTML, say. */
export async function uploadedPage(source: string, base64: string): Promise<PageInput> {
  const pages: PageInput[] = [];
  try {
    for await (const page of readStream(Readable.from([Buffer.from(base64, 'base64')]), { source })) {
      if (isFailure(page)) throw new Error(page.error);
      if (pages.push(page) > 1) throw new Error('it holds several pages. Give it to the command line');
    }
    if (pages.length === 0) throw new Error('it holds no HTML page');
    return pages[0];
  } catch (error) {
    throw new HTTPException(422, { message: `${source}: ${causeOf(error)}` });
  }
}
