import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, expect, test } from 'vitest';
import { buildForTest } from '../../../testing/built-package.ts';
import { loadOntology } from '../../ontology/load.ts';
import { Store } from '../../store/store.ts';
import { ThreadLane } from './thread-lane.ts';

const LISTINGS = 1500;

const root = await buildForTest();
const db = join(root, 'store.sqlite');
const store = await Store.open(db);
const records = Array.from({ length: LISTINGS }, (_, index) => ({
  url: `https://a.example/${index}`,
  fields: { title: `Car ${index}`, description: 'Well kept. '.repeat(100) },
  evidence: {},
}));
const page = { source: 'a', url: 'https://a.example/', encoding: 'utf-8', language: 'en', confidence: 1, records };
await store.add(
  [{ page: { ...page, domain: 'cars', kind: 'list' }, seenAt: '2025-06-15T12:00:00Z' }],
  await loadOntology(),
);
await store.close();

const lane = new ThreadLane(
  { lane: 'jobs', options: { db }, plugins: [], generation: new Int32Array(new SharedArrayBuffer(4)) },
  pathToFileURL(join(root, 'dist', 'api-thread.js')),
);
afterAll(() => lane.close().then(() => rmSync(root, { recursive: true })));

const ask = (path: string, init?: RequestInit) => lane.fetch(new Request(`http://localhost/api/${path}`, init));
const download = () => ask('search/cars/export?format=jsonl');

test('a long export crosses from its thread whole, also after another was given up', async () => {
  await (await download()).body.cancel();
  expect((await (await download()).text()).trim().split('\n')).toHaveLength(LISTINGS);
});

test('when the thread dies, downloads fail, waiting requests are told, and the next request starts it again', async () => {
  const begun = await download();
  const ended = lane.start().terminate();
  const waiting = ask('profiles');
  await ended;
  await expect(begun.text()).rejects.toThrow('cut off');
  expect((await waiting).status).toBe(503);
  expect(await (await ask('profiles')).json()).toEqual([]);
});

test('a request whose client has left is not worked on', async () => {
  const init = { method: 'PUT', body: '{}', headers: { 'content-type': 'application/json' } };
  await ask('profiles/gone', { ...init, signal: AbortSignal.abort() });
  expect(await (await ask('profiles')).json()).toEqual([]);
});
