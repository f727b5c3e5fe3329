import { createRoute, z } from '@hono/zod-openapi';
import type { GroupingOptions } from '../../store/duplicates/group-duplicates.ts';
import { countGroups, regroupAll, rejoinListing, separateListing, ungroupAll } from '../../store/duplicates/groups.ts';
import type { Store } from '../../store/store.ts';
import { keepUp } from '../../watch/keep-up.ts';
import { answers, type Router, router, rowId } from '../route.ts';
import type { Services } from '../services.ts';

const countsSchema = z
  .object({
    enabled: z.boolean(),
    groups: z.number(),
    listings: z.number().describe('Those that are in a group'),
    separations: z.number().describe('Pairs that were set apart'),
  })
  .openapi('Groups');

const all = { path: '/api/duplicates', tags: ['duplicates'], responses: answers(countsSchema) };
const one = {
  method: 'post' as const,
  tags: all.tags,
  request: { params: z.object({ id: rowId }) },
  responses: answers(
    z.object({ others: z.array(z.number()).describe('The listings that it is, or was, kept apart from') }),
  ),
};

const countRoute = createRoute({ ...all, method: 'get', summary: 'Count the groups of duplicates' });
const regroupRoute = createRoute({
  ...all,
  method: 'post',
  summary: 'Turn grouping on, and compare every listing again',
});
const ungroupRoute = createRoute({ ...all, method: 'delete', summary: 'Undo all groups, and make no more' });
const separateRoute = createRoute({
  ...one,
  path: '/api/duplicates/{id}/separate',
  summary: 'Say, for good, that a listing is not the same as the rest of its group',
});
const rejoinRoute = createRoute({ ...one, path: '/api/duplicates/{id}/rejoin', summary: 'Take a separation back' });
const upkeepRoute = createRoute({
  method: 'post',
  path: '/api/upkeep',
  tags: ['duplicates', 'saved searches'],
  summary: 'Group duplicates, raise alerts and deliver those that are due. The server also does this by itself',
  responses: answers(
    z.object({
      compared: z.number(),
      regrouped: z.number(),
      matches: z.number(),
      cuts: z.number(),
      delivered: z.number(),
      failures: z.array(z.object({ search: z.string(), error: z.string(), again: z.boolean() })),
    }),
  ),
});

export function duplicateRoutes(services: Services): Router {
  const { store } = services;
  const closing = new AbortController();
  const running = new Set<Promise<unknown>>();
  services.onClose(() => {
    closing.abort();
    return Promise.allSettled(running);
  });
  /** Long work ends at its next step when the server closes. */
  async function untilClosing<Report>(
    work: (store: Store, options: GroupingOptions) => Promise<Report>,
  ): Promise<Report> {
    const report = services.ontology().then((ontology) => work(store, { ontology, signal: closing.signal }));
    running.add(report);
    return report.finally(() => running.delete(report));
  }

  const routes = router();
  routes.openapi(countRoute, async (c) => c.json(await countGroups(store), 200));
  routes.openapi(regroupRoute, async (c) => {
    await untilClosing(regroupAll);
    return c.json(await countGroups(store), 200);
  });
  routes.openapi(ungroupRoute, async (c) => {
    await ungroupAll(store, await services.ontology());
    return c.json(await countGroups(store), 200);
  });
  routes.openapi(separateRoute, async (c) =>
    c.json({ others: await separateListing(store, c.req.valid('param').id, await services.ontology()) }, 200),
  );
  routes.openapi(rejoinRoute, async (c) =>
    c.json({ others: await rejoinListing(store, c.req.valid('param').id, await services.ontology()) }, 200),
  );
  routes.openapi(upkeepRoute, async (c) => c.json(await untilClosing(keepUp), 200));
  return routes;
}
