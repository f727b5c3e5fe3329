import { brotliCompressSync, gzipSync } from 'node:zlib';
import { describe, expect, onTestFinished, test } from 'vitest';
import { isPublicAddress } from '../../input/guard.ts';
import { redirect, serve } from '../testing/site.ts';
import { Fetcher, type FetcherOptions } from './fetcher.ts';

function open(allowHosts: string[], options: FetcherOptions = {}) {
  const fetcher = new Fetcher({ allowHosts, delayMs: 0, retryDelayMs: 1, env: {}, ...options });
  onTestFinished(() => fetcher.close());
  return fetcher;
}
const loopback = async () => ['127.0.0.1'];
const gaps = (site) => site.requests.slice(1).map(({ atMs }, index) => atMs - site.requests[index].atMs);
const withRobots = (robots) => serve(({ pathname }) => (pathname === '/robots.txt' ? robots : 'page'));

describe('robots.txt', () => {
  test.each([
    ['User-agent: *\nDisallow: /a', '/a/b', false],
    ['\ufeffUser-agent: *\r\nDisallow: /a', '/a', false],
    ['User-agent: *\nDisallow: /\n\nUser-agent: POLYGLEAN\nAllow: /', '/a', true],
    ['User-agent: *\nDisallow: /a\nAllow: /a', '/a', true],
    ['User-agent: *\nDisallow: /*?sort=*$', '/a?sort=1', false],
    ['User-agent: *\nDisallow: /~joe', '/%7Ejoe', false],
    ['User-agent: *\nDisallow: /%7Ejoe', '/~joe', false],
    ['User-agent: *\nDisallow: /авто', '/авто/1', false],
    ['User-agent: *\nDisallow: /*f[0]=', '/a?f[0]=1', false],
  ])('%j on %s allows: %s', async (robots, path, isAllowed) => {
    const site = await withRobots(robots);
    const outcome = await open([site.host])
      .fetch(new URL(path, site.url))
      .then(
        ({ status }) => status,
        ({ reason }) => reason,
      );
    expect([outcome, site.paths().length]).toEqual(isAllowed ? [200, 1] : ['robots', 0]);
  });

  test.each([
    [404, 1],
    [403, 1],
    [500, 0],
    [429, 0],
  ])('that answers %i lets %i page through', async (status, pages) => {
    const site = await withRobots({ status });
    await open([site.host])
      .fetch(site.url)
      .catch(({ reason }) => expect(reason).toBe('robots-unreachable'));
    expect(site.paths()).toHaveLength(pages);
  });

  test('is read once, through a redirect, and binds each step of a redirect', async () => {
    const answers = {
      '/robots.txt': redirect('/rules'),
      '/rules': 'User-agent: *\nDisallow: /secret',
      '/': redirect('/secret'),
    };
    const site = await serve(({ pathname }) => answers[pathname]);
    await expect(open([site.host]).fetch(site.url)).rejects.toMatchObject({ reason: 'robots' });
    expect(site.requests.map(({ path }) => path)).toEqual(['/robots.txt', '/rules', '/']);
  });
});

describe('pace', () => {
  test.each([
    ['', 80],
    ['User-agent: *\nCrawl-delay: 0.08', 0],
  ])('%j with a delay of %i keeps requests apart', async (robots, delayMs) => {
    const site = await withRobots(robots);
    const fetcher = open([site.host], { delayMs });
    await Promise.all(['a', 'b', 'c'].map((path) => fetcher.fetch(site.url + path)));
    expect(Math.min(...gaps(site))).toBeGreaterThanOrEqual(79);
    expect(site.requests[0].headers['user-agent']).toMatch(/^Polyglean\/\d/);
  });

  test('waits as Retry-After says, and stays slower', async () => {
    const site = await serve(() =>
      site.requests.length === 2 ? { status: 429, headers: { 'retry-after': '1' } } : '',
    );
    const fetcher = open([site.host], { retryDelayMs: 100 });
    expect((await fetcher.fetch(site.url)).status).toBe(200);
    await fetcher.fetch(site.url);
    expect(gaps(site)[1]).toBeGreaterThanOrEqual(999);
    expect(gaps(site)[2]).toBeGreaterThanOrEqual(79);
  });

  test('leaves a long Retry-After, given as a date, for later', async () => {
    const headers = { 'retry-after': new Date(Date.now() + 3600_000).toUTCString() };
    const site = await serve(({ pathname }) => (pathname === '/' ? { status: 503, headers } : undefined));
    await expect(open([site.host]).fetch(site.url)).rejects.toMatchObject({ reason: 'throttled' });
    expect(site.paths()).toEqual(['/']);
  });

  test('retries twice, and never a captcha', async () => {
    const answers = { '/broken': { status: 502 }, '/wall': { status: 503, body: '<div class="h-captcha"></div>' } };
    const site = await serve(({ pathname }) => answers[pathname]);
    const fetcher = open([site.host]);
    expect((await fetcher.fetch(`${site.url}broken`)).status).toBe(502);
    await expect(fetcher.fetch(`${site.url}wall`)).rejects.toMatchObject({ reason: 'blocked' });
    expect(site.paths()).toEqual(['/broken', '/broken', '/broken', '/wall']);
  });
});

describe('the real web', () => {
  test.each([
    ['gzip', gzipSync],
    ['br', brotliCompressSync],
  ])('%s is undone', async (coding, compress) => {
    const site = await serve(() => ({ headers: { 'content-encoding': coding }, body: compress('héllo') }));
    expect(String((await open([site.host]).fetch(site.url)).body)).toBe('héllo');
  });

  test('cookies outlast a redirect', async () => {
    const site = await serve(({ pathname }, { headers }) => {
      if (pathname !== '/') return undefined;
      return headers.cookie !== 'own=3'
        ? headers.cookie
        : { status: 302, headers: { location: '/', 'set-cookie': ['a=1', 'b=2; Path=/other'] } };
    });
    expect(String((await open([site.host], { headers: { Cookie: 'own=3' } }).fetch(site.url)).body)).toBe('own=3; a=1');
  });

  test('a proxy gets public targets without secrets, named ones with them, and private ones never', async () => {
    // The proxy answers by itself, so nothing connects to the address that the resolver makes up.
    const proxy = await serve(({ pathname }) => (pathname === '/robots.txt' ? undefined : 'from the proxy'));
    const fetcher = open(['named.test'], {
      env: { HTTP_PROXY: proxy.host },
      headers: { Authorization: 'secret', 'Accept-Language': 'de' },
      resolver: async (name) => (name === 'inner.test' ? ['127.0.0.1'] : ['2a00:db8::1']),
    });
    for (const name of ['public', 'named'])
      expect(String((await fetcher.fetch(`http://${name}.test/`)).body)).toBe('from the proxy');
    await expect(fetcher.fetch('http://inner.test/')).rejects.toMatchObject({ reason: 'private-address' });
    const pages = proxy.requests.filter(({ path }) => !path.endsWith('robots.txt'));
    expect(pages.map(({ path, headers }) => [path, headers.authorization, headers['accept-language']])).toEqual([
      ['http://public.test/', undefined, 'de'],
      ['http://named.test/', 'secret', 'de'],
    ]);
    expect(proxy.paths(/inner/)).toEqual([]);
  });

  test('HTTPS_PROXY is asked for a tunnel', async () => {
    const proxy = await serve(() => undefined);
    const fetcher = open(['named.test'], { env: { HTTPS_PROXY: proxy.url }, resolver: loopback, retries: 0 });
    await expect(fetcher.fetch(`https://named.test:${proxy.port}/`)).rejects.toMatchObject({
      reason: 'robots-unreachable',
    });
    expect(proxy.tunnels).toEqual([`named.test:${proxy.port}`]);
  });
});

test.each([
  ['redirects', (url) => redirect(`${url.pathname}x`)],
  ['too-large', () => ({ body: Buffer.alloc(33 * 2 ** 20) })],
  ['too-large', () => ({ headers: { 'content-encoding': 'gzip' }, body: gzipSync(Buffer.alloc(40 * 2 ** 20)) })],
  ['damaged', () => ({ headers: { 'content-encoding': 'br' }, body: Buffer.alloc(50, 0xfe) })],
  ['timeout', (_url, _request, response) => void response.write('never ending') ?? null],
])('a limit ends it: %s', async (reason, handler) => {
  const site = await serve((url, ...rest) => (url.pathname === '/robots.txt' ? undefined : handler(url, ...rest)));
  const fetcher = open([site.host], { retries: 0, timeoutMs: reason === 'timeout' ? 1000 : undefined });
  await expect(fetcher.fetch(site.url)).rejects.toMatchObject({ reason });
});

describe('the guard', () => {
  test('knows private addresses in each spelling', () => {
    const inner =
      '0.0.0.0 10.1.2.3 100.64.0.1 127.8.0.1 169.254.1.1 172.31.0.1 192.168.0.1 224.0.0.1 :: ::1 fe80::1 fd00::1 ::ffff:10.0.0.1 ::7f00:1 64:ff9b::a00:1 2002:a00:1::';
    expect(inner.split(' ').filter(isPublicAddress)).toEqual([]);
    expect(['172.32.0.1', '2a00:db8::1', '64:ff9b::ac20:1'].every(isPublicAddress)).toBe(true);
  });

  test.each(['127.0.0.1', '2130706433', '[::ffff:127.0.0.1]', 'inner.test'])(
    'a redirect to another port of %s is refused',
    async (host) => {
      const inner = await serve(() => 'secret');
      const site = await serve(({ pathname }) =>
        pathname === '/' ? redirect(`http://${host}:${inner.port}/`) : undefined,
      );
      await expect(open([site.url], { resolver: loopback }).fetch(site.url)).rejects.toMatchObject({
        reason: 'private-address',
      });
      expect(inner.connections).toBe(0);
    },
  );

  test('a host is allowed with its port, or bare for all ports, and reached at the address that was checked', async () => {
    const site = await serve(() => 'page');
    const address = `http://inner.test:${site.port}/`;
    for (const host of ['inner.test', `INNER.test:${site.port}`]) {
      expect((await open([host], { resolver: loopback }).fetch(address)).status).toBe(200);
    }
    for (const host of ['inner.test:80', 'http://inner.test/', site.host]) {
      await expect(open([host], { resolver: loopback }).fetch(address)).rejects.toMatchObject({
        reason: 'private-address',
      });
    }
  });
});
