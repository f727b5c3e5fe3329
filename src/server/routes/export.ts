import { createRoute, z } from '@hono/zod-openapi';
import { type Chunk, formatRecords } from '../../output/format-records.ts';
import { type PrintedRecord, recordOf } from '../../output/printed-record.ts';
import { wishOf } from '../../personalize/scale.ts';
import type { Listing } from '../../store/listing.ts';
import { FAILS, type Router, router } from '../route.ts';
import type { Services } from '../services.ts';
import { Reader } from '../views/reader.ts';
import { domainPath } from './domains.ts';
import { preferencesFor, searchParameters, sortParameter } from './search.ts';

const MEDIA_TYPES = {
  csv: 'text/csv; charset=utf-8',
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
  json: 'application/json',
  jsonl: 'application/jsonl',
  parquet: 'application/vnd.apache.parquet',
};
/** Each piece crosses to the listening thread as a message of its own. */
const PIECE_BYTES = 128 * 1024;

const exportRoute = createRoute({
  method: 'get',
  path: '/api/search/{domain}/export',
  tags: ['search'],
  summary: 'Download every match, with the values as its page states them',
  request: {
    params: domainPath,
    query: searchParameters.extend({
      sort: sortParameter,
      format: z.enum(Object.keys(MEDIA_TYPES) as (keyof typeof MEDIA_TYPES)[]).default('csv'),
    }),
  },
  responses: { 200: { description: 'The file' }, ...FAILS },
});

async function* printed(listings: AsyncIterable<Listing>): AsyncGenerator<PrintedRecord> {
  for await (const listing of listings) yield recordOf(listing);
}

async function nextPiece(chunks: AsyncGenerator<Chunk>): Promise<Uint8Array> {
  const parts: Buffer[] = [];
  for (let size = 0; size < PIECE_BYTES; size += parts.at(-1)!.length) {
    const { done, value } = await chunks.next();
    if (done) break;
    parts.push(Buffer.from(value));
  }
  return new Uint8Array(Buffer.concat(parts));
}

export function exportRoutes(services: Services): Router {
  const routes = router();
  routes.openapi(exportRoute, async (c) => {
    const { format, sort, collapse, ...asked } = c.req.valid('query');
    const reader = await Reader.of(services, c.req.valid('param').domain, asked);
    const query = reader.parse(asked, sort);
    const preferences = (await preferencesFor(services, reader, sort)).map((one) => wishOf(one, query));
    const chunks = formatRecords(printed(services.searcher.find(query, { collapse, preferences })), {
      format,
      domains: [query.domain],
      stored: true,
    });
    // A fault that shows at once gets a proper answer, and not a file that is cut off.
    const first = await nextPiece(chunks);
    const file = new ReadableStream<Uint8Array>({
      start: (stream) => stream.enqueue(first),
      async pull(stream): Promise<void> {
        const piece = await nextPiece(chunks);
        if (piece.length > 0) stream.enqueue(piece);
        else stream.close();
      },
      cancel: () => chunks.return(undefined).then(),
    });
    return c.body(file, 200, {
      'content-type': MEDIA_TYPES[format],
      'content-disposition': `attachment; filename*=UTF-8''${encodeURIComponent(query.domain.name)}.${format}`,
    });
  });
  return routes;
}
