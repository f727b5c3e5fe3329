import { createRoute, z } from '@hono/zod-openapi';
import { isNumeric } from '../../ontology/numeric.ts';
import type { Attribute } from '../../ontology/types.ts';
import { isOrdered } from '../../query/comparable.ts';
import { answers, flag, type Router, router } from '../route.ts';
import type { Services } from '../services.ts';
import { histogramView, marketView, scatterView } from '../views/figure-views.ts';
import { Reader } from '../views/reader.ts';
import { histogramSchema, marketSchema, scatterSchema } from '../views/schemas.ts';
import { domainPath } from './domains.ts';
import { searchOptions, searchParameters } from './search.ts';

const SCATTER_POINTS = 1500;

const parameters = searchParameters.extend({
  recurring: flag.optional().describe('Amounts by the month, or amounts paid once. By default, the commoner'),
});
const measure = z.string().optional().describe("An attribute with numbers. By default, the domain's price");

const histogramRoute = createRoute({
  method: 'get',
  path: '/api/search/{domain}/histogram',
  tags: ['search'],
  summary: 'Count the matches in bands of one attribute',
  request: { params: domainPath, query: parameters.extend({ attribute: measure }) },
  responses: answers(histogramSchema),
});

const scatterRoute = createRoute({
  method: 'get',
  path: '/api/search/{domain}/scatter',
  tags: ['search'],
  summary: 'Get an even sample of the matches as points',
  request: { params: domainPath, query: parameters.extend({ x: z.string(), y: measure }) },
  responses: answers(scatterSchema),
});

const marketRoute = createRoute({
  method: 'get',
  path: '/api/search/{domain}/market',
  tags: ['search'],
  summary: 'Get the count, median and quartiles of the matches, overall and by an attribute',
  request: { params: domainPath, query: parameters.extend({ of: measure, by: z.string().optional() }) },
  responses: answers(marketSchema),
});

function measured(name: string | undefined, reader: Reader): Attribute {
  const numeric = reader.domain.attributes.filter(isNumeric);
  return reader.attribute(name ?? (numeric.find(({ type }) => type === 'money') ?? numeric[0])?.name, isOrdered);
}

export function statisticsRoutes(services: Services): Router {
  const routes = router();
  routes.openapi(histogramRoute, async (c) => {
    const asked = c.req.valid('query');
    const reader = await Reader.of(services, c.req.valid('param').domain, asked);
    const attribute = measured(asked.attribute, reader);
    const histogram = await services.searcher.histogram(reader.parse(asked), attribute.name, {
      ...searchOptions(c.req.raw, asked),
      recurring: asked.recurring,
      factor: reader.localizer.toUserScale(1, attribute),
    });
    return c.json(histogramView(histogram, reader), 200);
  });
  routes.openapi(scatterRoute, async (c) => {
    const asked = c.req.valid('query');
    const reader = await Reader.of(services, c.req.valid('param').domain, asked);
    const [x, y] = [measured(asked.x, reader), measured(asked.y, reader)];
    const options = { ...searchOptions(c.req.raw, asked), recurring: asked.recurring };
    const scatter = await services.searcher.scatter(reader.parse(asked), x.name, y.name, SCATTER_POINTS, options);
    return c.json(scatterView(scatter, reader), 200);
  });
  routes.openapi(marketRoute, async (c) => {
    const asked = c.req.valid('query');
    const reader = await Reader.of(services, c.req.valid('param').domain, asked);
    const by = asked.by === undefined ? undefined : reader.attribute(asked.by);
    const market = await services.searcher.market(reader.parse(asked), {
      signal: searchOptions(c.req.raw, asked).signal,
      recurring: asked.recurring,
      of: measured(asked.of, reader).name,
      by: by?.name,
      factor: by && reader.localizer.toUserScale(1, by),
    });
    return c.json(marketView(market, reader), 200);
  });
  return routes;
}
