import { join } from 'node:path';
import { createRoute, z } from '@hono/zod-openapi';
import { HTTPException } from 'hono/http-exception';
import { applyEdit, editSchema } from '../../author/edit/edits.ts';
import type { Preview } from '../../author/edit/preview.ts';
import { type DomainModel, modelOf } from '../../author/edit/view.ts';
import {
  type Changes,
  changesOf,
  conflictsOf,
  draftOf,
  type Place,
  placesOf,
  saveChanges,
  versionOf,
} from '../../author/edit/workspace.ts';
import { AuthorError } from '../../author/errors.ts';
import type { Draft } from '../../author/files/draft.ts';
import { listCrawledPages, readCrawledPages } from '../../author/pages/crawled-pages.ts';
import type { TranslationReport } from '../../author/translate/translate-domain.ts';
import { idOf } from '../../author/wording.ts';
import type { PageInput } from '../../extract/types.ts';
import { DomainError, type Problem } from '../../ontology/domain-error.ts';
import { loadLenders } from '../../ontology/load.ts';
import { Wording } from '../../query/wording.ts';
import { ANSWERS_NOTHING, answers, type Router, router, takes } from '../route.ts';
import type { Services } from '../services.ts';
import { uploadedPage } from '../upload.ts';

export interface EditorHome {
  domains: { name: string; label: string; access: Place['access']; builtIn: boolean; attributes?: number }[];
  canCreate: boolean;
  units: string[];
  /** The attributes that another may be `like`, as in `common.price`, with their types. */
  lenders: Record<string, string>;
}

export interface DraftView {
  access: Place['access'];
  changes: Changes;
  /** The changed files that someone else has changed on disk, with their versions there. */
  conflicts: Record<string, string>;
  files: string[];
  /** The one that was asked for. */
  file: { name: string; text: string; version: string };
  problems: Problem[];
  /** Nothing where there are problems. */
  model?: DomainModel;
  translation?: TranslationReport;
}

const LISTED_PAGES = 50;

/** What only the app reads, and may change with it. */
const forApp = <Shape>(): z.ZodType<Shape> => z.custom<Shape>().openapi({ type: 'object' });

const language = z.string().regex(/^[a-z]{2,3}(-[A-Za-z]{2,4})?$/);
const changes = z
  .record(z.string(), z.object({ text: z.string(), version: z.string() }))
  .default({})
  .describe('Unsaved texts by file, each with the version of the file that it was made from');
const pageSchema = z.union([
  z.object({ html: z.string() }),
  z.object({ base64: z.base64() }),
  z.object({ site: z.string(), key: z.number().int() }).describe('A stored page'),
]);
export type PageChoice = z.infer<typeof pageSchema>;

const common = { tags: ['editor'] };
const params = z.object({ domain: z.string() });

const homeRoute = createRoute({
  ...common,
  method: 'get',
  path: '/api/editor',
  summary: 'The domains that can be opened, broken ones included',
  request: { query: z.object({ language: language.default('en') }) },
  responses: answers(forApp<EditorHome>()),
});

const createDomainRoute = createRoute({
  ...common,
  method: 'post',
  path: '/api/editor',
  summary: 'Make a domain: a starting point, or a proposal from sample pages',
  request: {
    body: takes(
      z.object({
        name: z.string().max(60),
        language: language.default('en'),
        pages: z.array(pageSchema).max(50).default([]),
      }),
    ),
  },
  responses: answers(z.object({ name: z.string() })),
});

const draftRoute = createRoute({
  ...common,
  method: 'post',
  path: '/api/editor/{domain}/draft',
  summary: 'Validate and describe unsaved changes, after one more edit or a translation. Nothing is written',
  request: {
    params,
    body: takes(
      z.object({
        changes,
        edit: editSchema.optional(),
        translate: z.array(language).min(1).max(50).optional(),
        language: language.default('en'),
        columns: z.array(language).max(8).optional(),
        file: z.string().optional(),
      }),
    ),
  },
  responses: answers(forApp<DraftView>()),
});

const previewRoute = createRoute({
  ...common,
  method: 'post',
  path: '/api/editor/{domain}/preview',
  summary: 'Extract a page with unsaved changes',
  request: { params, body: takes(z.object({ changes, page: pageSchema, language: language.default('en') })) },
  responses: answers(forApp<Preview>()),
});

const pagesRoute = createRoute({
  ...common,
  method: 'get',
  path: '/api/editor/{domain}/pages',
  summary: 'Some stored pages to try a domain on: its own, or else any',
  request: { params },
  responses: answers(z.array(z.object({ site: z.string(), key: z.number(), url: z.string() }))),
});

const saveRoute = createRoute({
  ...common,
  method: 'put',
  path: '/api/editor/{domain}',
  summary: 'Save changes. Answers 422 where they are not valid, and 409 where a file changed on disk meanwhile',
  request: { params, body: takes(z.object({ changes })) },
  responses: ANSWERS_NOTHING,
});

/** Names files as the editor does, and not by their place on the server. */
async function withinFolder<Result>(draft: Draft, work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof DomainError)) throw error;
    throw new DomainError(...error.problems.map((problem) => ({ ...problem, file: draft.nameOf(problem.file) })));
  }
}

export function editorRoutes(services: Services): Router {
  const routes = router();
  const { options, store } = services;
  const places = async (): Promise<Map<string, Place>> => placesOf((await services.ontology()).domains, options);

  async function placeOf(name: string): Promise<Place> {
    const place = (await places()).get(name);
    if (!place) throw new HTTPException(404, { message: `There is no domain "${name}".` });
    return place;
  }

  async function inputOf(page: PageChoice): Promise<PageInput> {
    if ('html' in page) return { source: 'page', bytes: Buffer.from(page.html), encoding: 'utf-8' };
    if ('base64' in page) return uploadedPage('page', page.base64);
    for await (const input of readCrawledPages(store, [page])) return input;
    throw new HTTPException(404, { message: 'That page is no longer stored.' });
  }

  routes.openapi(homeRoute, async (c) => {
    const ontology = await services.ontology();
    const domains = [...(await places()).values()].map(({ name, folder, access }) => {
      const domain = ontology.domains.find((served) => served.name === name && served.folder === folder);
      const label = domain ? new Wording(ontology, domain, c.req.valid('query').language).domainName : name;
      return { name, label, access, builtIn: domain?.builtIn ?? false, attributes: domain?.attributes.length };
    });
    const home: EditorHome = {
      domains,
      canCreate: options.domainsFolder !== undefined,
      units: Object.keys(ontology.units),
      lenders: Object.fromEntries(
        (await loadLenders()).flatMap(({ name, attributes }) =>
          attributes.map((one) => [`${name}.${one.name}`, one.type]),
        ),
      ),
    };
    return c.json(home, 200);
  });

  routes.openapi(createDomainRoute, async (c) => {
    const { language, pages, ...body } = c.req.valid('json');
    const name = idOf(body.name);
    if (!options.domainsFolder) throw new AuthorError('The server was given no folder for new domains.');
    if (!/^\p{L}/u.test(name)) throw new AuthorError("A domain's name starts with a letter.");
    if ((await places()).has(name) || (await loadLenders()).some((domain) => domain.name === name))
      throw new AuthorError(`There is a domain "${name}" already.`);
    const { newDomain } = await import('../../author/start/new-domain.ts');
    await newDomain(join(options.domainsFolder, name), { language, from: await Promise.all(pages.map(inputOf)) });
    services.domainsChanged();
    return c.json({ name }, 200);
  });

  routes.openapi(draftRoute, async (c) => {
    const { changes, edit, translate, file, ...view } = c.req.valid('json');
    const place = await placeOf(c.req.valid('param').domain);
    const draft = draftOf(place, changes);
    let translation: TranslationReport | undefined;
    const outcome = await withinFolder(draft, async () => {
      if (edit) await applyEdit(draft, edit);
      if (translate) {
        const { translateDraft } = await import('../../author/translate/translate-domain.ts');
        translation = await translateDraft(draft, { to: translate });
      }
      return { model: modelOf(draft, await draft.load(), view), problems: [] };
    }).catch((error) => {
      // Text may be at fault while it is typed, but a form's edit is refused.
      if (edit || translate || !(error instanceof DomainError)) throw error;
      return { problems: error.problems };
    });
    const now = changesOf(draft, changes);
    const name = file ?? draft.definitionFile;
    const answer: DraftView = {
      ...outcome,
      access: place.access,
      changes: now,
      conflicts: Object.fromEntries(conflictsOf(draft, now).map((one) => [one, versionOf(draft, one)])),
      files: draft.files,
      file: { name, text: draft.text(name), version: now[name]?.version ?? versionOf(draft, name) },
      translation,
    };
    return c.json(answer, 200);
  });

  routes.openapi(previewRoute, async (c) => {
    const { changes, page, language } = c.req.valid('json');
    const draft = draftOf(await placeOf(c.req.valid('param').domain), changes);
    const { previewDraft } = await import('../../author/edit/preview.ts');
    const input = await inputOf(page);
    return c.json(await withinFolder(draft, () => previewDraft(draft, input, language, options.weights)), 200);
  });

  routes.openapi(pagesRoute, async (c) => {
    const own = await listCrawledPages(store, LISTED_PAGES, c.req.valid('param').domain);
    return c.json(own.length > 0 ? own : await listCrawledPages(store, LISTED_PAGES), 200);
  });

  routes.openapi(saveRoute, async (c) => {
    const place = await placeOf(c.req.valid('param').domain);
    const { changes } = c.req.valid('json');
    await withinFolder(draftOf(place, {}), () => saveChanges(place, changes, options));
    services.domainsChanged();
    return c.body(null, 204);
  });
  return routes;
}
