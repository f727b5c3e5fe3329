import { readFileSync } from 'node:fs';
import { request } from 'undici';
import { afterAll, describe, expect, test } from 'vitest';
import { serve } from './serve.ts';
import { startTestServer } from './testing/server.ts';

const TOKEN = 'a-secret-of-this-test';
const open = await startTestServer();
const locked = await startTestServer([], { token: TOKEN });
afterAll(() => Promise.all([open.close(), locked.close()]));

async function statusOf(server, headers, path = 'api/openapi.json', more = {}) {
  const { statusCode, body } = await request(server.url + path, { headers, ...more });
  await body.dump();
  return statusCode;
}

describe('without a token', () => {
  test('listens on loopback', () => expect(open.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/));

  test('will not listen where others can reach it', async () => {
    await expect(serve({ db: open.db, host: '0.0.0.0', port: 0 })).rejects.toThrow(/needs a token/);
    await expect(serve({ db: open.db, port: 0, token: 'short' })).rejects.toThrow(/too easy to guess/);
  });

  test.each([
    ['localhost:1234', 200],
    ['[::1]:1234', 200],
    ['rebound.example', 403],
    ['localhost.rebound.example', 403],
    ['127.0.0.1.rebound.example', 403],
  ])('answers the host %s with %i', async (host, status) => expect(await statusOf(open, { host })).toBe(status));

  test("refuses other sites' pages", async () => {
    expect(await statusOf(open, { origin: new URL(open.url).origin })).toBe(200);
    expect(await statusOf(open, { 'sec-fetch-site': 'same-origin' })).toBe(200);
    for (const origin of ['https://other.example', 'http://127.0.0.1:1', 'null']) {
      expect(await statusOf(open, { origin })).toBe(403);
    }
    for (const site of ['cross-site', 'same-site']) expect(await statusOf(open, { 'sec-fetch-site': site })).toBe(403);
  });

  test('tells that its port is taken', async () => {
    await expect(serve({ db: open.db, port: Number(new URL(open.url).port) })).rejects.toThrow(/is taken/);
  });
});

describe('with a token', () => {
  test('wants it, under any host name', async () => {
    expect(await statusOf(locked, {})).toBe(401);
    expect(await statusOf(locked, {}, '%61pi/openapi.json')).toBe(401);
    expect(await statusOf(locked, { authorization: 'Bearer wrong' })).toBe(401);
    expect(await statusOf(locked, { authorization: `Bearer ${TOKEN}`, host: 'listings.example' })).toBe(200);
  });

  test('tells its health to anyone, and its metrics only for the token', async () => {
    expect([await statusOf(locked, {}, 'health'), await statusOf(locked, {}, 'metrics')]).toEqual([200, 401]);
    const headers = { authorization: `Bearer ${TOKEN}` };
    await statusOf(locked, headers, 'api/nothing');
    const metrics = await (await fetch(`${locked.url}metrics`, { headers })).text();
    expect(metrics).toContain('polyglean_request_seconds_count{lane="main",status="404"} 1');
  });

  test('trades it for a cookie that does not hold it', async () => {
    expect((await locked.ask('api/session', 'POST', { token: 'wrong' })).status).toBe(401);
    const response = await fetch(`${locked.url}api/session`, {
      method: 'POST',
      body: JSON.stringify({ token: TOKEN }),
    });
    const cookie = response.headers.get('set-cookie');
    expect(cookie).toMatch(/HttpOnly; SameSite=Strict/);
    expect(cookie).not.toContain(TOKEN);
    expect(await statusOf(locked, { cookie: cookie.split(';')[0] })).toBe(200);
    expect((await open.ask('api/openapi.json')).body.paths).toHaveProperty(['/api/session', 'post']);
  });
});

test('refuses a request that is too large', async () => {
  const body = Buffer.alloc(2 ** 20 + 1);
  expect(await statusOf(open, {}, 'api/profiles/me', { method: 'PUT', body })).toBe(413);
});

describe('POST /api/extract', () => {
  const extract = async (query, body, headers) => {
    const response = await fetch(`${open.url}api/extract?${query}`, { method: 'POST', body, headers });
    return { status: response.status, body: await response.json() };
  };

  test('reads a page in its own encoding', async () => {
    const page = readFileSync('samples/pages/cars-ru-windows-1251.html');
    const { body } = await extract('url=https://cars.example/used&domain=cars', page, { 'content-type': 'text/html' });
    expect(body).toMatchObject({ domain: 'cars', language: 'ru', encoding: 'windows-1251' });
    expect(body.records[0].fields).toMatchObject({ make: 'Toyota', price: { currency: 'RUB' } });
  });

  test('names what is wrong', async () => {
    expect(await extract('domain=cars', ' ')).toEqual({ status: 422, body: { error: 'the page is empty' } });
    expect((await extract('url=file:///page.html', '<p>a')).body.error).toMatch(/^url: /);
    // A name is never taken for a folder.
    expect((await extract('as=domains/cars', '<p>a')).status).toBe(404);
  });
});
