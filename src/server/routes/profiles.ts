import { createRoute, z } from '@hono/zod-openapi';
import { HTTPException } from 'hono/http-exception';
import type { Profile } from '../../personalize/profile.ts';
import { ANSWERS_NOTHING, answers, languageTag, type Router, router, rowId, takes } from '../route.ts';
import type { Services } from '../services.ts';
import { preferenceView } from '../views/domain-view.ts';
import { Reader, readerParameters } from '../views/reader.ts';
import { preferenceSchema, preferenceViewSchema } from '../views/schemas.ts';
import { storedListing } from './listings.ts';
import { sortParameter } from './search.ts';

const settingsSchema = z.object({
  language: languageTag.optional(),
  currency: z.string().length(3).toUpperCase().optional(),
  units: z.array(z.string()).max(20).optional(),
  learns: z.boolean().optional().describe('Whether searches and opened listings teach it. True unless given'),
  domains: z
    .record(
      z.string(),
      z.object({ stereotype: z.string().optional(), preferences: z.array(preferenceSchema).optional() }),
    )
    .optional(),
});
const profileSchema = settingsSchema.extend({ name: z.string() }).openapi('Profile');
const named = z.object({
  name: z
    .string()
    .max(100)
    .regex(/^\P{Cc}+$/u, 'holds a control character'),
});
const common = { path: '/api/profiles/{name}', tags: ['profiles'] };
const learning = { ...common, path: '/api/profiles/{name}/learned' };

const listRoute = createRoute({
  ...common,
  method: 'get',
  path: '/api/profiles',
  summary: 'List the profiles',
  responses: answers(z.array(profileSchema)),
});

const saveRoute = createRoute({
  ...common,
  method: 'put',
  summary: 'Make or replace a profile',
  request: { params: named, body: takes(settingsSchema) },
  responses: answers(profileSchema),
});

const removeRoute = createRoute({
  ...common,
  method: 'delete',
  summary: 'Remove a profile, with all that it learned',
  request: { params: named },
  responses: ANSWERS_NOTHING,
});

const learnRoute = createRoute({
  ...learning,
  method: 'post',
  summary: 'Teach a profile and its stereotype a search, or an opened listing',
  request: {
    params: named,
    query: readerParameters,
    body: takes(
      z.union([z.object({ domain: z.string(), q: z.string(), sort: sortParameter }), z.object({ listing: rowId })]),
    ),
  },
  responses: ANSWERS_NOTHING,
});

const learnedRoute = createRoute({
  ...learning,
  method: 'get',
  summary: 'Show what a profile has learned, by domain',
  request: { params: named, query: readerParameters },
  responses: answers(z.record(z.string(), z.array(preferenceViewSchema))),
});

const forgetRoute = createRoute({
  ...learning,
  method: 'delete',
  summary: 'Erase what a profile learned and taught its stereotypes: all, or of one domain or attribute',
  request: { params: named, query: z.object({ domain: z.string().optional(), attribute: z.string().optional() }) },
  responses: ANSWERS_NOTHING,
});

export function profileRoutes(services: Services): Router {
  const { profiles } = services;
  async function found(name: string): Promise<Profile> {
    const profile = await profiles.find(name);
    if (!profile) throw new HTTPException(404, { message: `There is no profile "${name}".` });
    return profile;
  }

  const routes = router();
  routes.openapi(listRoute, async (c) => c.json(await profiles.list(), 200));
  routes.openapi(saveRoute, async (c) => {
    const profile = { ...c.req.valid('param'), ...c.req.valid('json') };
    await profiles.save(profile, await services.ontology());
    return c.json(profile, 200);
  });
  routes.openapi(removeRoute, async (c) => {
    await profiles.remove(c.req.valid('param').name);
    return c.body(null, 204);
  });
  routes.openapi(learnRoute, async (c) => {
    const profile = await found(c.req.valid('param').name);
    const event = c.req.valid('json');
    if ('listing' in event) {
      const listing = await storedListing(services, event.listing);
      await profiles.learnFromListing(
        profile,
        listing,
        await services.domain(listing.domain),
        await services.ontology(),
      );
    } else {
      const reader = await Reader.of(services, event.domain, { ...c.req.valid('query'), profile: profile.name });
      await profiles.learnFromSearch(profile, reader.parse(event, event.sort));
    }
    return c.body(null, 204);
  });
  routes.openapi(learnedRoute, async (c) => {
    const profile = await found(c.req.valid('param').name);
    const { domains } = await services.ontology();
    const entries = domains.map(async (domain) => {
      const reader = await Reader.of(services, domain.name, { ...c.req.valid('query'), profile: profile.name });
      return [
        domain.name,
        (await profiles.learned(profile, domain)).map((one) => preferenceView(one, reader)),
      ] as const;
    });
    return c.json(Object.fromEntries(await Promise.all(entries)), 200);
  });
  routes.openapi(forgetRoute, async (c) => {
    await profiles.forget(await found(c.req.valid('param').name), c.req.valid('query'));
    return c.body(null, 204);
  });
  return routes;
}
