/** Which pages there are to label. */
import { createRoute, z } from '@hono/zod-openapi';
import { HTTPException } from 'hono/http-exception';
import { type CorpusEntry, CorpusFolder } from '../../author/corpus/corpus-folder.ts';
import { formCorpus, keptPageSample } from '../../author/corpus/form-corpus.ts';
import { httpUrl } from '../../common/http-url.ts';
import type { PageInput } from '../../extract/types.ts';
import { ANSWERS_NOTHING, answers, type Router, router, rowId, takes } from '../route.ts';
import type { Services } from '../services.ts';
import { uploadedPage } from '../upload.ts';
import { storedListing, storedPage } from './listings.ts';

export const entrySchema = z.object({
  id: z.string(),
  site: z.string(),
  url: z.string().optional(),
  source: z.string().optional(),
  language: z.string(),
  domain: z.string().nullable(),
  kind: z.enum(['list', 'detail', 'other']),
  isLabelled: z.boolean(),
  doubt: z.number().optional().describe("Of a page that waits: the extractor's, from 0 to 1"),
});

export type LabelEntry = z.infer<typeof entrySchema>;

export const pageId = z.object({ id: z.string() });
const common = { path: '/api/labels', tags: ['labels'] };

const listRoute = createRoute({
  ...common,
  method: 'get',
  summary: "List the corpus's pages: those that wait first, the most doubtful first",
  responses: answers(z.array(entrySchema)),
});

const addRoute = createRoute({
  ...common,
  method: 'post',
  summary: "Add pages to label: an uploaded one, a listing's, or a balanced choice of the stored ones",
  request: {
    body: takes(
      z.union([
        z.object({ name: z.string(), base64: z.string(), url: z.url({ protocol: /^https?$/ }).optional() }),
        z.object({ listing: rowId, sighting: z.number().int().default(-1) }),
        z.object({ stored: z.number().int().min(1).max(200).describe('How many') }),
      ]),
    ),
  },
  responses: answers(z.array(z.string()), 'Their ids'),
});

const removeRoute = createRoute({
  ...common,
  method: 'delete',
  summary: 'Take a page and its label out of the corpus',
  request: { query: pageId },
  responses: ANSWERS_NOTHING,
});

function folderOf({ options }: Services): string {
  if (options.corpusFolder) return options.corpusFolder;
  throw new HTTPException(409, { message: 'The server was given no folder for a corpus.' });
}

export const corpusOf = (services: Services): CorpusFolder => new CorpusFolder(folderOf(services));

export function entryOf(corpus: CorpusFolder, id: string): CorpusEntry {
  const entry = corpus.find(id);
  if (!entry) throw new HTTPException(404, { message: 'The corpus has no such page.' });
  return entry;
}

export function entryView({ id, site, isLabelled, label }: CorpusEntry): LabelEntry {
  const { url, source, language, domain, kind, doubt } = label;
  return { id, site, isLabelled, url, source, language, domain, kind, doubt };
}

async function inputOfListing(services: Services, id: number, index: number): Promise<PageInput> {
  const { sighting, page } = await storedPage(services, await storedListing(services, id), index);
  return { ...page, source: sighting.page, url: httpUrl(sighting.page)?.href };
}

export function labelQueueRoutes(services: Services): Router {
  const routes = router();
  routes.openapi(listRoute, (c) => c.json(corpusOf(services).entries().map(entryView), 200));
  routes.openapi(addRoute, async (c) => {
    const asked = c.req.valid('json');
    const extractor = await services.extractor();
    if ('stored' in asked) {
      const added = await formCorpus(folderOf(services), extractor, keptPageSample(services.store), {
        pages: asked.stored,
      });
      return c.json(
        added.map(({ id }) => id),
        200,
      );
    }
    const input =
      'listing' in asked
        ? await inputOfListing(services, asked.listing, asked.sighting)
        : { ...(await uploadedPage(asked.name, asked.base64)), ...(asked.url && { url: asked.url }) };
    return c.json(corpusOf(services).add([{ input, page: extractor.extract(input) }]), 200);
  });
  routes.openapi(removeRoute, (c) => {
    const corpus = corpusOf(services);
    corpus.remove(entryOf(corpus, c.req.valid('query').id));
    return c.body(null, 204);
  });
  return routes;
}
