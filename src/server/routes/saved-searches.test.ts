import { expect, onTestFinished, test } from 'vitest';
import { loadOntology } from '../../ontology/load.ts';
import { Store } from '../../store/store.ts';
import { GOLF, listPage } from '../../store/testing/ads.ts';
import { startReceiver } from '../../watch/testing/receiver.ts';
import { startTestServer } from '../testing/server.ts';

async function start(options = {}) {
  const server = await startTestServer([], options);
  onTestFinished(() => server.close());
  const addTwins = async () => {
    const store = await Store.open(server.db);
    await store.add([listPage('one', { a: GOLF }), listPage('two', { b: GOLF })], await loadOntology());
    await store.close();
  };
  return { ...server, addTwins };
}

test('the server alerts by itself, and a feed needs its address but no token', async () => {
  const [receiver, token] = [await startReceiver(), 'a-token-of-some-length'];
  const { url, ask, addTwins } = await start({ token, allowHosts: [receiver.host] });
  const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' };
  const body = JSON.stringify({ domain: 'cars', query: 'Marke = VW', language: 'de', webhook: receiver.url });
  const saved = await fetch(new URL('/api/saved-searches', url), { method: 'POST', headers, body });
  const { feed } = await saved.json();
  await addTwins();
  await expect.poll(() => receiver.requests.length, { timeout: 50_000 }).toBe(1);
  expect((await ask(feed)).body.match(/<entry>/g)).toHaveLength(1);
  expect((await ask('/feeds/1.atom')).status).toBe(404);
  expect((await ask('/api/saved-searches')).status).toBe(401);
});

test('a faulty query, and a webhook that only the request allows, save nothing', async () => {
  const [{ ask }, receiver] = [await start(), await startReceiver()];
  const save = (body: object) => ask('/api/saved-searches', 'POST', { domain: 'cars', ...body });
  expect(await save({ query: 'prize < 5' })).toMatchObject({ status: 400, body: { suggestion: 'price' } });
  expect((await save({ webhook: receiver.url, allowHosts: [receiver.host] })).status).toBe(400);
  expect((await ask('/api/saved-searches')).body).toEqual([]);
  expect((await ask('/api/saved-searches/1', 'DELETE')).status).toBe(404);
});

test("a webhook's secret is given once, and its address never", async () => {
  const [{ ask }, path] = [await start({ allowHosts: ['127.0.0.1'] }), '/api/saved-searches'];
  const secretOf = async (...request: Parameters<typeof ask>) => (await ask(...request)).body.webhook.secret;
  const first = await secretOf(path, 'POST', { domain: 'cars', webhook: 'http://127.0.0.1:9/password' });
  expect(JSON.stringify((await ask(path)).body)).not.toMatch(/whsec_|password/);
  expect(
    await secretOf(`${path}/1`, 'PATCH', { name: 'Cars', webhook: 'http://127.0.0.1:9/password' }),
  ).toBeUndefined();
  const others = [
    await secretOf(`${path}/1`, 'PATCH', { newSecret: true }),
    await secretOf(`${path}/1`, 'PATCH', { webhook: 'http://127.0.0.1:9/other' }),
  ];
  expect([...new Set([first, ...others])]).toEqual(Array(3).fill(expect.stringMatching(/^whsec_/)));
});

test('a saved search reads bare numbers as a search in its language does', async () => {
  const { ask, addTwins } = await start();
  await addTwins();
  const limit = Math.round(GOLF.mileage.value * 0.8);
  const save = async (language: string) =>
    (await ask('/api/saved-searches', 'POST', { domain: 'cars', query: `mileage < ${limit}`, language })).body;
  expect(await save('en-US')).toMatchObject({ currency: 'USD', matching: 2 });
  expect(await save('en')).toMatchObject({ currency: 'EUR', matching: 0 });
});

test('an export holds as many listings as were counted, or else every duplicate', async () => {
  const { ask, addTwins } = await start();
  await addTwins();
  await ask('/api/upkeep', 'POST');
  expect((await ask('/api/search/cars/export?format=json')).body).toHaveLength(1);
  expect((await ask('/api/search/cars/export?format=json&collapse=false')).body).toHaveLength(2);
});

test('groups are made, corrected and undone', async () => {
  const { ask, addTwins } = await start();
  await addTwins();
  const found = async () => (await ask('/api/search/cars')).body.count;
  await ask('/api/upkeep', 'POST');
  expect(await found()).toBe(1);
  expect((await ask('/api/duplicates/2/separate', 'POST')).body).toEqual({ others: [1] });
  expect(await found()).toBe(2);
  await ask('/api/duplicates/1/rejoin', 'POST');
  expect(await found()).toBe(1);
  expect((await ask('/api/duplicates', 'DELETE')).body).toMatchObject({ enabled: false, groups: 0 });
  expect((await ask('/api/duplicates', 'POST')).body).toMatchObject({ enabled: true, groups: 1 });
  expect((await ask('/api/duplicates/9/separate', 'POST')).status).toBe(404);
});
