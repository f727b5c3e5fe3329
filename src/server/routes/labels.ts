/** Labelling one page. */
import { createRoute, z } from '@hono/zod-openapi';
import { escapeText } from 'entities/escape';
import { HTTPException } from 'hono/http-exception';
import {
  extractedRecords,
  type MarkedRecord,
  savedRecords,
  writtenRecord,
} from '../../author/corpus/marked-records.ts';
import { revisedLabel } from '../../author/corpus/revise-label.ts';
import { reextract } from '../../crawl/reextract.ts';
import type { Fields, PageInput } from '../../extract/types.ts';
import { siteOf } from '../../extract/wrappers/template.ts';
import { CorpusError, labelledPage } from '../../learn/corpus.ts';
import { checkLabels } from '../../learn/evaluation/labels.ts';
import { type Corrections, readSelection, teach } from '../../learn/teach.ts';
import { decodePage } from '../../page/decode.ts';
import { keptSites } from '../../store/kept-pages.ts';
import { loadWrappers, saveWrapper } from '../../store/wrappers.ts';
import { answers, FAILS, type Router, router, takes } from '../route.ts';
import type { Services } from '../services.ts';
import { inertPage, SELECTABLE_PAGE_POLICY } from '../stored-page/inert-page.ts';
import { selectable } from '../stored-page/markings.ts';
import { Reader, readerParameters } from '../views/reader.ts';
import { corpusOf, entryOf, entrySchema, entryView, pageId } from './label-queue.ts';

const spanSchema = z.tuple([z.number().int().min(0), z.number().int()]).describe('In the decoded HTML');
const valueSchema = z
  .custom<Fields[string]>((value) => value != null)
  .openapi({ type: 'object', description: 'As `extract` prints it' });
const fieldSchema = z.object({ value: valueSchema, spans: z.array(spanSchema), text: z.string().optional() });
const recordSchema = z.object({
  url: z.string().optional(),
  fields: z.record(z.string(), fieldSchema),
  written: z
    .record(z.string(), z.unknown())
    .optional()
    .describe('The saved record. Send it back, to keep all that `fields` does not show'),
});
const recordsSchema = z.array(recordSchema).max(2000);
const correctionsSchema = z.object({
  domain: z.string(),
  kind: z.enum(['list', 'detail']),
  scored: z.array(z.string()).max(200).describe('The attributes that were checked'),
  records: recordsSchema,
});
const sheetSchema = entrySchema.extend({ scored: z.array(z.string()).optional(), records: recordsSchema });

const savedSchema = z.object({
  updated: z.number().describe('Stored listings that the wrapper changed or added'),
  notTaught: z.string().optional().describe('Why no wrapper was made. The label is saved all the same'),
});

export type LabelSaved = z.infer<typeof savedSchema>;
export type LabelField = z.infer<typeof fieldSchema>;
export type LabelRecord = z.infer<typeof recordSchema>;
export type LabelSheet = z.infer<typeof sheetSchema>;

const query = readerParameters.extend(pageId.shape);
const tags = ['labels'];

const sheetRoute = createRoute({
  method: 'get',
  path: '/api/labels/sheet',
  tags,
  summary: "Get a page's label or, where it has none or `as` is given, the extractor's answer",
  request: { query: query.extend({ as: z.string().optional() }) },
  responses: answers(sheetSchema),
});

const pageRoute = createRoute({
  method: 'get',
  path: '/api/labels/page',
  tags,
  summary: 'Get the page, made inert, with a comment before each text that gives its span',
  request: { query: pageId },
  responses: { 200: { description: 'The page', content: { 'text/html': { schema: z.string() } } }, ...FAILS },
});

const valueRoute = createRoute({
  method: 'post',
  path: '/api/labels/value',
  tags,
  summary: 'Read a span of the page, or words that stand nowhere in it, as a value of an attribute',
  request: {
    query,
    body: takes(
      z.object({ domain: z.string(), attribute: z.string(), from: z.union([spanSchema, z.string().max(5000)]) }),
    ),
  },
  responses: answers(fieldSchema),
});

const trialRoute = createRoute({
  method: 'post',
  path: '/api/labels/trial',
  tags,
  summary: 'Read the page through the rules that these corrected records teach. Nothing is kept',
  request: { query, body: takes(correctionsSchema) },
  responses: answers(recordsSchema),
});

const saveRoute = createRoute({
  method: 'put',
  path: '/api/labels/sheet',
  tags,
  summary: "Save a page's label. The records at the indexes in `teach` also become its site's wrapper",
  request: {
    query: pageId,
    body: takes(
      z.union([z.object({ domain: z.null() }), correctionsSchema.extend({ teach: z.array(z.number()).default([]) })]),
    ),
  },
  responses: answers(savedSchema),
});

function withTexts({ url, fields, written }: MarkedRecord, reader: Reader): LabelRecord {
  const known = reader.domain.attributes.filter(({ name }) => Object.hasOwn(fields, name));
  const entries = known.map((one) => [
    one.name,
    { ...fields[one.name], text: reader.localizer.field(one, fields[one.name].value).stated },
  ]);
  return { url, fields: Object.fromEntries(entries), written };
}

/** Typed words are read as a page of their own, with the real one's language and address. */
function pageOfWords(words: string, { source, url }: PageInput, language: string): [PageInput, [number, number]] {
  const head = `<html lang="${language}"><p>`;
  const html = head + escapeText(words);
  return [{ source, url, bytes: Buffer.from(html) }, [head.length, html.length]];
}

const corrections = ({ domain, kind, scored, records }: z.infer<typeof correctionsSchema>): Corrections => ({
  domain,
  kind,
  records: records.map((record) => writtenRecord(record, scored)),
});

/** Read as any other domain, the page would be labelled wrongly. */
async function checkServed(services: Services, name: string | null): Promise<void> {
  const { ontology, problems } = await services.domains();
  if (name === null || ontology.domains.some((domain) => domain.name === name)) return;
  const remedy = problems.length > 0 ? 'Mend it on the Domains page, or start' : 'Start';
  const message = `This page is of the domain "${name}", which the server lacks. ${remedy} the server with --domain FOLDER.`;
  throw new HTTPException(409, { message });
}

async function teachSite(services: Services, input: PageInput, taught: Corrections): Promise<LabelSaved> {
  const { wrapper } = teach(await services.extractor({ as: taught.domain }), input, taught);
  await services.store.write((db) => saveWrapper(db, wrapper));
  if (!(await services.store.read(keptSites)).includes(wrapper.site)) return { updated: 0 };
  // The site's pages of other domains stay as they are.
  const extractor = await services.extractor({ domains: [wrapper.domain] });
  const { added, updated } = await reextract(services.store, extractor, { sites: [input.url!] });
  return { updated: added + updated };
}

export function labelRoutes(services: Services): Router {
  const routes = router();
  routes.openapi(sheetRoute, async (c) => {
    const { id, as, ...asked } = c.req.valid('query');
    const corpus = corpusOf(services);
    const entry = entryOf(corpus, id);
    const wrappers = await services.store.read((db) => loadWrappers(db, siteOf(entry.label)));
    const chosen = as ?? entry.label.domain;
    await checkServed(services, chosen);
    const isSaved = entry.isLabelled && chosen === entry.label.domain;
    const extractor = isSaved ? undefined : await services.extractor({ as: chosen ?? undefined });
    const page = extractor?.extract({ ...corpus.input(entry), wrappers });
    const { domain, kind } = page || entry.label;
    const sheet = { ...entryView(entry), domain, kind };
    if (domain === null) return c.json({ ...sheet, records: [] }, 200);
    const reader = await Reader.of(services, domain, asked);
    const records = page ? extractedRecords(page, reader.domain) : savedRecords(entry.label, id);
    return c.json(
      {
        ...sheet,
        scored: page ? undefined : corpus.scored(entry),
        records: records.map((one) => withTexts(one, reader)),
      },
      200,
    );
  });
  routes.openapi(pageRoute, (c) => {
    const corpus = corpusOf(services);
    const entry = entryOf(corpus, c.req.valid('query').id);
    const html = inertPage(decodePage(corpus.input(entry)).html, entry.label.language, selectable);
    return c.html(html, 200, { 'content-security-policy': SELECTABLE_PAGE_POLICY });
  });
  routes.openapi(valueRoute, async (c) => {
    const { domain, attribute: name, from } = c.req.valid('json');
    const corpus = corpusOf(services);
    const entry = entryOf(corpus, c.req.valid('query').id);
    const reader = await Reader.of(services, domain, c.req.valid('query'));
    const attribute = reader.attribute(name);
    const whole = corpus.input(entry);
    const [input, span] = typeof from === 'string' ? pageOfWords(from, whole, entry.label.language) : [whole, from];
    const value = readSelection(await services.extractor({ as: domain }), input, domain, name, span);
    if (value === undefined) throw new HTTPException(422, { message: `These words hold no value of ${name}.` });
    return c.json({ value, spans: input === whole ? [span] : [], text: reader.localizer.text(value, attribute) }, 200);
  });
  routes.openapi(trialRoute, async (c) => {
    const corrected = corrections(c.req.valid('json'));
    const corpus = corpusOf(services);
    const input = corpus.input(entryOf(corpus, c.req.valid('query').id));
    const reader = await Reader.of(services, corrected.domain, c.req.valid('query'));
    const { page } = teach(await services.extractor({ as: corrected.domain }), input, corrected);
    return c.json(
      extractedRecords(page, reader.domain).map((record) => withTexts(record, reader)),
      200,
    );
  });
  routes.openapi(saveRoute, async (c) => {
    const sheet = c.req.valid('json');
    const corpus = corpusOf(services);
    const entry = entryOf(corpus, c.req.valid('query').id);
    const label = revisedLabel(entry, corpus.scored(entry), sheet.domain === null ? undefined : sheet);
    const input = corpus.input(entry);
    checkLabels([labelledPage(entry.id, label, () => input)], await services.ontology());
    corpus.save(entry, label);
    if (sheet.domain === null || sheet.teach.length === 0 || !label.url) return c.json({ updated: 0 }, 200);

    const taught = corrections({ ...sheet, records: sheet.records.filter((_, index) => sheet.teach.includes(index)) });
    const saved = await teachSite(services, input, taught).catch((error): LabelSaved => {
      if (!(error instanceof CorpusError)) throw error;
      return { updated: 0, notTaught: error.message };
    });
    return c.json(saved, 200);
  });
  return routes;
}
