import { appendFileSync, createReadStream, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, onTestFinished, test } from 'vitest';
import { WARCParser } from 'warcio';
import { startSampleWeb } from '../../demo/sample-web.ts';
import { readPages } from '../input/read-pages.ts';
import { loadExtractor } from '../learn/load-extractor.ts';
import { saveSite } from '../store/sites.ts';
import { crawl as crawlWith } from './crawl.ts';
import { reextract } from './reextract.ts';
import { crawlReports } from './report.ts';
import {
  carDetail,
  carList,
  carPath,
  dealer,
  nextLink,
  openTestStore,
  page,
  range,
  redirect,
  serve,
} from './testing/site.ts';

const at = (answers) => (url) => answers[url.pathname + url.search];
const links = (...hrefs: string[]) =>
  hrefs.map((href) => `<a href="${href}">${href.replace(/\W+/g, ' ')}</a>`).join(' ');
const urlset = (origin: string, paths: string[]) =>
  `<urlset>${paths.map((path) => `<url><loc>${origin}${path}</loc></url>`).join('')}</urlset>`;

describe('a whole site', () => {
  test('gives every car once, with its card and its details merged', async () => {
    const site = await serve(dealer(24));
    const { crawl, listings, store } = await openTestStore();
    const [report] = await crawl(site.host);
    expect(report).toMatchObject({ state: 'complete', listings: 24, added: 24, pagesWithRecords: 28, waiting: 0 });
    expect(report.pages).toBe(site.paths().length);
    expect(new Set(site.paths()).size).toBe(site.paths().length);
    expect((await listings()).map(({ fields }) => fields.colour)).toEqual(Array(24).fill('blue'));
    expect(await crawlReports(store)).toEqual([report]);
  });

  test('with its domain given, the other pages are still no listings', async () => {
    const site = await serve(dealer(24));
    const { store, listings } = await openTestStore();
    await crawlWith(store, await loadExtractor({ as: 'cars' }), { seeds: [site.url], delayMs: 0, env: {} });
    expect((await listings()).map(({ fields }) => fields.colour)).toEqual(Array(24).fill('blue'));
  });

  test('with its domain given, records that look like those of another are stored in it', async () => {
    const site = await serve(dealer(12));
    const { store, listings } = await openTestStore();
    await crawlWith(store, await loadExtractor({ as: 'products' }), { seeds: [site.url], delayMs: 0, env: {} });
    expect((await listings()).map(({ domain }) => domain)).toEqual(Array(12).fill('products'));
  });

  test('a detail page behind a redirect joins its card', async () => {
    const site = await serve(
      dealer(6, ({ pathname }) => {
        const [, id, slug] = /^\/car\/(\d+)(\/x)?$/.exec(pathname) ?? [];
        return id && (slug ? carDetail(id - 1000) : redirect(`${pathname}/x`, 301));
      }),
    );
    const { crawl, listings } = await openTestStore();
    await crawl(site.url);
    expect((await listings()).map(({ fields }) => fields.colour)).toEqual(Array(6).fill('blue'));
  });

  test('without details, none is opened, not even from a sitemap', async () => {
    const site = await serve(
      dealer(12, (url) =>
        url.pathname === '/sitemap.xml' ? urlset(url.origin, range(0, 14).map(carPath)) : undefined,
      ),
    );
    const [report] = await (await openTestStore()).crawl(site.url, { details: false });
    expect(report).toMatchObject({ state: 'complete', listings: 12, skipped: { details: 12 } });
    expect(site.paths(/^\/car\//)).toEqual([]);
  });

  test('sitemaps lead to cars that no list shows', async () => {
    const site = await serve(
      dealer(12, ({ pathname, origin }) => {
        if (pathname === '/robots.txt') return `Sitemap: ${origin}/maps.xml`;
        if (pathname === '/maps.xml')
          return `<sitemapindex><sitemap><loc>${origin}/map.xml.gz?a=1&b=2</loc></sitemap></sitemapindex>`;
        const paths = [...range(0, 12).map(carPath), ...range(0, 200).map((id) => `/story/${id}`)];
        if (pathname === '/map.xml.gz')
          return { headers: { 'content-type': 'application/gzip' }, body: gzipSync(urlset(origin, paths)) };
        if (pathname.startsWith('/story/')) return page(`Story ${pathname.slice(7)}`, 'Once upon a time.');
        return pathname === '/used-cars' ? carList(range(0, 6)) : undefined;
      }),
    );
    expect(await (await openTestStore()).crawl(site.url)).toMatchObject([{ listings: 12 }]);
    expect(site.paths(/map\.xml/)).toEqual(['/map.xml.gz?a=1&b=2']);
    expect(site.paths(/story/).length).toBeLessThan(10);
  });

  test('a sitemap that is too large is reported, also where it was only guessed', async () => {
    const large = { headers: { 'content-type': 'application/gzip' }, body: gzipSync(Buffer.alloc(50 * 2 ** 20 + 1)) };
    const site = await serve(dealer(3, ({ pathname }) => (pathname === '/sitemap.xml' ? large : undefined)));
    expect(await (await openTestStore()).crawl(site.url)).toMatchObject([{ listings: 3, skipped: { 'too-large': 1 } }]);
  });

  test('frames and a forwarding page lead on', async () => {
    const answers = {
      '/': '<meta http-equiv="Refresh" content="0; URL=frames.html"><body>One moment</body>',
      '/frames.html': '<html><frameset><frame src="menu.html"></frameset></html>',
      '/menu.html': page('Menu', ''),
    };
    const site = await serve(dealer(6, at(answers)));
    expect(await (await openTestStore()).crawl(site.url)).toMatchObject([{ listings: 6 }]);
  });

  test('filters reach the cars that a capped list leaves out', async () => {
    const facets = links(...range(0, 5).map((town) => `/used-cars?town=t${town}`));
    const site = await serve(
      dealer(30, ({ pathname, searchParams }) => {
        const town = searchParams.get('town')?.slice(1);
        return pathname === '/used-cars'
          ? carList(town ? range(0, 30).filter((id) => id % 5 === Number(town)) : range(0, 6), facets)
          : undefined;
      }),
    );
    expect(await (await openTestStore()).crawl(site.url, { details: false })).toMatchObject([{ listings: 30 }]);
  });

  test('it stops by itself among facets, calendars, sessions, soft 404s and endless paths', async () => {
    let visits = 0;
    const site = await serve(({ pathname, searchParams }) => {
      const session = `sid=${(++visits * 7919).toString(16).padStart(12, 'ab')}`;
      const dress = (html: string) =>
        html.replace(/href="([^"]*)"/g, (_, href) => `href="${href}${href.includes('?') ? '&' : '?'}${session}"`);
      searchParams.delete('sid');
      if (pathname === '/')
        return dress(page('Welcome', links('/calendar/0', 'deep/', ...range(0, 50).map((id) => `/old/${id}`))));
      if (pathname.startsWith('/calendar/')) {
        const month = Number(pathname.slice(10));
        return dress(page(`Month ${month}`, links(`/calendar/${month - 1}`) + nextLink(`/calendar/${month + 1}`)));
      }
      if (pathname.startsWith('/deep/')) return dress(page(`Level ${pathname.length}`, links('deep/')));
      if (pathname.startsWith('/car/')) return dress(carDetail(Number(pathname.slice(5)) - 1000));
      if (pathname !== '/used-cars') return page('Sorry', `We cannot find ${pathname}.`);
      const variant = (name: string, value: number) =>
        `/used-cars?${new URLSearchParams({ ...Object.fromEntries(searchParams), [name]: `${value}` })}`;
      const number = Number(searchParams.get('page') ?? 1);
      // Past the end it shows the last page again, and always offers a next one.
      const ids = range(0, 18)
        .slice(Math.min(number - 1, 2) * 6)
        .slice(0, 6);
      const facets = ['sort', 'colour', 'town'].flatMap((name) => range(0, 9).map((value) => variant(name, value)));
      return dress(
        carList(
          searchParams.has('sort') ? ids.reverse() : ids,
          links(...facets) + nextLink(variant('page', number + 1)),
        ),
      );
    });
    const { crawl, listings } = await openTestStore();
    const [report] = await crawl(site.url, { maxPages: 300 });
    expect(report).toMatchObject({ state: 'complete', listings: 18 });
    expect(report.pages).toBeLessThan(60);
    expect(report.skipped['soft-404']).toBeGreaterThan(0);
    expect((await listings()).map(({ url }) => url).sort()).toEqual(
      range(0, 18).map((id) => new URL(carPath(id), site.url).href),
    );
  });

  test('a second run asks only for changes, sees them, and skips what led nowhere', async () => {
    let size = 10;
    const site = await serve((url, request, response) => {
      const special = ({ pathname }) =>
        pathname.startsWith('/misc/') ? page(`Item ${pathname.slice(6)}`, 'Nothing.') : undefined;
      const body = dealer(size, special, links(...range(0, 9).map((id) => `/misc/${id}`)))(url, request, response);
      const headers = { etag: `"${String(body).length}"` };
      return (
        body &&
        (request.headers['if-none-match'] === headers.etag ? { status: 304, headers } : { headers, body: String(body) })
      );
    });
    const { crawl, listings } = await openTestStore();
    await crawl(site.url);
    expect(site.paths(/misc/).length).toBeGreaterThan(0);
    const before = new Date().toISOString();
    site.requests.length = 0;
    size = 12;
    expect(await crawl(site.url)).toMatchObject([{ state: 'complete', listings: 12, added: 2, notModified: 11 }]);
    expect(site.paths(/misc/)).toEqual([]);
    expect((await listings()).filter(({ lastSeen }) => lastSeen < before)).toEqual([]);
  });

  test('--max-pages stops it, and the next run goes on', async () => {
    const site = await serve(dealer(18));
    const { crawl } = await openTestStore();
    expect(await crawl(site.url, { maxPages: 5 })).toMatchObject([{ state: 'limit', pages: 5 }]);
    expect(await crawl(site.url, { maxPages: 5 })).toMatchObject([{ state: 'limit', pages: 10 }]);
    expect(await crawl(site.url)).toMatchObject([{ state: 'complete', listings: 18 }]);
    expect(new Set(site.paths()).size).toBe(site.paths().length);
  });

  test("a false list with the listings' shape of address does not cost them their details", async () => {
    const stories = ({ pathname }) => {
      if (pathname === '/') return page('Welcome', '').replace('/used-cars', '/old-cars');
      if (pathname === '/old-cars') return carList(range(100, 150), links('/used-cars'));
      return /^\/car\/11/.test(pathname) ? page(`Story ${pathname.slice(5)}`, 'Once upon a time.') : undefined;
    };
    const site = await serve(dealer(6, stories));
    const { crawl, listings } = await openTestStore();
    await crawl(site.url);
    expect((await listings()).filter(({ fields }) => fields.colour)).toHaveLength(6);
    expect(site.paths(/^\/car\/11/).length).toBeLessThan(50);
  });

  test.each([
    ['is left where another list has real details', 12, 12 + 6],
    ['is walked where no list has', 0, 60],
  ])('a list whose cards lead to no listing %s', async (_, size, found) => {
    const stories = ({ pathname, searchParams }) => {
      const number = Number(searchParams.get('page') ?? 0);
      const next = number < 9 ? nextLink(`/old-cars?page=${number + 1}`) : '';
      if (pathname === '/old-cars')
        return carList(range(100 + number * 6, 106 + number * 6), next, (id) => `/story/${id}`);
      return pathname.startsWith('/story/') ? page(`Story ${pathname.slice(7)}`, 'Once upon a time.') : undefined;
    };
    const site = await serve(dealer(size, stories, links('/old-cars')));
    expect(await (await openTestStore()).crawl(site.url)).toMatchObject([{ listings: found }]);
  });

  test('a list that the extractor doubts is believed once its details are', async () => {
    const site = await serve(dealer(12));
    const { crawl, extractor, listings } = await openTestStore();
    const interpret = extractor.interpret.bind(extractor);
    extractor.interpret = (reading) => {
      const result = interpret(reading);
      return result.kind === 'list' ? { ...result, confidence: 0.4 } : result;
    };
    onTestFinished(() => void Reflect.deleteProperty(extractor, 'interpret'));
    const [report] = await crawl(site.url);
    expect([report.listings, report.skipped.doubtful, site.paths(/used-cars$/).length]).toEqual([12, undefined, 2]);
    expect((await listings()).map(({ fields }) => fields.colour)).toEqual(Array(12).fill('blue'));
  });

  test.each([
    ['wagenhof', 'cars'],
    ['solana', 'homes'],
    ['gazette', 'cars'],
  ])('the sample site %s is harvested', async (id, domain) => {
    const web = await startSampleWeb({ only: [id] });
    onTestFinished(() => web.close());
    const { store } = await openTestStore();
    const [report] = await crawlWith(store, await loadExtractor({ domains: [domain] }), {
      seeds: [web.site(id).url],
      delayMs: 0,
    });
    const truth = web.listings();
    expect(new Set(web.requests.flatMap(({ listings }) => listings)).size).toBe(truth.length);
    expect(Math.abs(report.added - truth.length)).toBeLessThanOrEqual(0.1 * truth.length);
  });
});

describe('part of a site', () => {
  const search = ({ pathname, searchParams }) => {
    if (pathname !== '/search') return undefined;
    if (searchParams.get('town') !== 'hull') return page('No cars found', links('/search?town=hull'));
    const number = Number(searchParams.get('p') ?? 1);
    const numbers = range(1, 4).map((other) => `<a href="/search?town=hull&p=${other}">${other}</a>`);
    return carList(
      range(number * 6, number * 6 + 6),
      `${numbers.join(' ')} <a href="/search?p=2">2</a> ${links('/search?town=york')}`,
    );
  };

  test("a search keeps its filters, with only its pages' numbers to go by", async () => {
    const site = await serve(dealer(60, search));
    expect(await (await openTestStore()).crawl(`${site.url}search?town=hull`)).toMatchObject([
      { state: 'complete', listings: 18 },
    ]);
    expect(site.paths().filter((path) => !/^\/car\/|town=hull/.test(path))).toEqual([]);
    expect(site.paths(/^\/car\//)).toHaveLength(18);
  });

  test.each([13, 14])('a list of %i is taken to its short last page', async (size) => {
    const site = await serve(dealer(size));
    const [report] = await (await openTestStore()).crawl(`${site.url}used-cars`);
    expect([report.listings, site.paths(/^\/car\//).length]).toEqual([size, size]);
  });

  test('a search that finds nothing today does not spread', async () => {
    const site = await serve(dealer(60, search));
    const [report] = await (await openTestStore()).crawl(`${site.url}search?town=york`);
    expect([site.paths().length, report.note]).toEqual([1, expect.stringContaining('home page')]);
  });

  test("a section's front page leads to the lists below it", async () => {
    const answers = { '/motors/': page('Motors', links('/motors/toyota')), '/motors/toyota': carList(range(0, 6)) };
    const site = await serve(dealer(60, at(answers)));
    expect(await (await openTestStore()).crawl(`${site.url}motors/`)).toMatchObject([{ listings: 6, pages: 8 }]);
  });

  test('a watchlist fetches its addresses alone, also once they are gone', async () => {
    const answers = {};
    const site = await serve(dealer(20, at(answers)));
    const { crawl } = await openTestStore();
    const seeds = [1, 2, 3, 4].map((id) => site.host + carPath(id));
    expect(await crawl(seeds)).toMatchObject([{ pages: 4, listings: 4 }]);
    Object.assign(answers, {
      [carPath(1)]: { status: 410 },
      [carPath(2)]: redirect('/'),
      [carPath(3)]: redirect('/used-cars'),
    });
    expect(await crawl(seeds)).toMatchObject([{ state: 'complete', pages: 4, listings: 1, skipped: { gone: 3 } }]);
  });

  test('--include and --exclude narrow it', async () => {
    const site = await serve(dealer(18));
    const options = { include: ['/used-cars*', '*/car/100*'], exclude: ['page=3', '/car/1003'] };
    expect(await (await openTestStore()).crawl(site.url, options)).toMatchObject([{ listings: 12 }]);
    expect(site.paths(/^\/car|about/).sort()).toEqual([0, 1, 2, 4, 5, 6, 7, 8, 9].map(carPath));
  });
});

describe('manners and failures', () => {
  test('robots.txt, nofollow, other sites and actions are left alone, and counted', async () => {
    const other = await serve(dealer(6));
    const answers = {
      '/robots.txt': 'User-agent: *\nDisallow: /car/1002',
      '/a-cars': page('A', links('/hidden-1'), '<meta name="ROBOTS" content="noindex, NoFollow">'),
      '/b-cars': { headers: { 'x-robots-tag': 'nofollow' }, body: page('B', links('/hidden-2')) },
      '/c-cars': redirect(other.url),
    };
    const home = `${links('/a-cars', '/b-cars', '/c-cars', other.url, '/logout', '/cars.pdf')} <a rel="ugc nofollow" href="/hidden-3">Cars</a>`;
    const site = await serve(dealer(6, at(answers), home));
    const [report] = await (await openTestStore()).crawl(site.url);
    expect(report).toMatchObject({
      state: 'complete',
      skipped: { robots: 1, nofollow: 3, 'other-site': 2, trap: 1, 'not-html': 1 },
    });
    expect([site.paths(/hidden|1002|logout|pdf/), other.connections]).toEqual([[], 0]);
  });

  test('hosts run side by side', async () => {
    const held = [];
    const wait = ({ pathname }, _request, response) => {
      if (pathname !== '/') return undefined;
      // No home page answers until all three were asked for.
      if (held.push(response) === 3) for (const one of held) one.end(page('Welcome', ''));
      return null;
    };
    const sites = await Promise.all(range(0, 3).map(() => serve(dealer(6, wait))));
    const reports = await (await openTestStore()).crawl(sites.map(({ url }) => url));
    expect(reports.map(({ listings }) => listings)).toEqual([6, 6, 6]);
  });

  test.each([
    ['blocked', { status: 403, body: 'Forbidden' }],
    ['blocked', '<title>One moment</title><div class="g-recaptcha"></div><script src="/check.js"></script>'],
    ['unreachable', { status: 500 }],
  ])('a site that turns %s is left, and taken up again', async (state, wall) => {
    let limit = 8;
    const site = await serve(dealer(30, () => (site.requests.length > limit ? wall : undefined)));
    const { crawl, listings } = await openTestStore();
    expect(await crawl(site.url, { retries: 0 })).toMatchObject([{ state, rendered: 0 }]);
    expect(site.requests.length).toBeLessThan(limit + 6);
    limit = Number.POSITIVE_INFINITY;
    const [report] = await crawl(site.url);
    expect([report.state, report.note]).toEqual(['complete', undefined]);
    expect((await listings()).filter(({ fields }) => fields.colour)).toHaveLength(30);
  });

  test('a few broken pages cost only themselves, and the crawl says so', async () => {
    const site = await serve(
      dealer(12, ({ pathname }) => (/^\/car\/100[0-4]/.test(pathname) ? { status: 500 } : undefined)),
    );
    const [report] = await (await openTestStore()).crawl(site.url);
    expect(report).toMatchObject({
      state: 'partial',
      listings: 12,
      pagesWithRecords: 9,
      note: expect.stringContaining('500'),
    });
  });

  test('a long Retry-After holds across runs', async () => {
    const site = await serve(dealer(6, at({ '/used-cars': { status: 429, headers: { 'retry-after': '7200' } } })));
    const { crawl } = await openTestStore();
    expect(await crawl(site.url)).toMatchObject([{ state: 'paused' }]);
    site.requests.length = 0;
    expect(await crawl(site.url)).toMatchObject([{ state: 'paused', note: expect.stringContaining('pause until') }]);
    expect(site.requests).toEqual([]);
  });

  test('after an interruption, the sites that were done are not crawled again', async () => {
    const stop = new AbortController();
    const [small, large] = [await serve(dealer(6)), await serve(dealer(60))];
    const { crawl } = await openTestStore();
    const onProgress = (reports) => reports()[0].state === 'complete' && stop.abort();
    expect(await crawl([small.url, large.url], { signal: stop.signal, onProgress })).toMatchObject([
      { state: 'complete' },
      { state: 'unfinished' },
    ]);
    small.requests.length = 0;
    expect(await crawl([small.url, large.url])).toMatchObject([{ listings: 6 }, { state: 'complete', listings: 60 }]);
    expect(small.requests).toEqual([]);
  });

  test('the same command, started again meanwhile, takes over', async () => {
    let second: Promise<unknown>;
    const { crawl } = await openTestStore();
    const site = await serve(
      dealer(30, ({ pathname }) => {
        if (pathname === carPath(0)) second ??= crawl(site.url);
        return undefined;
      }),
    );
    await expect(crawl(site.url)).rejects.toThrow('taken over');
    expect(await second).toMatchObject([{ state: 'complete', listings: 30, pagesWithRecords: 35 }]);
  });

  test('cards lead to another private host only where it is allowed', async () => {
    const other = await serve(dealer(6));
    const site = await serve(at({ '/list': carList(range(0, 6), '', (id) => new URL(carPath(id), other.url).href) }));
    const { crawl } = await openTestStore();
    await crawl(`${site.url}list`);
    expect(other.connections).toBe(0);
    expect(await crawl(`${site.url}list`, { allowHosts: [other.host] })).toMatchObject([{ pagesWithRecords: 7 }]);
  });

  test('a subdomain that resolves to a private address is refused', async () => {
    const inner = `<a href="//inner.shop.test:PORT/used-cars">Used cars</a>`;
    const shop = await serve((url) =>
      url.pathname === '/' ? page('Welcome', inner.replace('PORT', url.port)) : undefined,
    );
    const [report] = await (await openTestStore()).crawl(`shop.test:${shop.port}`, {
      resolver: async () => ['127.0.0.1'],
    });
    expect(report.skipped['private-address']).toBe(1);
    expect(shop.requests.filter(({ headers }) => headers.host.startsWith('inner'))).toEqual([]);
  });

  test('a seed that does not exist is a failure', async () => {
    const site = await serve(dealer(6));
    expect(await (await openTestStore()).crawl(`${site.url}typo`)).toMatchObject([
      { state: 'partial', note: expect.stringContaining('404') },
    ]);
  });

  test('with no seeds it takes the fit sites, which may not be private unless allowed', async () => {
    const [fit, unfit] = [await serve(dealer(6)), await serve(dealer(6))];
    const { crawl, store } = await openTestStore();
    await expect(crawl([])).rejects.toThrow('no site to crawl');
    for (const site of [fit, unfit]) {
      await store.write((db) =>
        saveSite(db, { url: site.url, domain: 'cars', fit: site === fit, foundBy: [], checkedAt: '' }),
      );
    }
    expect(await crawl([])).toMatchObject([{ state: 'unreachable', skipped: { 'private-address': 1 } }]);
    expect(fit.connections).toBe(0);
    expect(await crawl([], { allowHosts: [fit.host, unfit.host] })).toMatchObject([{ state: 'complete', listings: 6 }]);
    expect(unfit.connections).toBe(0);
  });
});

describe('what is kept', () => {
  test('pages are extracted again after a domain changes, without the network', async () => {
    const site = await serve(dealer(60));
    const { crawl, store, listings, folder } = await openTestStore();
    await crawl(site.url);
    site.requests.length = 0;
    writeFileSync(
      join(folder, 'domain.yaml'),
      'name: stock\nextends: cars\nattributes:\n  paint: { like: cars.colour }\n',
    );
    const report = await reextract(store, await loadExtractor({ as: folder }));
    expect(report).toMatchObject({ pages: 70, added: 0, failures: [] });
    expect((await listings()).filter(({ fields }) => fields.paint === 'blue')).toHaveLength(60);
    expect(site.requests).toEqual([]);
  });

  test.each(['crawl.warc', 'crawl.warc.gz'])(
    '%s holds the crawl without secrets, and outlives a torn write',
    async (name) => {
      const site = await serve(
        dealer(
          6,
          at({
            '/used-cars': {
              headers: { 'content-encoding': 'gzip', 'set-cookie': 'id=secret' },
              body: gzipSync(carList(range(0, 6))),
            },
          }),
        ),
      );
      const { crawl, folder, extractor } = await openTestStore();
      const options = { warc: join(folder, name), headers: { 'X-Key': 'secret' } };
      await crawl(site.url, { ...options, maxPages: 3 });
      const { size } = statSync(options.warc);
      writeFileSync(`${options.warc}.open`, `${size} ${size + 500}`);
      appendFileSync(options.warc, readFileSync(options.warc).subarray(0, 40));
      await crawl(site.url, options);

      const responses = [];
      for await (const record of new WARCParser(createReadStream(options.warc))) {
        expect(JSON.stringify([...(record.httpHeaders?.headers ?? [])])).not.toContain('secret');
        if (record.warcType === 'response') responses.push(record.warcTargetURI);
      }
      expect(responses).toEqual(site.requests.map(({ path }) => new URL(path, site.url).href));
      let records = 0;
      for await (const input of readPages([options.warc])) records += extractor.extract(input).records.length;
      expect(records).toBe(12);
    },
  );

  test('another file is not taken for an archive', async () => {
    const { crawl, folder } = await openTestStore();
    const site = await serve(dealer(6));
    writeFileSync(join(folder, 'notes'), 'mine');
    await expect(crawl(site.url, { warc: join(folder, 'notes') })).rejects.toThrow('not a WARC file');
    expect(readFileSync(join(folder, 'notes'), 'utf8')).toBe('mine');
  });
});
