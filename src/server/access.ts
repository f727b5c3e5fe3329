/** Who may use the server. */
import { createHmac, hash, timingSafeEqual } from 'node:crypto';
import { type Context, Hono, type MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { getCookie, setCookie } from 'hono/cookie';
import ipaddr from 'ipaddr.js';

export const MIN_TOKEN_LENGTH = 16;
const COOKIE = 'polyglean_session';
const COOKIE_SECONDS = 30 * 24 * 3600;

export function isLoopback(hostname: string): boolean {
  const bare = hostname.replace(/^\[|\]$/g, '');
  return bare === 'localhost' || (ipaddr.isValid(bare) && ipaddr.process(bare).range() === 'loopback');
}

const isSame = (given: unknown, secret: string): boolean =>
  typeof given === 'string' && timingSafeEqual(hash('sha256', given, 'buffer'), hash('sha256', secret, 'buffer'));

/** Browsers send a cookie to every port of a host, so it holds a value that cannot be turned back into the token. */
const sessionOf = (token: string): string => createHmac('sha256', token).update(COOKIE).digest('base64url');

/** Without a token, a name that an attacker's DNS points at this machine must get nothing. */
const loopbackHostOnly: MiddlewareHandler = async (c, next) =>
  isLoopback(URL.parse(`http://${c.req.header('host')}`)?.hostname ?? '')
    ? next()
    : c.json({ error: 'Use "localhost" as the host, or start the server with a token.' }, 403);

/** Other sites' pages may link to the app, but not use the API. */
const sameOriginOnly: MiddlewareHandler = async (c, next) => {
  const [origin, site] = [c.req.header('origin'), c.req.header('sec-fetch-site')];
  const isForeign = site
    ? site !== 'same-origin' && site !== 'none'
    : origin !== undefined && URL.parse(origin)?.host !== c.req.header('host');
  return isForeign ? c.json({ error: 'Pages of other sites may not use this API.' }, 403) : next();
};

const unauthorized = (c: Context): Response =>
  c.json({ error: "Give the server's token." }, 401, { 'www-authenticate': 'Bearer' });

/** Feeds are outside `/api`: a feed reader bears no token, and a feed's address cannot be guessed. */
export function accessControl(token: string | undefined): Hono {
  const app = new Hono();
  if (token === undefined) return app.use(loopbackHostOnly).use('/api/*', sameOriginOnly);
  const session = sessionOf(token);
  const tokenOnly: MiddlewareHandler = async (c, next) => {
    const bearer = /^bearer (.+)/i.exec(c.req.header('authorization') ?? '')?.[1];
    return isSame(bearer, token) || isSame(getCookie(c, COOKIE), session) ? next() : unauthorized(c);
  };
  return app
    .use('/api/*', sameOriginOnly)
    .post('/api/session', bodyLimit({ maxSize: 4096 }), async (c) => {
      const body = await c.req.json().catch(() => undefined);
      if (!isSame(body?.token, token)) return unauthorized(c);
      const secure = c.req.header('origin')?.startsWith('https:');
      setCookie(c, COOKIE, session, { httpOnly: true, sameSite: 'Strict', secure, maxAge: COOKIE_SECONDS });
      return c.body(null, 204);
    })
    .use('/api/*', tokenOnly)
    .use('/metrics', tokenOnly);
}
