import { createRoute, z } from '@hono/zod-openapi';
import { HTTPException } from 'hono/http-exception';
import { decodePage } from '../../page/decode.ts';
import { offersOf } from '../../store/duplicates/groups.ts';
import { readListings } from '../../store/find-listings.ts';
import { readHistory } from '../../store/history.ts';
import { keptDigests, pageOfSighting, type SightedPage } from '../../store/kept-pages.ts';
import type { Listing, Sighting } from '../../store/listing.ts';
import { answers, commaList, FAILS, type Router, router, rowId } from '../route.ts';
import type { Services } from '../services.ts';
import { inertPage, STORED_PAGE_POLICY } from '../stored-page/inert-page.ts';
import { highlighted } from '../stored-page/markings.ts';
import { standingView } from '../views/figure-views.ts';
import { changeViews, priceSteps } from '../views/history-view.ts';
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

const pageRoute = createRoute({
  method: 'get',
  path: '/api/listings/{id}/page',
  tags: ['listings'],
  summary: 'Get the stored page of a sighting, made inert, with each value marked. #polyglean-ATTRIBUTE leads to one',
  request: {
    params,
    query: readerParameters.extend({ sighting: z.coerce.number().int().default(-1).describe('By default, the last') }),
  },
  responses: { 200: { description: 'The page', content: { 'text/html': { schema: z.string() } } }, ...FAILS },
});

export async function storedListing({ store }: Services, id: number): Promise<Listing> {
  const [listing] = await readListings(store, [id]);
  if (!listing) throw new HTTPException(404, { message: 'There is no such listing.' });
  return listing;
}

/** A negative index counts from the last sighting. */
export async function storedPage(
  { store }: Services,
  listing: Listing,
  index: number,
): Promise<{ sighting: Sighting; page: Extract<SightedPage, { state: 'kept' }> }> {
  const sighting = listing.sightings.at(index);
  const page = sighting && (await store.read((db) => pageOfSighting(db, sighting)));
  if (!sighting || page?.state !== 'kept') throw new HTTPException(404, { message: 'This page is not stored.' });
  return { sighting, page };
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
    const history = await services.store.read((db) => readHistory(db, listing.id));
    const kept = await services.store.read((db) => keptDigests(db, listing.sightings));
    const offers = await services.store.read((db) => offersOf(db, listing));
    const standing = await services.searcher.standing(listing, reader.ontology, { signal: c.req.raw.signal });
    return c.json(
      {
        ...listingView(listing, reader),
        sightings: listing.sightings.map(({ page, kind, seenAt, digest }) => ({
          url: webLink(page),
          kind,
          seenAt,
          stored: kept.has(digest),
        })),
        history: changeViews(history, reader),
        prices: priceSteps(listing, history, reader),
        others: offers.filter(({ id }) => id !== listing.id).map((other) => listingView(other, reader)),
        standing: standing && standingView(standing, reader),
      },
      200,
    );
  });
  routes.openapi(pageRoute, async (c) => {
    const listing = await storedListing(services, c.req.valid('param').id);
    const { wording } = await Reader.of(services, listing.domain, c.req.valid('query'));
    const { sighting, page } = await storedPage(services, listing, c.req.valid('query').sighting);
    const highlights = Object.entries(sighting.evidence).flatMap(([name, evidence]) =>
      evidence?.span ? { name, label: wording.attributeName(name), span: evidence.span } : [],
    );
    const html = inertPage(decodePage(page).html, listing.language, highlighted(highlights));
    return c.html(html, 200, { 'content-security-policy': STORED_PAGE_POLICY });
  });
  return routes;
}
