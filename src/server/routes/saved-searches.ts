import { createRoute, z } from '@hono/zod-openapi';
import { HTTPException } from 'hono/http-exception';
import { alertWriter } from '../../watch/alert-text.ts';
import { atomFeed, FEED_LENGTH } from '../../watch/feed.ts';
import { SavedSearches } from '../../watch/saved-searches.ts';
import { ANSWERS_NOTHING, answers, FAILS, languageTag, type Router, router, rowId, takes } from '../route.ts';
import type { Services } from '../services.ts';

const savedSearchSchema = z
  .object({
    id: z.number(),
    name: z.string(),
    domain: z.string(),
    query: z.string(),
    language: z.string(),
    currency: z.string(),
    createdAt: z.string(),
    feed: z.string().describe('The path of its Atom feed, which needs no token'),
    webhook: z
      .object({
        origin: z.string().describe('The rest of its address is never given out'),
        secret: z
          .string()
          .optional()
          .describe('Signs each request, as in Standard Webhooks. Given only when it is made'),
        stopped: z.boolean().describe('It answered 410 Gone'),
        waiting: z.number(),
        failed: z.number(),
        error: z.string().optional(),
      })
      .optional(),
    matching: z.number().optional().describe('How many stored listings match, when it is saved'),
    alerts: z.number(),
    lastAlertAt: z.string().optional(),
    problem: z.string().optional().describe('Why its query can no longer be read'),
  })
  .openapi('SavedSearch');

const alertSchema = z
  .object({
    id: z.string(),
    type: z.enum(['listing.matched', 'listing.price_cut']),
    timestamp: z.string(),
    listing: z.number(),
    language: z.string().describe("Of the listing's title"),
    title: z.string(),
    price: z.string().optional(),
    formerPrice: z.string().optional(),
    site: z.string().optional(),
    delivery: z.enum(['waiting', 'delivered', 'failed']).optional(),
  })
  .openapi('Alert');

export type AlertView = z.infer<typeof alertSchema>;

const settingsSchema = z.object({ name: z.string().optional(), webhook: z.string().nullable().optional() });
const newSearchSchema = settingsSchema.extend({
  domain: z.string(),
  query: z.string().optional(),
  language: languageTag.optional(),
  currency: z.string().length(3).optional(),
});

const params = z.object({ id: rowId });
const all = { path: '/api/saved-searches', tags: ['saved searches'] };
const one = { ...all, path: '/api/saved-searches/{id}', request: { params } };

const listRoute = createRoute({
  ...all,
  method: 'get',
  summary: 'List the saved searches',
  responses: answers(z.array(savedSearchSchema)),
});
const addRoute = createRoute({
  ...all,
  method: 'post',
  summary: 'Save a search. What matches already is not told',
  request: { body: takes(newSearchSchema) },
  responses: answers(savedSearchSchema),
});
const changeRoute = createRoute({
  ...one,
  method: 'patch',
  summary: "Change a saved search's name or webhook",
  request: { params, body: takes(settingsSchema.extend({ newSecret: z.boolean().optional() })) },
  responses: answers(savedSearchSchema),
});
const removeRoute = createRoute({
  ...one,
  method: 'delete',
  summary: 'Remove a saved search with its alerts',
  responses: ANSWERS_NOTHING,
});
const retryRoute = createRoute({
  ...one,
  method: 'post',
  path: '/api/saved-searches/{id}/retry',
  summary: 'Make all that has not reached its webhook due now',
  responses: ANSWERS_NOTHING,
});
const alertsRoute = createRoute({
  ...one,
  method: 'get',
  path: '/api/saved-searches/{id}/alerts',
  summary: "Get a saved search's latest alerts",
  request: {
    params,
    query: z.object({
      language: languageTag.optional(),
      limit: z.coerce.number().int().min(1).max(FEED_LENGTH).default(20),
    }),
  },
  responses: answers(z.array(alertSchema)),
});
const feedRoute = createRoute({
  ...all,
  method: 'get',
  path: '/feeds/{file}',
  summary: "Get a saved search's Atom feed",
  security: [],
  request: { params: z.object({ file: z.string() }) },
  responses: {
    200: { description: 'The feed', content: { 'application/atom+xml': { schema: z.string() } } },
    ...FAILS,
  },
});

export function savedSearchRoutes(services: Services): Router {
  const searches = new SavedSearches(services.store);
  const { allowHosts } = services.options;
  const routes = router();
  routes.openapi(listRoute, async (c) => c.json(await searches.list(), 200));
  routes.openapi(addRoute, async (c) =>
    c.json(await searches.add({ ...c.req.valid('json'), allowHosts }, await services.ontology()), 200),
  );
  routes.openapi(changeRoute, async (c) =>
    c.json(await searches.change(c.req.valid('param').id, { ...c.req.valid('json'), allowHosts }), 200),
  );
  routes.openapi(removeRoute, async (c) => {
    await searches.remove(c.req.valid('param').id);
    return c.body(null, 204);
  });
  routes.openapi(retryRoute, async (c) => {
    await searches.retry(c.req.valid('param').id);
    return c.body(null, 204);
  });
  routes.openapi(alertsRoute, async (c) => {
    const [{ id }, { language, limit }] = [c.req.valid('param'), c.req.valid('query')];
    const write = alertWriter(await services.ontology(), language ?? (await searches.get(id)).language);
    const views = (await searches.alerts(id, limit)).map((alert): AlertView => {
      const { id: listing, site, language: written } = alert.data.listing;
      const { title, price, formerPrice } = write(alert);
      const { type, timestamp, delivery } = alert;
      return {
        id: alert.id,
        type,
        timestamp,
        listing: listing!,
        language: written,
        title,
        price,
        formerPrice,
        site,
        delivery: delivery?.state,
      };
    });
    return c.json(views, 200);
  });
  routes.openapi(feedRoute, async (c) => {
    const search = await searches.withFeed(c.req.valid('param').file.replace(/\.atom$/, ''));
    if (!search) throw new HTTPException(404, { message: 'There is no such feed.' });
    const feed = atomFeed(
      search,
      await searches.alerts(search.id, FEED_LENGTH),
      await services.ontology(),
      search.feed,
    );
    return c.body(feed, 200, {
      'content-type': 'application/atom+xml; charset=utf-8',
      'cache-control': 'private, no-cache',
    });
  });
  return routes;
}
