import { createRoute, z } from '@hono/zod-openapi';
import { HTTPException } from 'hono/http-exception';
import { readListings } from '../../store/find-listings.ts';
import type { Listing } from '../../store/listing.ts';
import { answers, commaList, type Router, router, rowId } from '../route.ts';
import type { Services } from '../services.ts';
import { standingView } from '../views/figure-views.ts';
import { listingView, webLink } from '../views/listing-view.ts';
import { Reader, readerParameters } from '../views/reader.ts';
import { listingPageSchema, listingViewSchema } from '../views/schemas.ts';

const params = z.object({ id: rowId });

const severalRoute = createRoute({
  method: 'get',
  path: '/api/listings',
  tags: ['listings'],
  summary: 'Get listings by their ids, as for a comparison',
  request: { query: readerParameters.extend({ ids: commaList }) },
  responses: answers(z.array(listingViewSchema)),
});

const oneRoute = createRoute({
  method: 'get',
  path: '/api/listings/{id}',
  tags: ['listings'],
  summary: 'Get a listing with its history, its other offers and how its price stands',
  request: { params, query: readerParameters },
  responses: answers(listingPageSchema),
});

export async function storedListing({ store }: Services, id: number): Promise<Listing> {
  const [listing] = await readListings(store, [id]);
  if (!listing) throw new HTTPException(404, { message: 'There is no such listing.' });
  return listing;
}

export function listingRoutes(services: Services): Router {
  const routes = router();
  routes.openapi(severalRoute, async (c) => {
    const { ids, ...asked } = c.req.valid('query');
    const listings = await readListings(
      services.store,
      ids.map((id) => rowId.parse(id)),
    );
    const views = listings.map(async (listing) =>
      listingView(listing, await Reader.of(services, listing.domain, asked)),
    );
    return c.json(await Promise.all(views), 200);
  });
  routes.openapi(oneRoute, async (c) => {
    const listing = await storedListing(services, c.req.valid('param').id);
    const reader = await Reader.of(services, listing.domain, c.req.valid('query'));
    const standing = await services.searcher.standing(listing, reader.ontology, { signal: c.req.raw.signal });
    return c.json(
      {
        ...listingView(listing, reader),
        sightings: listing.sightings.map(({ page, kind, seenAt }) => ({
          url: webLink(page),
          kind,
          seenAt,
          stored: false,
        })),
        history: [],
        prices: [],
        others: [],
        standing: standing && standingView(standing, reader),
      },
      200,
    );
  });
  return routes;
}
