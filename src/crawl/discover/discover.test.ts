import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeEach, describe, expect, test } from 'vitest';
import { startSampleWeb } from '../../../demo/sample-web.ts';
import { loadExtractor } from '../../learn/load-extractor.ts';
import { listSites } from '../../store/sites.ts';
import { crawl } from '../crawl.ts';
import { findChromium } from '../render/chromium.ts';
import { type Answer, openTestStore, redirect, scratchFolder, serve } from '../testing/site.ts';
import { type DiscoverOptions, discover } from './discover.ts';
import { distinctiveTerms } from './distinctive-terms.ts';
import { Searxng } from './search/searxng.ts';
import type { DiscoveryReport } from './types.ts';

const extractor = await loadExtractor({ domains: ['cars'] });
const web = await startSampleWeb();
const access = { delayMs: 0, retryDelayMs: 1, env: {}, browser: false as const, allowHosts: [...web.hosts] };
const providers = [new Searxng(web.searchUrl, access)];

beforeEach(() => void web.requests.splice(0));
afterAll(async () => {
  await Promise.all([web, ...providers].map((one) => one.close()));
});

const find = (options: Partial<DiscoverOptions>) => discover({ ...access, domain: 'cars', extractor, ...options });
const verdictOn = ({ sites }: DiscoveryReport, { url }: { url: string }) => sites.find((site) => site.url === url);
const returned = ({ sites }: DiscoveryReport) => sites.map(({ url }) => url).sort();
const urlsOf = (...sites: { url: string }[]) => sites.map(({ url }) => url).sort();
const page = (body: string) => `<!doctype html><html lang="en"><title>Welcome</title>${body}`;
const link = (href: string, text = 'Visit', attributes = '') => `<p><a href="${href}" ${attributes}>${text}</a></p>`;
const CARS = readFileSync('samples/pages/cars-en.html', 'utf8');

const openStore = async () => (await openTestStore()).store;

async function site(pages: Record<string, string | Answer> = { '/': page('<p>Nothing here.</p>') }, isAllowed = true) {
  const { url, paths } = await serve(({ pathname, search }) => pages[pathname + search]);
  if (isAllowed) access.allowHosts.push(url);
  return { url, paths, pages };
}

async function listing(...urls: string[]) {
  return [(await site({ '/': page(urls.map((url) => link(url)).join('')) }, false)).url];
}

describe('on the sample web', () => {
  test('the three forms together find the car sites, which a crawl without addresses then takes', async () => {
    const store = await openStore();
    const [seed] = web.site('peregon').listings()[0].pages;
    const report = await find({
      store,
      providers,
      directories: [`${web.directoryUrl}cars/`],
      languages: ['en', 'de', 'ja'],
      seeds: [seed],
    });
    const dealers = ['brindle', 'gazette', 'wagenhof', 'peregon', 'kuruma'].map(web.site);
    for (const dealer of dealers)
      expect(verdictOn(report, dealer), dealer.id).toMatchObject({ outcome: 'fit', language: dealer.language });
    expect(verdictOn(report, web.site('drehzahl'))).toMatchObject({ outcome: 'unfit' });
    expect(verdictOn(report, web.site('throttle'))).toMatchObject({ outcome: 'unfit' });
    expect(verdictOn(report, web.site('gatehouse'))).toMatchObject({
      outcome: 'unknown',
      reason: expect.stringMatching(/captcha/),
      pages: 1,
    });
    expect(verdictOn(report, web.site('rouleo'))).toMatchObject({
      outcome: 'unknown',
      reason: expect.stringMatching(/JavaScript/),
    });

    expect(report.forms.map(({ form }) => form)).toEqual(['directory', 'search', 'similar']);
    for (const { recall } of report.forms) expect(recall).toSatisfy((share: number) => share > 0 && share < 1);
    expect(report.startPoints).toHaveLength(1 + 3 * 4 + 1);
    expect(report.best.map(({ language }) => language)).toEqual(['de', 'en', 'ja', 'ru']);
    expect(report.best[3]).toMatchObject({ startPoints: [{ form: 'directory' }], precision: 1, recall: 1 });

    const stored = await store.read((db) => listSites(db, { fit: true }));
    expect(stored.find(({ url }) => url === web.site('kuruma').url)!.foundBy).toEqual(
      expect.arrayContaining([`similar: ${seed}`, 'search: SearXNG: 中古車']),
    );
    const crawled = await crawl(store, extractor, { ...access, maxPages: 2 });
    expect(crawled.map(({ seed }) => seed).sort()).toEqual(
      urlsOf(...report.sites.filter(({ outcome }) => outcome === 'fit')),
    );
  });

  test.runIf(findChromium() || process.env.CI)('a site that needs JavaScript is judged in Chromium', async () => {
    const report = await find({ directories: await listing(web.site('rouleo').url), browser: undefined });
    expect(report.sites).toMatchObject([{ outcome: 'fit', language: 'fr' }]);
    expect(web.requests.filter(({ url }) => url.includes('page=2'))).toEqual([]);
  });

  test('a seed leads to the sites that its site links to, and to those that its terms find', async () => {
    const seeds = web.site('wagenhof').listings()[0].pages.slice(0, 1);
    expect(returned(await find({ seeds, maxSitePages: 1 }))).toEqual(urlsOf(web.site('peregon'), web.site('drehzahl')));
    const english = {
      seeds: web.site('gazette').listings()[0].pages,
      providers,
      queriesPerLanguage: 0,
      maxSitePages: 1,
    };
    const sought = await site({ '/': CARS });
    expect(verdictOn(await find({ ...english, seeds: [sought.url] }), web.site('brindle'))).toBeDefined();
    expect(verdictOn(await find(english), web.site('gazette'))).toBeUndefined();
  });

  test.each([
    ['brindle', /^used cars$/i],
    ['wagenhof', /^Gebrauchtwagen/],
    ['kuruma', /^中古車$/],
  ])('the distinctive terms of %s say what it offers, not who it is', async (id, keyword) => {
    const url = web.site(id).urlOf({ kind: 'list', group: 'bmw' });
    const bytes = new Uint8Array(await (await fetch(url)).arrayBuffer());
    const terms = distinctiveTerms(extractor.read({ source: url, url, bytes }), 'cars');
    expect(terms[0]).toMatch(keyword);
    expect(terms).toContain('BMW');
    expect(terms.filter((term) => web.site(id).spec.name.includes(term))).toEqual([]);
  });

  test('a category of Curlie’s dump is a directory', async () => {
    const folder = scratchFolder();
    writeFileSync(join(folder, 'rdf-s.tsv'), '1\tShopping/Cars\t2\n2\tShopping/Homes\t1\n');
    const rows = [
      `${web.site('kuruma').url}\tA\t\t1`,
      'ftp://files.example/\tB\t\t1',
      `${web.site('anju').url}\tC\t\t2`,
    ];
    writeFileSync(join(folder, 'rdf-c.tsv'), rows.join('\n'));
    const { sites, startPoints } = await find({ curlie: { dump: folder, categories: ['Shopping/Cars', 'Boats'] } });
    expect(sites).toMatchObject([{ url: web.site('kuruma').url, outcome: 'fit' }]);
    expect(startPoints).toMatchObject([
      { form: 'directory', precision: 1 },
      { error: expect.stringMatching(/no category Boats/) },
    ]);
  });
});

describe('the light spider', () => {
  const clutter = Array.from({ length: 30 }, (_, index) => link(`/leaf-${7000 + index}`, 'Ferns and moss')).join('');

  test('takes the best link first, and stops at the first fit page', async () => {
    const dealer = await site({ '/': page(clutter + link('/stock', 'Used cars')), '/stock': CARS });
    const { sites } = await find({ directories: await listing(dealer.url) });
    expect(dealer.paths()).toEqual(['/', '/stock']);
    expect(sites).toMatchObject([{ outcome: 'fit', url: dealer.url, fitPage: `${dealer.url}stock`, pages: 2 }]);
  });

  test('turns from a kind of link that keeps failing', async () => {
    const lures = Array.from({ length: 30 }, (_, index) => link(`/story/${index}`, 'Used cars')).join('');
    const dealer = await site({
      '/': page(`${lures}<p>${'Some words. '.repeat(9)}</p>${link('/stock')}`),
      '/stock': CARS,
    });
    expect((await find({ directories: await listing(dealer.url), maxSitePages: 8 })).sites[0].outcome).toBe('fit');
  });

  test('goes on from a dead entry to the home page, and gives up at its limit', async () => {
    const blog = await site({ '/': page(clutter) });
    const { sites } = await find({ directories: await listing(`${blog.url}gone`), maxSitePages: 5 });
    expect(sites).toMatchObject([{ outcome: 'unfit', pages: 5 }]);
    expect(blog.paths().slice(0, 2)).toEqual(['/gone', '/']);
    expect(blog.paths()).toHaveLength(5);
  });

  test('obeys robots.txt and nofollow, and stays on the site', async () => {
    const other = await site({ '/': CARS });
    const closed = await site({
      '/robots.txt': 'User-agent: *\nDisallow: /stock',
      '/': page(
        link('/stock', 'Used cars') +
          link('/cars', 'Used cars', 'rel="nofollow"') +
          link('/away') +
          link(other.url, 'Used cars'),
      ),
      '/away': redirect(other.url),
    });
    expect((await find({ directories: await listing(closed.url) })).sites).toMatchObject([{ outcome: 'unfit' }]);
    expect([...closed.paths(), ...other.paths()]).toEqual(['/', '/away']);
  });

  test('a site that moved counts once, under its new address', async () => {
    const dealer = await site({ '/': CARS });
    const former = await site({ '/': redirect(dealer.url) });
    const report = await find({ directories: [...(await listing(former.url)), ...(await listing(dealer.url))] });
    expect(returned(report)).toEqual([dealer.url]);
    expect(report.startPoints.map(({ recall }) => recall)).toEqual([1, 1]);
  });

  test('reaches a private address only where the user allowed it, in discovery and in the crawl after it', async () => {
    const inner = await site({ '/': CARS }, false);
    const bouncer = await site({ '/': redirect(inner.url) });
    const [store, directories] = [await openStore(), await listing(inner.url, bouncer.url)];
    const refused = { outcome: 'unknown', reason: expect.stringMatching(/private address/) };
    expect((await find({ directories, store })).sites).toMatchObject([refused, refused]);
    expect(inner.paths()).toEqual([]);
    await find({ directories, store, allowHosts: [inner.url] });
    await crawl(store, extractor, access);
    expect(inner.paths()).toEqual(['/']);
  });

  test('a captcha that answers 200 is no proof that a site is unfit', async () => {
    const wall = await site({ '/': page('<h1>Verify you are human</h1>') });
    expect((await find({ directories: await listing(wall.url) })).sites).toMatchObject([
      { outcome: 'unknown', reason: 'the site shows a captcha' },
    ]);
  });

  test('a stored site is checked at its fit page, outlasts an outage, and goes when its records do', async () => {
    const dealer = await site({ '/': page(link('/stock', 'Used cars')), '/stock': CARS });
    const [store, directories] = [await openStore(), await listing(dealer.url)];
    const isFit = async () => {
      await find({ directories, store });
      return (await store.read((db) => listSites(db)))[0].fit;
    };
    expect([await isFit(), await isFit()]).toEqual([true, true]);
    expect(dealer.paths()).toEqual(['/', '/stock', '/stock']);
    dealer.pages['/stock'] = { status: 503 };
    expect(await isFit()).toBe(true);
    dealer.pages['/stock'] = { status: 404 };
    expect(await isFit()).toBe(false);
  });
});

describe('a directory page', () => {
  test('gives its entries, its further pages and the categories below, however they link', async () => {
    const [a, b, c, d, e, social, aside] = await Promise.all(Array.from({ length: 7 }, () => site()));
    const directory = await site({
      '/cars/': page(`<nav>${link('/')}${link(social.url)}</nav>${link(a.url, 'A', 'rel="nofollow"')}
        ${link(`/out?to=${encodeURIComponent(b.url)}`)}${link('/click/7', 'C', 'target="_blank"')}${link('classic/')}${link('/boats/')}
        ${link('/cars/?page=2', 'Next', 'rel="next"')}<footer>${link(social.url)}</footer>`),
      '/click/7': redirect(c.url),
      '/cars/classic/': page(link(d.url) + link('/cars/')),
      '/cars/?page=2': page(link(e.url)),
      '/boats/': page(link(aside.url)),
    });
    expect(returned(await find({ directories: [`${directory.url}cars/`] }))).toEqual(urlsOf(a, b, c, d, e));
    expect(directory.paths()).toHaveLength(4);
  });

  test('that fails is reported, and past the limit each start point keeps its first sites', async () => {
    const [a, b, c] = await Promise.all([site(), site(), site()]);
    const directories = [...(await listing(a.url, b.url)), `${a.url}missing`, ...(await listing(c.url))];
    const report = await find({ directories, maxSites: 2 });
    expect(returned(report)).toEqual(urlsOf(a, c));
    expect(report.unchecked).toBe(1);
    expect(report.startPoints[1].error).toBe(`${a.url}missing cannot be read: the server answered 404`);
  });
});

test('an abort ends the run', async () => {
  const stop = new AbortController();
  const onProgress = ({ checked }: { checked: number }) => checked > 0 && stop.abort();
  await expect(find({ directories: [`${web.directoryUrl}cars/`], signal: stop.signal, onProgress })).rejects.toThrow(
    /abort/i,
  );
});
