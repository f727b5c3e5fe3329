import { createRoute, z } from '@hono/zod-openapi';
import { siteOf } from '../../extract/wrappers/template.ts';
import { charsetOf } from '../../input/headers.ts';
import { loadWrappers } from '../../store/wrappers.ts';
import { answers, flag, type Router, repeatable, router } from '../route.ts';
import type { Services } from '../services.ts';

const evidenceSchema = z.object({
  confidence: z.number(),
  source: z.string(),
  text: z.string().describe("The page's own words"),
  span: z.array(z.number()).optional().describe('Start and end in the decoded HTML, in UTF-16 code units'),
});

const pageSchema = z
  .object({
    source: z.string(),
    url: z.string().optional(),
    encoding: z.string(),
    language: z.string(),
    country: z.string().optional(),
    domain: z.string().nullable(),
    confidence: z.number(),
    kind: z.enum(['list', 'detail', 'other']),
    next: z.string().optional(),
    records: z.array(
      z.object({
        url: z.string().optional(),
        fields: z.record(z.string(), z.unknown()),
        evidence: z.record(z.string(), evidenceSchema),
      }),
    ),
  })
  .openapi('Page');

const extractRoute = createRoute({
  method: 'post',
  path: '/api/extract',
  tags: ['pages'],
  summary: 'Extract the records of one page. Nothing is fetched or stored',
  request: {
    query: z.object({
      url: z
        .url({ protocol: /^https?$/ })
        .optional()
        .describe('The address that the page came from'),
      domain: repeatable.optional().describe('Consider only these domains'),
      as: z.string().optional().describe('Skip categorization: the page belongs to this domain'),
      encoding: z.string().optional().describe('Read the page in this encoding, whatever it declares'),
      fetchedAt: z.iso.datetime({ offset: true }).optional().describe('What "yesterday" on the page counts from'),
      explain: flag.optional(),
    }),
    body: {
      description: "The page's bytes. The content type may name their charset",
      content: { 'text/html': { schema: { type: 'string', format: 'binary' } } },
    },
  },
  responses: answers(pageSchema, 'The page, as `polyglean extract --pages` prints it'),
});

export function extractRoutes(services: Services): Router {
  const routes = router();
  routes.openapi(extractRoute, async (c) => {
    const { domain: domains, as, explain, ...page } = c.req.valid('query');
    const extractor = await services.extractor({ domains, as, explain });
    const bytes = new Uint8Array(await c.req.arrayBuffer());
    const declaredEncoding = charsetOf(c.req.header('content-type'));
    const wrappers = await services.store.read((db) => loadWrappers(db, siteOf(page)));
    const input = { ...page, source: page.url ?? 'request', bytes, declaredEncoding, wrappers };
    const { wrapper: _learned, ...result } = extractor.extract(input);
    return c.json(result, 200);
  });
  return routes;
}
