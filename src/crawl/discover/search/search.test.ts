import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, type IncomingMessage, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { parse, stringify } from 'yaml';
import { Brave } from './brave.ts';
import { PagedSearch } from './paged-search.ts';
import type { SearchProvider } from './search-provider.ts';
import { Searxng } from './searxng.ts';

const SEARX_SETTINGS = '/usr/share/doc/searx/examples/settings.yml';
const hasSearx = existsSync('/usr/bin/searx-run');
const QUICK = { delayMs: 0, retryDelayMs: 1, env: {} };

type Answer = { status?: number; headers?: Record<string, string>; json?: unknown; text?: string };
const servers: Server[] = [];
const providers: SearchProvider[] = [];
afterAll(async () => {
  await Promise.all(providers.map((provider) => provider.close()));
  for (const server of servers) server.close().closeAllConnections();
});

async function listen(answer: (parameters: URLSearchParams, request: IncomingMessage) => Answer) {
  const server = createServer((request, response) => {
    const { status = 200, headers, json, text } = answer(new URLSearchParams(request.url!.split('?')[1]), request);
    response.writeHead(status, headers).end(text ?? JSON.stringify(json));
  });
  servers.push(server);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

function searcher(provider: SearchProvider, pages = 1, warnings: string[] = []) {
  providers.push(provider);
  return new PagedSearch(provider, pages, (warning) => warnings.push(warning));
}

/** The index behind both providers: 45 pages for any query but "nothing", and no end of them for "endless". */
const asked: string[] = [];
function hits(query: string, first: number, count: number) {
  asked.push(query);
  const total = { nothing: 0, endless: Number.POSITIVE_INFINITY }[query] ?? 45;
  const length = Math.max(0, Math.min(count, total - first));
  const results = Array.from({ length }, (_, index) => ({
    url: `https://site${first + index}.example/`,
    title: `Site ${first + index}`,
  }));
  return { results, hasMore: first + count < total };
}

/** Brave's documented checks and replies. Its pages overlap by one result. */
function braveApi(parameters: URLSearchParams, request: IncomingMessage): Answer {
  const invalid = (code: string): Answer => ({ status: 422, json: { type: 'ErrorResponse', error: { code } } });
  if (request.headers['x-subscription-token'] !== 'secret') return invalid('SUBSCRIPTION_TOKEN_INVALID');
  const query = parameters.get('q') ?? '';
  const [count, offset] = [Number(parameters.get('count') ?? 20), Number(parameters.get('offset') ?? 0)];
  const language = parameters.get('search_lang') ?? 'en';
  if (
    !query ||
    query.length > 400 ||
    query.split(' ').length > 50 ||
    count < 1 ||
    count > 20 ||
    offset < 0 ||
    offset > 9
  )
    return invalid('VALIDATION');
  if (!['en', 'de', 'jp', 'zh-hans', 'zh-hant', 'pt-br', 'pt-pt'].includes(language)) return invalid('VALIDATION');
  const { results, hasMore } = hits(query, offset * (count - 1), count);
  return {
    json: {
      query: { original: query, more_results_available: hasMore },
      ...(results.length > 0 && { web: { results } }),
    },
  };
}

async function brave(answer = braveApi, key = 'secret') {
  return new Brave({ ...QUICK, key, url: `${await listen(answer)}/res/v1/web/search` });
}

function keepsTheContract(connect: () => Promise<SearchProvider>) {
  test('pages through the results to their end, or to the limit', async () => {
    const all = await searcher(await connect(), 9).find('used cars', 'en');
    expect(all.toSorted()).toEqual(
      hits('', 0, 45)
        .results.map(({ url }) => url)
        .toSorted(),
    );
    expect(await searcher(await connect(), 1).find('used cars', 'en')).toHaveLength(20);
  });

  test('finding nothing is no error', async () => {
    expect(await searcher(await connect(), 3).find('nothing')).toEqual([]);
  });

  test.each(['de', 'ja', 'zh-Hans', 'zh-Hant', 'pt', 'id'])(
    'asks in %s, and the words arrive unchanged',
    async (language) => {
      expect(await searcher(await connect()).find('中古車 & Größe=1+1', language)).toHaveLength(20);
      expect(asked.at(-1)).toBe('中古車 & Größe=1+1');
    },
  );
}

describe('Brave, against a mock', () => {
  keepsTheContract(brave);

  test('keeps within the limits of a query and of paging', async () => {
    const search = searcher(await brave(), 30);
    expect(await search.find('word '.repeat(70))).toHaveLength(45);
    expect(await search.find('x'.repeat(500))).toHaveLength(45);
    expect(await search.find('endless')).toHaveLength(9 * 19 + 20);
  });

  test('a wrong key is told, not shown, and not tried again', async () => {
    const api = vi.fn(braveApi);
    const search = searcher(await brave(api, 'mistaken'));
    await expect(search.find('cars')).rejects.toThrow(/^Brave at \S+ does not accept the API key \(422\)\.$/);
    await expect(search.find('homes')).rejects.toThrow(/API key/);
    expect(api).toHaveBeenCalledOnce();
  });

  test('waits out the limit of a second, and stops at that of the month', async () => {
    let [readyAt, left, refusals] = [0, 2, 0];
    const api = await brave((parameters, request) => {
      const isEarly = Date.now() < readyAt || refusals === 0;
      readyAt = Date.now() + 990;
      if (isEarly) refusals++;
      else left--;
      const headers = {
        'X-RateLimit-Limit': '1, 2000',
        'X-RateLimit-Remaining': `0, ${left}`,
        'X-RateLimit-Reset': '1, 7200',
      };
      return { ...(isEarly ? { status: 429, json: {} } : braveApi(parameters, request)), headers };
    });
    const warnings: string[] = [];
    const search = searcher(api, 3, warnings);
    expect(await search.find('cars')).toHaveLength(39);
    expect(warnings).toEqual([expect.stringMatching(/no more calls this month.*2 h/)]);
    await expect(search.find('homes')).rejects.toThrow(/this month/);
    expect({ refusals, left }).toEqual({ refusals: 1, left: 0 });
  });

  test('the key never follows a redirect', async () => {
    const elsewhere = vi.fn(braveApi);
    const location = await listen(elsewhere);
    await expect(searcher(await brave(() => ({ status: 302, headers: { location } }))).find('cars')).rejects.toThrow(
      /redirects to/,
    );
    expect(elsewhere).not.toHaveBeenCalled();
  });
});

describe('SearXNG’s refusals, against a mock', () => {
  test.each([
    [{ status: 403 }, /Add "json" to search\.formats/],
    [{ status: 429 }, /instance of your own/],
    [{ status: 502 }, /answers 502/],
    [{ text: '<!doctype html>' }, /does not answer with search results/],
  ])('%o', async (answer, message) => {
    await expect(searcher(new Searxng(await listen(() => answer), QUICK)).find('cars')).rejects.toThrow(message);
  });

  test('takes a path and a password, retries a passing fault, and warns of silent engines', async () => {
    const requests: IncomingMessage[] = [];
    const json = { results: [{ url: 'https://a.example/' }], unresponsive_engines: [['one', 'CAPTCHA']] };
    const address = await listen((_, request) => (requests.push(request) === 1 ? { status: 503 } : { json }));
    const warnings: string[] = [];
    const provider = new Searxng(`${address.replace('//', '//me:p%40ss@')}/searx/search/`, QUICK);
    expect(await searcher(provider, 1, warnings).find('cars')).toEqual(['https://a.example/']);
    expect(requests[1].url).toMatch(/^\/searx\/search\?/);
    expect(requests[1].headers.authorization).toBe(`Basic ${btoa('me:p@ss')}`);
    expect(warnings).toEqual(['SearXNG got no answer from one (CAPTCHA).']);
  });
});

// In CI a missing searx fails.
describe.runIf(hasSearx || process.env.CI)('SearXNG, against Debian’s searx (skipped unless installed)', () => {
  let [address, folder] = ['', ''];
  let searx: ChildProcess;

  beforeAll(async () => {
    const engine = await listen((parameters) =>
      parameters.get('q') === 'broken'
        ? { status: 500 }
        : { json: hits(parameters.get('q')!, (Number(parameters.get('page')) - 1) * 20, 20) },
    );
    address = await listen(() => ({}));
    await once(servers.pop()!.close(), 'close');
    const settings = parse(readFileSync(SEARX_SETTINGS, 'utf8'), { uniqueKeys: false, version: '1.1' });
    Object.assign(settings.server, {
      port: Number(new URL(address).port),
      bind_address: '127.0.0.1',
      secret_key: 'test',
    });
    settings.outgoing.request_timeout = 20;
    // The one engine is ours, so searx asks no other host.
    settings.engines = [
      {
        name: 'local',
        shortcut: 'lo',
        engine: 'json_engine',
        categories: 'general',
        enable_http: true,
        paging: true,
        search_url: `${engine}/?q={query}&page={pageno}`,
        results_query: 'results',
        url_query: 'url',
        title_query: 'title',
        content_query: 'title',
      },
    ];
    folder = mkdtempSync(join(tmpdir(), 'polyglean-searx-'));
    writeFileSync(join(folder, 'settings.yml'), stringify(settings));
    searx = spawn('/usr/bin/searx-run', {
      env: { SEARX_SETTINGS_PATH: join(folder, 'settings.yml') },
      stdio: 'ignore',
    });
    await vi.waitFor(() => fetch(`${address}/robots.txt`), { timeout: 90_000, interval: 200 });
  });

  afterAll(() => {
    searx?.kill();
    if (folder) rmSync(folder, { recursive: true });
  });

  keepsTheContract(async () => new Searxng(address, QUICK));

  test('words from a page never act as its commands', async () => {
    expect(await searcher(new Searxng(address, QUICK)).find('!lo cars :de <3')).toHaveLength(20);
    expect(asked.at(-1)).toBe('lo cars de 3');
  });

  test('a failed engine is told, though searx answers 200', async () => {
    await expect(searcher(new Searxng(address, QUICK)).find('broken')).rejects.toThrow(/no answer from local/);
  });
});
