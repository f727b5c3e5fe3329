import packageJson from '../../package.json' with { type: 'json' };
import { Store } from '../store/store.ts';
import { answerFailure } from './failure.ts';
import type { LaneRunner } from './lanes.ts';
import type { ApiOptions } from './options.ts';
import { type Router, router } from './route.ts';
import { extractRoutes } from './routes/extract.ts';
import { Services } from './services.ts';

/** Each names its paths in full. `lanes.ts` tells by the path which thread answers. */
const ROUTES: ((services: Services) => Router)[] = [
  // Pages
  extractRoutes,
  // Search
  // Sources
  // Alerts
  // Authoring
];

export async function startApi(options: ApiOptions, generation: Int32Array): Promise<LaneRunner> {
  const services = new Services(await Store.open(options.db), options, generation);
  const api = router();
  for (const routes of ROUTES) api.route('/', routes(services));
  api.openAPIRegistry.registerComponent('securitySchemes', 'token', { type: 'http', scheme: 'bearer' });
  api.doc31('/api/openapi.json', {
    openapi: '3.1.0',
    info: { title: 'Polyglean', version: packageJson.version, description: packageJson.description },
    security: [{}, { token: [] }],
  });
  api.notFound((c) => c.json({ error: 'There is no such route. /api/openapi.json lists them.' }, 404));
  api.onError(answerFailure);
  return { fetch: async (request) => api.fetch(request), close: () => services.close() };
}
