import { once } from 'node:events';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, afterEach, beforeEach, expect, test, vi } from 'vitest';
import bundled from '../../world/rates.json' with { type: 'json' };
import { loadOntology } from '../ontology/load.ts';
import { updateRates } from './update-rates.ts';

const answers = new Map<string, string>();
const server = createServer(({ url }, response) =>
  response.writeHead(answers.has(url!) ? 200 : 503).end(answers.get(url!)),
);
await once(server.listen(0, '127.0.0.1'), 'listening');
afterAll(() => void server.close());

function source(answer?: unknown) {
  const path = answer === undefined ? '/down' : `/${answers.size}`;
  if (answer !== undefined) answers.set(path, typeof answer === 'string' ? answer : JSON.stringify(answer));
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}${path}`;
}

let folder: string;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'rates-'));
  vi.stubEnv('POLYGLEAN_DATA', folder);
});
afterEach(() => {
  vi.unstubAllEnvs();
  rmSync(folder, { recursive: true });
});

const eur = Object.fromEntries(Object.entries(bundled.rates).map(([code, rate]) => [code.toLowerCase(), rate]));
const nextDay = new Date(Date.parse(bundled.date) + 86_400_000).toJSON().slice(0, 10);

test('newer rates are saved, from the first source that answers, and then used', async () => {
  const published = { date: nextDay, eur: { ...eur, usd: 2, try: 100, dem: 9, btc: 0.1, rub: -1 } };
  expect(await updateRates([source(), source(published)])).toEqual({
    date: nextDay,
    path: join(folder, 'rates.json'),
    missing: ['RUB'],
  });
  const { rates, ratesDate } = await loadOntology();
  expect(ratesDate).toBe(nextDay);
  expect(rates).toMatchObject({ USD: 2, TRL: 100_000_000, DEM: 1.95583, RUB: bundled.rates.RUB });
  expect(Object.keys(rates)).toEqual(Object.keys(bundled.rates));

  expect(await updateRates([source({ date: bundled.date, eur })])).toEqual({ date: nextDay, missing: [] });
  expect((await loadOntology()).rates.USD).toBe(2);
  expect(readdirSync(folder)).toEqual(['rates.json']);
});

test.each([
  [undefined, 'answered 503'],
  ['<html>', 'not JSON'],
  ['null', 'not the form'],
  [' '.repeat(2 ** 21), 'larger than'],
  [{ date: '2026-02-30', eur }, 'not the form'],
  [{ date: '2999-01-01', eur }, 'in the future'],
  [{ date: nextDay, eur: { usd: 2 } }, 'lacks most'],
])('a bad answer changes nothing: %#', async (answer, cause) => {
  await expect(updateRates([source(answer)])).rejects.toThrow(cause);
  expect(readdirSync(folder)).toEqual([]);
});

test('the bundled rates stand against older saved ones', async () => {
  writeFileSync(join(folder, 'rates.json'), '{"date": "2001-01-01", "rates": {"USD": 2}}');
  expect(await loadOntology()).toMatchObject({ ratesDate: bundled.date, rates: bundled.rates });
});

test.each(['{', `{"date": "${nextDay}", "rates": {"USD": 0}}`, '{"date": "31.3.2025", "rates": {}}'])(
  'the saved %s is named as damaged, until an update replaces it',
  async (saved) => {
    writeFileSync(join(folder, 'rates.json'), saved);
    await expect(loadOntology()).rejects.toThrow(/rates.json: cannot be read as/);
    await updateRates([source({ date: nextDay, eur })]);
    expect((await loadOntology()).ratesDate).toBe(nextDay);
  },
);

test('rates are fetched through the proxy', async () => {
  const address = 'http://rates.example/eur.json';
  answers.set(address, JSON.stringify({ date: nextDay, eur }));
  vi.stubEnv('http_proxy', new URL(source()).origin);
  vi.stubEnv('no_proxy', '');
  expect((await updateRates([address])).date).toBe(nextDay);
});
