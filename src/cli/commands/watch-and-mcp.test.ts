import { execFile } from 'node:child_process';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { buildForTest } from '../../../testing/built-package.ts';
import { loadOntology } from '../../ontology/load.ts';
import { Store } from '../../store/store.ts';
import { GOLF, listPage, money } from '../../store/testing/ads.ts';
import { startReceiver } from '../../watch/testing/receiver.ts';

const CARS = 'samples/pages/cars-en.html';
let root: string;
beforeAll(async () => {
  root = await buildForTest();
});
afterAll(() => rmSync(root, { recursive: true }));

function run(db: string, ...words: string[]) {
  return new Promise<{ status: unknown; stdout: string; stderr: string }>((resolve) => {
    execFile(process.execPath, ['dist/cli.js', ...words, '--db', db], { cwd: root }, (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, stdout, stderr }),
    );
  });
}
const lines = ({ stdout }: { stdout: string }) =>
  stdout
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));

test('import groups and alerts by itself, and later commands deliver what failed', async () => {
  const receiver = await startReceiver(410);
  const cli = (...words: string[]) => run('watch.sqlite', ...words);
  const add = ['watch', 'add', 'cars', 'has mileage', '--webhook', receiver.url];
  expect(await cli(...add)).toMatchObject({ status: 2, stderr: expect.stringContaining('--allow-host') });
  expect(lines(await cli(...add, '--allow-host', receiver.host))).toMatchObject([{ id: 1, name: 'has mileage' }]);

  expect(await cli('import', CARS, '--url', 'https://one.example/used')).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('it answered 410'),
  });
  const count = lines(await cli('watch', 'alerts', '1', '--json')).length;
  expect((await cli('watch', 'alerts', '1')).stdout).toMatch(/^\d{4}-\d\d-\d\d {2}.*Toyota.* · .*\d\n {3}Make: Toyota/);
  expect(count).toBeGreaterThan(2);
  await cli('import', CARS, '--url', 'https://two.example/used');
  const listings = lines(await cli('query', 'cars', 'has mileage'));
  expect([listings.length, new Set(listings.map(({ group }) => group)).size]).toEqual([2 * count, count]);
  expect((await cli('watch', 'list')).stdout).toContain(`${count} waiting`);

  await cli('watch', 'retry', '1');
  expect(receiver.requests).toHaveLength(count + 1);
  expect((await cli('watch', 'feed', '1')).stdout.match(/<entry>/g)).toHaveLength(count);
  await cli('duplicates', 'separate', '1');
  expect(lines(await cli('duplicates', 'show', '1'))).toHaveLength(1);
  expect(lines(await cli('duplicates'))).toMatchObject([{ enabled: true, separations: 1 }]);
  expect([(await cli('watch', 'remove', '1')).status, (await cli('watch', 'remove', '1')).status]).toEqual([0, 2]);
}, 180_000);

describe('mcp', () => {
  async function connect(...words: string[]) {
    const client = new Client({ name: 'test', version: '1' });
    const faults: Error[] = [];
    client.onerror = (error) => faults.push(error);
    await client.connect(
      new StdioClientTransport({ command: process.execPath, args: ['dist/cli.js', 'mcp', ...words], cwd: root }),
    );
    onTestFinished(async () => {
      await client.close();
      expect(faults).toEqual([]);
    });
    async function call(name: string, input = {}) {
      const { content, structuredContent, isError } = await client.callTool({ name, arguments: input });
      return isError ? { error: content[0].text } : structuredContent;
    }
    return { client, call };
  }

  test('lists domains and extracts HTML where there is no store', async () => {
    const { client, call } = await connect('--db', 'none.sqlite');
    const { tools } = await client.listTools();
    expect(tools.map(({ name }) => name)).toEqual([
      'list_domains',
      'describe_domain',
      'extract_page',
      'query_listings',
      'get_listing',
    ]);
    expect((await call('list_domains')).domains).toContainEqual(
      expect.objectContaining({ name: 'laptops', narrows: 'products', listings: 0 }),
    );
    expect((await call('describe_domain', { domain: 'cars' })).attributes).toContainEqual({
      name: 'transmission',
      type: 'term',
      values: ['manual', 'automatic'],
    });
    const html = readFileSync(CARS, 'utf8');
    const page = await call('extract_page', { html, url: 'https://one.example/used', limit: 2 });
    expect(page).toMatchObject({ domain: 'cars', kind: 'list', nextOffset: 2 });
    expect(page.records.map(({ fields }) => fields.price.currency)).toHaveLength(2);
    expect((await call('extract_page', { html: '' })).error).toContain('empty');
    expect((await call('query_listings', { domain: 'cars' })).error).toContain('There is no store');
  });

  test('reads no file or folder, and no private host that the user did not allow', async () => {
    const html = readFileSync(CARS);
    const closed = await startReceiver();
    const open = await startReceiver(
      (response) => response.end(html),
      (response) => response.writeHead(302, { location: closed.url }).end(),
    );
    const { call } = await connect('--db', 'none.sqlite', '--allow-host', open.host);
    expect(await call('extract_page', { url: open.url })).toMatchObject({ domain: 'cars' });
    for (const url of [open.url, closed.url])
      expect((await call('extract_page', { url })).error).toContain('private address');
    for (const url of [CARS, `file://${join(root, CARS)}`])
      expect((await call('extract_page', { url })).error).toContain('http or https');
    expect((await call('extract_page', { html: 'x', domain: 'domains/cars' })).error).toContain('There is no domain');
    expect(closed.requests).toEqual([]);
  });

  test('pages through listings within a size, and helps to mend a query', async () => {
    const ads = Array.from({ length: 90 }, (_, at) => [
      at,
      { title: `Car ${at}`, price: money(1000 + at), description: 'long '.repeat(500) },
    ]);
    const store = await Store.open(join(root, 'mcp.sqlite'));
    await store.add([listPage('one', { a: GOLF, ...Object.fromEntries(ads) })], await loadOntology());
    await store.close();
    const { call } = await connect('--db', 'mcp.sqlite');
    const prices = [];
    for (let offset = 0; offset !== undefined; ) {
      const found = await call('query_listings', {
        domain: 'cars',
        query: 'Preis < 2.000 €',
        language: 'de',
        sort: ['-price'],
        limit: 100,
        offset,
      });
      expect([found.count, JSON.stringify(found).length < 31_000]).toEqual([90, true]);
      prices.push(...found.listings.map(({ fields }) => fields.price.amount));
      offset = found.nextOffset;
    }
    expect(prices).toEqual(ads.map((_, at) => 1089 - at));
    const { listing, history } = await call('get_listing', { id: 1 });
    expect([listing.fields.description.length, history[0].kind]).toEqual([2500, 'added']);
    expect((await call('query_listings', { domain: 'cars', query: 'year > 2015 AND prize < 9000' })).error).toContain(
      'Try: year > 2015 AND price < 9000',
    );
    expect((await call('get_listing', { id: 999 })).error).toBe('There is no listing 999.');
  });
});
