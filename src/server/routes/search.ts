import { setMaxListeners } from 'node:events';
import { createRoute, z } from '@hono/zod-openapi';
import { takesValue } from '../../ontology/preference.ts';
import type { Attribute } from '../../ontology/types.ts';
import type { SourcedPreference } from '../../personalize/profiles.ts';
import { wishOf } from '../../personalize/scale.ts';
import { LISTING_ATTRIBUTES } from '../../query/syntax.ts';
import { countOffers } from '../../store/count-offers.ts';
import type { SearchOptions } from '../../store/search/types.ts';
import { answers, commaList, flag, type Router, router } from '../route.ts';
import type { Services } from '../services.ts';
import { valueCountView } from '../views/figure-views.ts';
import { listingView, reasonsFor } from '../views/listing-view.ts';
import { queryView } from '../views/query-view.ts';
import { queryParameters, Reader } from '../views/reader.ts';
import { facetSchema, queryViewSchema, resultsSchema, valueCountSchema } from '../views/schemas.ts';
import { domainPath } from './domains.ts';

const MAX_PAGE_SIZE = 100;
const MAX_SEARCH_MS = 60_000;
/** A number with more possible values, such as a year, is better asked for as a range. */
const MAX_FACET_SPAN = 60;

export const searchParameters = queryParameters.extend({
  collapse: flag.default(true).describe('Take each group of duplicates once'),
});

export const sortParameter = commaList.optional().describe('Such as -year,price. "best" goes by the profile');

/** A search ends when its client leaves, or after a minute. */
export function searchOptions(request: Request, { collapse }: { collapse: boolean }): SearchOptions {
  const signal = AbortSignal.any([request.signal, AbortSignal.timeout(MAX_SEARCH_MS)]);
  // Each column that it waits for listens.
  setMaxListeners(0, signal);
  return { collapse, signal };
}

const limit = (usual: number): z.ZodType<number> => z.coerce.number().int().min(0).max(MAX_PAGE_SIZE).default(usual);

const searchRoute = createRoute({
  method: 'get',
  path: '/api/search/{domain}',
  tags: ['search'],
  summary: 'Get one page of the matches, and their count',
  request: {
    params: domainPath,
    query: searchParameters.extend({
      sort: sortParameter,
      limit: limit(24),
      offset: z.coerce.number().int().min(0).default(0),
    }),
  },
  responses: answers(resultsSchema),
});

const queryRoute = createRoute({
  method: 'get',
  path: '/api/search/{domain}/query',
  tags: ['search'],
  summary: "Read a query, and print it in the reader's language",
  request: { params: domainPath, query: queryParameters },
  responses: answers(queryViewSchema),
});

const facetsRoute = createRoute({
  method: 'get',
  path: '/api/search/{domain}/facets',
  tags: ['search'],
  summary: "Count the matches by each attribute's values, leaving out that attribute's own conditions",
  request: {
    params: domainPath,
    query: searchParameters.extend({ attributes: commaList.optional(), limit: limit(20) }),
  },
  responses: answers(z.array(facetSchema)),
});

const valuesRoute = createRoute({
  method: 'get',
  path: '/api/search/{domain}/values',
  tags: ['search'],
  summary: "List an attribute's commonest values among the matches",
  request: {
    params: domainPath,
    query: searchParameters.extend({ attribute: z.string(), prefix: z.string().max(200).optional(), limit: limit(30) }),
  },
  responses: answers(z.array(valueCountSchema)),
});

/** The reader's, where they sort by "best". */
export async function preferencesFor(
  { profiles }: Services,
  { profile, domain }: Reader,
  sort: string[] = [],
): Promise<SourcedPreference[]> {
  return profile && sort.includes('best') ? profiles.preferences(profile, domain) : [];
}

function isUsualFacet(attribute: Attribute): boolean {
  const { type, range, shared } = attribute;
  if (type === 'number') return range !== undefined && range[1] - range[0] <= MAX_FACET_SPAN;
  return takesValue(attribute) && (type !== 'text' || shared);
}

export function searchRoutes(services: Services): Router {
  const routes = router();
  routes.openapi(searchRoute, async (c) => {
    const asked = c.req.valid('query');
    const reader = await Reader.of(services, c.req.valid('param').domain, asked);
    const query = reader.parse(asked, asked.sort);
    const preferences = await preferencesFor(services, reader, asked.sort);
    const { count, listings } = await services.searcher.page(query, {
      ...searchOptions(c.req.raw, asked),
      limit: asked.limit,
      offset: asked.offset,
      preferences: preferences.map((preference) => wishOf(preference, query)),
    });
    const offers = await services.store.read((db) => countOffers(db, listings));
    const views = listings.map((listing) => ({
      ...listingView(listing, reader),
      offers: offers.get(listing.group),
      reasons: listing.scores && reasonsFor(listing.scores, preferences, reader),
    }));
    return c.json({ query: queryView(query, reader), count, listings: views }, 200);
  });
  routes.openapi(queryRoute, async (c) => {
    const reader = await Reader.of(services, c.req.valid('param').domain, c.req.valid('query'));
    return c.json(queryView(reader.parse(c.req.valid('query')), reader), 200);
  });
  routes.openapi(facetsRoute, async (c) => {
    const asked = c.req.valid('query');
    const reader = await Reader.of(services, c.req.valid('param').domain, asked);
    const usual = [
      ...reader.domain.attributes.filter(isUsualFacet),
      LISTING_ATTRIBUTES.country,
      LISTING_ATTRIBUTES.site,
    ];
    const names = new Set((asked.attributes?.map((name) => reader.attribute(name)) ?? usual).map(({ name }) => name));
    const options = { ...searchOptions(c.req.raw, asked), limit: asked.limit };
    const facets = await services.searcher.facets(reader.parse(asked), [...names], options);
    const views = facets.map(({ attribute, values }) => ({
      attribute,
      label: reader.wording.attributeName(attribute),
      values: values.map((value) => valueCountView(value, reader.attribute(attribute), reader)),
    }));
    return c.json(views, 200);
  });
  routes.openapi(valuesRoute, async (c) => {
    const asked = c.req.valid('query');
    const reader = await Reader.of(services, c.req.valid('param').domain, asked);
    const attribute = reader.attribute(asked.attribute);
    const options = { ...searchOptions(c.req.raw, asked), limit: asked.limit, prefix: asked.prefix };
    const values = await services.searcher.values(reader.parse(asked), attribute.name, options);
    return c.json(
      values.map((value) => valueCountView(value, attribute, reader)),
      200,
    );
  });
  return routes;
}
