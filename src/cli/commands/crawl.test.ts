import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { buildForTest } from '../../../testing/built-package.ts';
import { carPath, dealer, scratchFolder, serve } from '../../crawl/testing/site.ts';

let root: string;
beforeAll(async () => {
  root = await buildForTest();
});
afterAll(() => rmSync(root, { recursive: true }));

function start(cwd: string, ...words: string[]) {
  const child = spawn(process.execPath, [join(root, 'dist/cli.js'), ...words], {
    cwd,
    env: { ...process.env, POLYGLEAN_DB: undefined },
  });
  const ended = Promise.all([once(child, 'close'), text(child.stdout), text(child.stderr)]);
  return { child, result: ended.then(([[status], stdout, stderr]) => ({ status, stdout, stderr })) };
}
const run = (cwd: string, ...words: string[]) => start(cwd, ...words).result;
const QUICK = ['--domain', 'cars', '--delay', '0'];

test('after kill -9 at any moment the same command goes on, and repeats only what was in flight', async () => {
  const folder = scratchFolder();
  const kills = [
    [1, 0],
    [3, 1],
    [6, 4],
    [9, 2],
    [14, 7],
    [20, 3],
  ];
  let running: ReturnType<typeof start>;
  let kill: number[] | undefined;
  const site = await serve(
    dealer(120, () => {
      if (kill && --kill[0] === 0) setTimeout(({ child }) => child.kill('SIGKILL'), kill[1], running);
      return undefined;
    }),
  );
  const words = ['crawl', site.url, ...QUICK, '--warc', 'crawl.warc.gz', '--json'];
  for (kill of [...kills, undefined]) {
    running = start(folder, ...words);
    expect((await running.result).status).toBe(kill ? null : 0);
  }
  expect(JSON.parse((await running.result).stdout)).toMatchObject({ state: 'complete', listings: 120, added: 120 });
  expect(site.paths().length - new Set(site.paths()).size).toBeLessThanOrEqual(kills.length);
  expect((await run(folder, 'query', 'cars', 'colour = blue', '--count')).stdout).toBe('120\n');
  expect(await run(folder, 'import', 'crawl.warc.gz', '--domain', 'cars')).toMatchObject({
    status: 0,
    stderr: expect.stringContaining(' 0 new'),
  });
});

test('Ctrl-C ends with a summary, which status shows later', async () => {
  const folder = scratchFolder();
  const site = await serve(
    dealer(12, ({ pathname }) => (pathname === carPath(3) ? (void running.child.kill('SIGINT') ?? null) : undefined)),
  );
  const running = start(folder, 'crawl', site.host, ...QUICK);
  const summary = /not finished.*\n {2}\d+ pages, 12 records \(12 new\), harvest rate \d+%\n.*the same command goes on/;
  expect(await running.result).toEqual({ status: 130, stdout: '', stderr: expect.stringMatching(summary) });
  const { stdout } = await run(folder, 'status');
  expect(stdout).toMatch(summary);
  expect(stdout).toContain('cars: 12 listings');
});

test('seeds come from a file, a blocked site fails alone, and kept pages are read again', async () => {
  const folder = scratchFolder();
  const site = await serve(
    dealer(6, (_url, { headers }) => (headers['x-key'] === 'a b' ? undefined : { status: 401 })),
  );
  const walled = await serve(() => ({ status: 403, body: 'Solve this captcha' }));
  writeFileSync(join(folder, 'sites.csv'), `Name;Address\r\nOpen;${site.host}\r\nWalled;${walled.url}\r\n`);
  const { status, stderr } = await run(folder, 'crawl', 'sites.csv', ...QUICK, '-H', 'X-Key: a b');
  expect([status, stderr]).toEqual([1, expect.stringMatching(/: complete\n.*6 records.*: blocked\n.*captcha/s)]);
  expect((await run(folder, 'crawl', '--reextract', '--domain', 'cars')).stderr).toContain('Read 7 kept pages: 0 new');
});

test.each([
  [['seeds.txt'], 'neither a web address nor a file'],
  [['--delay', 'soon'], 'whole number'],
  [['-H', 'no colon'], 'Name: value'],
  [['--browser', '/no/such'], 'is no program'],
])('wrong usage exits with 2 and makes no store: %j', async (words, message) => {
  const folder = scratchFolder();
  expect(await run(folder, 'crawl', ...words)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
  expect(existsSync(join(folder, 'polyglean.sqlite'))).toBe(false);
});

test('--every keeps a store fresh, and the other commands tell and tidy what it found', async () => {
  const folder = scratchFolder();
  let visits = 0;
  const site = await serve((url, ...rest) => {
    if (url.pathname === '/' && ++visits === 4) {
      running.child.kill('SIGTERM');
      return null;
    }
    return dealer([12, 11, 3][visits - 1])(url, ...rest);
  });
  const running = start(folder, 'crawl', site.url, ...QUICK, '--every', '1s');
  const { status, stderr } = await running.result;
  expect(status).toBe(143);
  expect(stderr).toMatch(/1 listing gone\n(.|\n)*The next crawl is at/);
  const { stdout } = await run(folder, 'status');
  expect(stdout).toMatch(/cars: 11 listings, and 1 gone\n(.|\n)*warning: records fell from 11 to 3/);
  expect((await run(folder, 'history', new URL(carPath(11), site.url).href)).stdout).toMatch(
    /first seen\n.*last seen\n.*gone: a complete crawl did not find it\n$/,
  );
  expect((await run(folder, 'prune', '--dataset', site.url)).stderr).toBe('Deleted 1 gone listing.\n');
  expect((await run(folder, 'datasets', 'delete', site.host, 'typo.example')).status).toBe(2);
  expect((await run(folder, 'datasets')).stdout).toMatch(/127\.0\.0\.1:\d+ +11 +0 +cars .* with a fall/);
});
