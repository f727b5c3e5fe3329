import { createRoute, z } from '@hono/zod-openapi';
import { HTTPException } from 'hono/http-exception';
import { DAY_MS } from '../../common/days.ts';
import type { CrawlReport } from '../../crawl/report.ts';
import type { Ontology } from '../../ontology/types.ts';
import { siteName } from '../../page/site-name.ts';
import { pluginsInUse } from '../../plugins/plugins.ts';
import { Wording } from '../../query/wording.ts';
import { cleanUp } from '../../store/clean-up.ts';
import { findDataset } from '../../store/datasets.ts';
import { deleteDataset, prune } from '../../store/delete-listings.ts';
import { listSites } from '../../store/sites.ts';
import { Jobs } from '../jobs.ts';
import { ANSWERS_NOTHING, answers, languageTag, type Router, router, rowId, takes } from '../route.ts';
import type { Services } from '../services.ts';
import type { SourceJobs } from '../source-jobs.ts';
import { type FoundSite, jobSchema, type ReportView, sourcesSchema } from '../views/source-schemas.ts';

const tags = ['sources'];
const named = { params: z.object({ name: z.string().describe("A dataset's name") }) };
const addresses = z.array(z.string().trim().min(1).max(8192)).max(1000).optional();
const delayMs = z.int().min(0).max(120_000).optional().describe('Between two requests to one host. 1000 unless given');
const days = z.number().positive().max(36_500).optional();
const deleted = answers(z.object({ deleted: z.number().describe('Listings') }));

const listRoute = createRoute({
  method: 'get',
  path: '/api/sources',
  tags,
  summary: 'The datasets with their crawls, and discovered sites',
  request: { query: z.object({ language: languageTag.default('en') }) },
  responses: answers(sourcesSchema),
});
const crawlRoute = createRoute({
  method: 'post',
  path: '/api/sources',
  tags,
  summary: 'Start to crawl sites, a job for each. Private hosts must have been allowed when the server was started',
  request: {
    body: takes(
      z.strictObject({
        addresses: addresses.describe('Home pages, searches or detail pages'),
        discovered: addresses.describe('Names of discovered sites'),
        domain: z.string().optional().describe('Look only for this domain at the addresses'),
        maxPages: z.int().min(1).optional(),
        details: z.boolean().optional().describe('False opens no detail pages'),
        delayMs,
      }),
    ),
  },
  responses: answers(z.array(jobSchema)),
});
const discoverRoute = createRoute({
  method: 'post',
  path: '/api/sources/discover',
  tags,
  summary: 'Start to look for sites of a domain',
  request: {
    body: takes(
      z.strictObject({
        domain: z.string(),
        directories: addresses,
        like: addresses.describe('Pages of sites to find the like of'),
        search: z.boolean().optional().describe("Ask the server's search engines"),
        languages: z.array(languageTag).max(100).optional(),
        maxSites: z.int().min(1).max(10_000).optional(),
        delayMs,
      }),
    ),
  },
  responses: answers(jobSchema),
});
const pruneRoute = createRoute({
  method: 'post',
  path: '/api/sources/prune',
  tags,
  summary: 'Delete gone listings for good',
  request: { body: takes(z.strictObject({ dataset: z.string().optional(), goneForDays: days })) },
  responses: deleted,
});
const cleanRoute = createRoute({
  method: 'post',
  path: '/api/sources/clean',
  tags,
  summary: 'Mark listings as gone that have long been unseen',
  request: { body: takes(z.strictObject({ expireAfterDays: days })) },
  responses: answers(z.object({ expired: z.number(), pages: z.number() })),
});
const refreshRoute = createRoute({
  method: 'post',
  path: '/api/sources/{name}/refresh',
  tags,
  summary: 'Start to crawl a site again, or go on with its crawl',
  request: named,
  responses: answers(jobSchema),
});
const refreshAllRoute = createRoute({
  method: 'post',
  path: '/api/sources/refresh',
  tags,
  summary: 'Start to crawl every crawled site again, a job for each',
  request: {
    body: takes(
      z.strictObject({
        olderThanMs: z
          .number()
          .min(0)
          .default(0)
          .describe('Spares sites whose crawls have all run since, or one of them is under way'),
      }),
    ),
  },
  responses: answers(z.array(jobSchema)),
});
const acceptRoute = createRoute({
  method: 'post',
  path: '/api/sources/{name}/accept',
  tags,
  summary: "Take a site's fall in records or fields as its new usual",
  request: named,
  responses: ANSWERS_NOTHING,
});
const deleteRoute = createRoute({
  method: 'delete',
  path: '/api/sources/{name}',
  tags,
  summary: "Delete a source's listings, history, pages and crawls",
  request: named,
  responses: deleted,
});
const jobsRoute = createRoute({
  method: 'get',
  path: '/api/jobs',
  tags,
  summary: "This server's crawls and discoveries, with their progress",
  responses: answers(z.array(jobSchema)),
});
const stopRoute = createRoute({
  method: 'delete',
  path: '/api/jobs/{id}',
  tags,
  summary: 'Stop a job. A refresh goes on with a crawl that was stopped',
  request: { params: z.object({ id: rowId }) },
  responses: ANSWERS_NOTHING,
});

function labelled(report: CrawlReport, ontology: Ontology, language: string): ReportView {
  const falls = report.falls.map((fall) => {
    const domain = ontology.domains.find(({ name }) => name === fall.domain);
    const attribute = domain?.attributes.find(({ name }) => name === fall.field);
    return {
      ...fall,
      label: attribute ? new Wording(ontology, domain!, language).attributeName(attribute) : fall.field,
    };
  });
  return { ...report, falls };
}

export function sourceRoutes(services: Services): Router {
  const routes = router();
  const { store, options } = services;
  const jobs = new Jobs();
  services.onClose(() => jobs.stop(() => true));
  // Every lane has these routes, and only one needs the crawler.
  const starter = async (): Promise<SourceJobs> => new (await import('../source-jobs.ts')).SourceJobs(services, jobs);
  const datasets = (): Promise<typeof import('../../crawl/datasets.ts')> => import('../../crawl/datasets.ts');

  routes.openapi(listRoute, async (c) => {
    const { language } = c.req.valid('query');
    const [ontology, all] = [await services.ontology(), await (await datasets()).listDatasets(store)];
    const crawled = new Set(all.filter(({ crawls }) => crawls.length > 0).map(({ name }) => name));
    const discovered = new Map<string, FoundSite>();
    for (const { url, domain, language } of await store.read((db) => listSites(db, { fit: true }))) {
      const name = siteName(new URL(url).host);
      const domains = [...(discovered.get(name)?.domains ?? []), domain];
      if (!crawled.has(name)) discovered.set(name, { name, url, language, domains });
    }
    const shown = all.map((one) => ({
      ...one,
      crawls: one.crawls.map((report) => labelled(report, ontology, language)),
    }));
    const canSearch = Boolean(options.searxng || options.braveKey || pluginsInUse().searchProviders.length);
    return c.json({ datasets: shown, discovered: [...discovered.values()], canSearch }, 200);
  });
  routes.openapi(crawlRoute, async (c) => c.json(await (await starter()).crawl(c.req.valid('json')), 200));
  routes.openapi(discoverRoute, async (c) => c.json(await (await starter()).discover(c.req.valid('json')), 200));
  routes.openapi(refreshRoute, async (c) => c.json(await (await starter()).refresh(c.req.valid('param').name), 200));
  routes.openapi(refreshAllRoute, async (c) =>
    c.json(await (await starter()).refreshAll(c.req.valid('json').olderThanMs), 200),
  );
  routes.openapi(pruneRoute, async (c) => {
    const { dataset, goneForDays } = c.req.valid('json');
    const goneForMs = goneForDays && goneForDays * DAY_MS;
    return c.json({ deleted: await prune(store, await services.ontology(), { dataset, goneForMs }) }, 200);
  });
  routes.openapi(cleanRoute, async (c) => {
    const { expireAfterDays } = c.req.valid('json');
    const expireAfterMs = expireAfterDays && expireAfterDays * DAY_MS;
    return c.json(await cleanUp(store, await services.ontology(), { expireAfterMs }), 200);
  });
  routes.openapi(acceptRoute, async (c) => {
    await (await datasets()).acceptFalls(store, c.req.valid('param').name);
    return c.body(null, 204);
  });
  routes.openapi(deleteRoute, async (c) => {
    const site = await findDataset(store, c.req.valid('param').name);
    await jobs.stop(({ subject }) => subject === site);
    return c.json({ deleted: await deleteDataset(store, await services.ontology(), site) }, 200);
  });
  routes.openapi(jobsRoute, (c) => c.json(jobs.all, 200));
  routes.openapi(stopRoute, async (c) => {
    const { id } = c.req.valid('param');
    if (!jobs.all.some((job) => job.id === id)) throw new HTTPException(404, { message: `There is no job ${id}.` });
    await jobs.stop((job) => job.id === id);
    return c.body(null, 204);
  });
  return routes;
}
