import { createRoute, z } from '@hono/zod-openapi';
import { ANSWERS_NOTHING, answers, languageTag, type Router, router, takes } from '../route.ts';
import type { Services } from '../services.ts';
import { preferenceView, stereotypeLabel } from '../views/domain-view.ts';
import { Reader, readerParameters } from '../views/reader.ts';
import { preferenceSchema, preferenceViewSchema } from '../views/schemas.ts';
import { domainPath } from './domains.ts';

const definitionSchema = z.object({
  name: z.record(languageTag, z.string().min(1).max(100)).describe('By language'),
  preferences: z.array(preferenceSchema),
});

const stereotypeSchema = definitionSchema
  .extend({
    id: z.string(),
    label: z.string(),
    origin: z.enum(['file', 'changed', 'own']),
    preferences: z.array(preferenceViewSchema),
    learned: z.array(preferenceViewSchema),
  })
  .openapi('Stereotype');

export type StereotypeView = z.infer<typeof stereotypeSchema>;

const one = { path: '/api/stereotypes/{domain}/{id}', tags: ['profiles'] };
const params = domainPath.extend({
  id: z.string().regex(/^[\p{L}\p{N}_-]{1,100}$/u, 'may hold letters, digits, "-" and "_"'),
});

const listRoute = createRoute({
  ...one,
  method: 'get',
  path: '/api/stereotypes/{domain}',
  summary: "List a domain's stereotypes, with what each has learned",
  request: { params: domainPath, query: readerParameters },
  responses: answers(z.array(stereotypeSchema)),
});

const saveRoute = createRoute({
  ...one,
  method: 'put',
  summary: 'Make or change a stereotype',
  request: { params, body: takes(definitionSchema) },
  responses: ANSWERS_NOTHING,
});

const resetRoute = createRoute({
  ...one,
  method: 'delete',
  summary: "Remove a stereotype of your own, or put a changed one back as the domain's file has it",
  request: { params },
  responses: ANSWERS_NOTHING,
});

export function stereotypeRoutes(services: Services): Router {
  const { stereotypes } = services.profiles;
  const routes = router();
  routes.openapi(listRoute, async (c) => {
    const reader = await Reader.of(services, c.req.valid('param').domain, c.req.valid('query'));
    const views = (await stereotypes.list(reader.domain)).map((stereotype) => ({
      ...stereotype,
      label: stereotypeLabel(stereotype, reader),
      preferences: stereotype.preferences.map((preference) => preferenceView(preference, reader)),
      learned: stereotype.learned.map((preference) => preferenceView(preference, reader)),
    }));
    return c.json(views, 200);
  });
  routes.openapi(saveRoute, async (c) => {
    const { domain, id } = c.req.valid('param');
    await stereotypes.save(await services.domain(domain), { id, ...c.req.valid('json') });
    return c.body(null, 204);
  });
  routes.openapi(resetRoute, async (c) => {
    const { domain, id } = c.req.valid('param');
    await stereotypes.reset(await services.domain(domain), id);
    return c.body(null, 204);
  });
  return routes;
}
