import { createRoute, z } from '@hono/zod-openapi';
import packageJson from '../../package.json' with { type: 'json' };
import { Store } from '../store/store.ts';
import { answerFailure } from './failure.ts';
import type { Lane, LaneRunner } from './lanes.ts';
import type { ApiOptions } from './options.ts';
import { ANSWERS_NOTHING, type Router, router, takes } from './route.ts';
import { domainRoutes } from './routes/domains.ts';
import { duplicateRoutes } from './routes/duplicates.ts';
import { editorRoutes } from './routes/editor.ts';
import { exportRoutes } from './routes/export.ts';
import { extractRoutes } from './routes/extract.ts';
import { labelQueueRoutes } from './routes/label-queue.ts';
import { labelRoutes } from './routes/labels.ts';
import { listingRoutes } from './routes/listings.ts';
import { profileRoutes } from './routes/profiles.ts';
import { savedSearchRoutes } from './routes/saved-searches.ts';
import { searchRoutes } from './routes/search.ts';
import { sourceRoutes } from './routes/sources.ts';
import { statisticsRoutes } from './routes/statistics.ts';
import { stereotypeRoutes } from './routes/stereotypes.ts';
import { Services } from './services.ts';
import { warmUp } from './warm-up.ts';

/** Each names its paths in full. `lanes.ts` tells by the path which thread answers. */
const ROUTES: ((services: Services) => Router)[] = [
  // Pages
  extractRoutes,
  // Search
  domainRoutes,
  searchRoutes,
  statisticsRoutes,
  exportRoutes,
  listingRoutes,
  profileRoutes,
  stereotypeRoutes,
  // Sources
  sourceRoutes,
  // Alerts
  duplicateRoutes,
  savedSearchRoutes,
  // Labelling
  labelQueueRoutes,
  labelRoutes,
  // Authoring
  editorRoutes,
];

/** Only described here: `access.ts` answers it. */
const sessionRoute = createRoute({
  method: 'post',
  path: '/api/session',
  tags: ['access'],
  summary: "Trade the server's token, where it has one, for a cookie",
  request: { body: takes(z.object({ token: z.string() })) },
  responses: ANSWERS_NOTHING,
});

export async function startApi(options: ApiOptions, generation: Int32Array, lanes: Lane[]): Promise<LaneRunner> {
  const services = new Services(await Store.open(options.db), options, generation);
  if (lanes.includes('search')) warmUp(services);
  const api = router();
  for (const routes of ROUTES) api.route('/', routes(services));
  api.openAPIRegistry.registerComponent('securitySchemes', 'token', { type: 'http', scheme: 'bearer' });
  api.openAPIRegistry.registerPath(sessionRoute);
  api.doc31('/api/openapi.json', {
    openapi: '3.1.0',
    info: { title: 'Polyglean', version: packageJson.version, description: packageJson.description },
    security: [{}, { token: [] }],
  });
  api.notFound((c) => c.json({ error: 'There is no such route. /api/openapi.json lists them.' }, 404));
  api.onError(answerFailure);
  return { fetch: async (request) => api.fetch(request), close: () => services.close() };
}
