import { createRoute, z } from '@hono/zod-openapi';
import { filledDomains } from '../../store/lineage.ts';
import { answers, type Router, router } from '../route.ts';
import type { Services } from '../services.ts';
import { domainView } from '../views/domain-view.ts';
import { Reader, readerParameters } from '../views/reader.ts';
import { domainSummarySchema, domainViewSchema, readerViewSchema } from '../views/schemas.ts';

export const domainPath = z.object({ domain: z.string() });

const listRoute = createRoute({
  method: 'get',
  path: '/api/domains',
  tags: ['domains'],
  summary: 'List the domains, the fullest first',
  request: { query: readerParameters },
  responses: answers(z.array(domainSummarySchema)),
});

const describeRoute = createRoute({
  method: 'get',
  path: '/api/domains/{domain}',
  tags: ['domains'],
  summary: "Describe a domain's attributes and the query language's words",
  request: { params: domainPath, query: readerParameters },
  responses: answers(domainViewSchema),
});

const readerRoute = createRoute({
  method: 'get',
  path: '/api/reader',
  tags: ['domains'],
  summary: 'Tell which language, currency and units these parameters come to',
  request: { query: readerParameters },
  responses: answers(readerViewSchema),
});

export function domainRoutes(services: Services): Router {
  const routes = router();
  routes.openapi(listRoute, async (c) => {
    const { domains } = await services.ontology();
    const filled = await services.store.read((db) => filledDomains(db, domains));
    const summaries = [];
    for (const { name, builtIn } of domains) {
      const reader = await Reader.of(services, name, c.req.valid('query'));
      const page =
        filled.has(name) && (await services.searcher.page(reader.parse({ q: '' }), { limit: 0, collapse: true }));
      summaries.push({ name, label: reader.wording.domainName, builtIn, count: page ? page.count : 0 });
    }
    return c.json(
      summaries.sort((a, b) => b.count - a.count),
      200,
    );
  });
  routes.openapi(describeRoute, async (c) => {
    const reader = await Reader.of(services, c.req.valid('param').domain, c.req.valid('query'));
    const stereotype = reader.profile && (await services.profiles.stereotypeOf(reader.profile, reader.domain));
    return c.json(domainView(reader, stereotype), 200);
  });
  routes.openapi(readerRoute, async (c) => {
    const { domains, rates } = await services.ontology();
    const { settings } = await Reader.of(services, domains[0].name, c.req.valid('query'));
    return c.json({ ...settings, currencies: Object.keys(rates).sort() }, 200);
  });
  return routes;
}
