import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { buildForTest } from '../../testing/built-package.ts';
import { filesOf } from '../../testing/docs/pages.ts';
import { folderWith } from '../../testing/folders.ts';
import { WorkerProcess } from '../cluster/testing/worker-process.ts';
import { serve } from '../crawl/testing/site.ts';
import { hasPostgres, postgres } from '../store/testing/databases.ts';

const root = await buildForTest();
const cli = join(root, 'dist/cli.js');
afterAll(() => rmSync(root, { recursive: true }));

const files = filesOf('docs/plugins.md');

/** Its durations are the numbers of the threads that read them, plus 100. */
const THREAD_PLUGIN = `import { threadId } from 'node:worker_threads';
export default {
  name: 'threads',
  valueTypes: [{ name: 'duration', storedAs: 'number', pattern: /\\d+ min/, normalize: () => 100 + threadId }],
};`;

function run(cwd: string, words: string[], env = {}) {
  return new Promise<{ status: unknown; stdout: string; stderr: string }>((resolve) => {
    execFile(process.execPath, [cli, ...words], { cwd, env }, (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, stdout, stderr }),
    );
  });
}

function start(cwd: string, words: string[]) {
  const child = spawn(process.execPath, [cli, ...words], { cwd, env: {} });
  const ended = once(child, 'close');
  onTestFinished(async () => {
    child.kill('SIGKILL');
    await ended;
  });
  return child;
}

test('a domain with a type of its own asks for its plug-in', async () => {
  const folder = folderWith(files);
  await run(folder, ['import', 'tours.html', '--domain', './tours', '--plugin', 'duration.mjs']);
  const count = ['query', 'tours', 'duration = 1h15', '--count'];
  expect(await run(folder, count, { POLYGLEAN_PLUGINS: 'duration.mjs' })).toMatchObject({ stdout: '1\n' });
  expect(await run(folder, count)).toMatchObject({ status: 2, stderr: expect.stringMatching(/"duration".*--plugin/) });
  const server = start(folder, ['serve', '--port', '0']);
  let told = '';
  server.stderr.on('data', (text) => {
    told += text;
  });
  await expect.poll(() => told, { timeout: 30_000 }).toMatch(/left out:\n.*"duration".*--plugin/);
  expect(await run(folder, ['domain', 'check', 'tours', '--plugin', 'duration.mjs'])).toMatchObject({ status: 0 });
  expect(await run(folder, [...count, '--plugin', 'none.mjs'])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/none.mjs" failed: there is no such file\n$/),
  });
});

test("a plug-in reaches extraction's threads, and a thread that it ends costs one page", async () => {
  const fatal = THREAD_PLUGIN.replace('100 + threadId', '(threadId === 1 ? process.exit() : 100 + threadId)');
  const folder = folderWith({ ...files, 'threads.mjs': fatal });
  const words = ['extract', '-', '--as', './tours', '--threads', '2', '--pages', '--plugin', 'threads.mjs'];
  const child = start(folder, words);
  const body = `${files['tours.html']}<!--${' '.repeat(200_000)}-->`;
  const head = 'WARC/1.1\r\nWARC-Type: resource\r\nWARC-Target-URI: https://tours.example/\r\nContent-Type: text/html';
  const record = `${head}\r\nContent-Length: ${Buffer.byteLength(body)}\r\n\r\n${body}\r\n\r\n`;
  // Pages keep coming until a thread has loaded and read one.
  const feed = (error?: Error | null) => error || child.stdin.write(record, feed);
  child.stdin.on('error', () => {});
  feed();
  const pages = [];
  for await (const line of createInterface(child.stdout)) {
    pages.push(JSON.parse(line));
    if (pages.at(-1).records?.[1].fields.duration > 100) break;
  }
  expect(pages.map(({ source }) => source)).toEqual(pages.map((_, at) => `-#${at + 1}`));
  expect(pages.flatMap(({ error }) => error ?? [])).toEqual(['its worker thread stopped: it exited']);
});

test("a plug-in reaches the server's threads", async () => {
  const folder = folderWith({ ...files, 'threads.mjs': THREAD_PLUGIN });
  const child = start(folder, ['serve', '--port', '0', '--domain', './tours', '--plugin', 'threads.mjs']);
  let line = '';
  for await (line of createInterface(child.stderr)) if (line.includes('Polyglean is at')) break;
  const request = { method: 'POST', headers: { 'content-type': 'text/html' }, body: files['tours.html'] };
  const page = await (await fetch(`${/http\S+/.exec(line)![0]}api/extract?as=tours`, request)).json();
  expect(page.records[1].fields.duration).toBeGreaterThan(100);
});

test.skipIf(!hasPostgres)("a worker reads a queued crawl's domain with its own plug-in", async () => {
  const folder = folderWith(files);
  const site = await serve(({ pathname }) => (pathname === '/tours' ? files['tours.html'] : undefined));
  const db = await postgres.newLocation();
  const env = { POLYGLEAN_DB: db, POLYGLEAN_PLUGINS: 'duration.mjs' };
  const queued = await run(
    folder,
    ['crawl', '--queue', '--delay', '0', '--as', './tours', new URL('/tours', site.url).href],
    env,
  );
  expect(queued.status, queued.stderr).toBe(0);
  const worker = new WorkerProcess(cli, db, ['--plugin', join(folder, 'duration.mjs')]);
  onTestFinished(async () => void (await worker.stop('SIGKILL')));
  await expect.poll(() => worker.lines.join('\n'), { timeout: 50_000 }).toContain('crawl ended');
  expect(await run(folder, ['query', 'tours', 'duration = 2 h 30', '--count'], env)).toMatchObject({ stdout: '1\n' });
});
