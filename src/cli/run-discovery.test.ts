import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { startSampleWeb } from '../../demo/sample-web.ts';
import { buildForTest } from '../../testing/built-package.ts';

const root = await buildForTest();
const web = await startSampleWeb({ only: ['nestwerk', 'anju', 'posada'] });
const ACCESS = ['--delay', '0', ...web.hosts.flatMap((host) => ['--allow-host', host])];
afterAll(async () => {
  await web.close();
  rmSync(root, { recursive: true });
});

function run(words: string[], env = {}) {
  return new Promise<{ status: unknown; stdout: string; stderr: string }>((resolve) => {
    execFile(process.execPath, ['dist/cli.js', ...words], { cwd: root, env }, (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, stdout, stderr }),
    );
  });
}

describe('discover', () => {
  test('prints the fit sites and the scores, and crawl takes the sites', async () => {
    const directory = `${new URL(web.directoryUrl).host}/homes/`;
    const found = await run(['discover', '--domain', 'homes', '--directory', directory, '--db', 'a.sqlite', ...ACCESS]);
    expect(found).toMatchObject({ status: 0, stderr: '' });
    expect(found.stdout).toContain('homes: 2 fit sites, 1 unfit, 0 unreadable');
    expect(found.stdout).toContain(`${web.site('anju').url} (zh-Hant)`);
    expect(found.stdout).toMatch(/3 +2 +67% +100% +80% {2}directory/);
    expect(found.stdout).toMatch(/100% {2}de: http/);
    const crawled = await run(['crawl', '--db', 'a.sqlite', '--max-pages', '2', '--json', ...ACCESS]);
    expect(crawled.stdout.trim().split('\n')).toHaveLength(2);
  });

  test('takes languages as people write them, and goes on past a start point that fails', async () => {
    const sources = ['--language', 'DE_at, zh-TW', '--queries', '1', '--like', `${web.site('nestwerk').url}gone`];
    const { status, stdout, stderr } = await run(
      ['discover', '--domain', 'homes', ...sources, '--db', 'b.sqlite', '--json', ...ACCESS],
      { SEARXNG_URL: web.searchUrl },
    );
    expect(status).toBe(1);
    expect(stderr).toMatch(/gone cannot be read: the server answered 404/);
    expect(JSON.parse(stdout).startPoints).toMatchObject([
      { language: 'de', fit: 1 },
      { language: 'zh-Hant' },
      { form: 'similar' },
    ]);
  });

  test.each([
    [[], /Say where to look/],
    [['--curlie', 'dump.tar.gz'], /needs a --category/],
    [['--query', 'flats'], /needs a search engine/],
    [['--brave'], /BRAVE_API_KEY/],
    [['--like', 'nice flats'], /--like needs an http/],
    [['--searxng', web.searchUrl, '--language', 'xx'], /no words in "xx"/],
    [['--searxng', web.searchUrl, '--allow-host', '*'], /not a host/],
  ])('refuses wrong usage and leaves no store: %#', async (words, message) => {
    const { status, stderr } = await run(['discover', '--domain', 'homes', '--db', 'none.sqlite', ...words]);
    expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringMatching(message) });
    expect(existsSync(join(root, 'none.sqlite'))).toBe(false);
  });
});

describe('demo', () => {
  test('discovers and crawls the sample web, serves it, and leaves nothing behind', { timeout: 180_000 }, async () => {
    const TMPDIR = join(root, 'temporary');
    mkdirSync(TMPDIR);
    const demo = spawn(process.execPath, ['dist/cli.js', 'demo', '--no-browser', '--port', '0'], {
      cwd: root,
      env: { TMPDIR },
    });
    onTestFinished(() => void demo.kill());
    let [stdout, stderr] = ['', ''];
    demo.stdout.on('data', (chunk) => (stdout += chunk));
    demo.stderr.on('data', (chunk) => (stderr += chunk));
    await expect.poll(() => stderr, { timeout: 150_000 }).toContain('Polyglean is at');
    const [, url] = /Polyglean is at (\S+)/.exec(stderr);
    expect(await (await fetch(url)).text()).toContain('<title>Polyglean');
    const { count, listings } = await (await fetch(`${url}api/search/cars?q=make=Toyota`)).json();
    expect(count).toBeGreaterThan(5);
    expect((await fetch(listings.find((listing) => listing.url).url)).status).toBe(200);
    const exported = await (await fetch(`${url}api/search/cars/export?format=json`)).json();
    expect(exported.length).toBeGreaterThan(count);
    demo.kill('SIGINT');
    expect(await once(demo, 'exit')).toEqual([0, null]);
    const rows = [...stderr.matchAll(/^ *\d+ +(\d+) +([1-9]\d*) {2}.*\(/gm)];
    expect(rows).toHaveLength(13);
    for (const [row, records, listed] of rows)
      expect(Number(records), row).toBeGreaterThanOrEqual(0.8 * Number(listed));
    expect(stderr).toMatch(/Rouléo Occasions: it is empty without JavaScript/);
    expect(stdout).toMatch(/Toyota.* EUR/);
    expect(stdout).toMatch(/Toyota.* GBP/);
    expect(readdirSync(TMPDIR)).toEqual([]);
    expect(existsSync(join(root, 'polyglean.sqlite'))).toBe(false);
  });

  test('never writes into a store that exists', async () => {
    expect(await run(['demo', '--db', 'package.json'])).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/needs a new store/),
    });
  });
});
