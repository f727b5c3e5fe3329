import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { readPages } from './read-pages.ts';

/** Redirects to what `?to=` names, or else answers with a page. */
async function serve() {
  const server = createServer((request, response) => {
    site.requests.push(request.url!);
    const to = request.url === '/loop' ? '/loop' : new URL(request.url!, site.url).searchParams.get('to');
    response.writeHead(to ? 302 : 200, to ? { location: to } : {}).end('<html><p>page</p></html>');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const { port } = server.address() as AddressInfo;
  const site = { port, url: `http://127.0.0.1:${port}/`, requests: [] as string[] };
  return site;
}

async function read(inputs: string[], options = {}) {
  const pages = [];
  for await (const page of readPages(inputs, { env: {}, resolver: async () => ['127.0.0.1'], ...options })) {
    pages.push('error' in page ? page.error : page.url);
  }
  return pages;
}

test.each(['127.0.0.1', '2130706433', 'inner.test'])('a redirect to another port of %s is refused', async (host) => {
  const [site, inner] = [await serve(), await serve()];
  const pages = await read([`${site.url}?to=http://${host}:${inner.port}/`]);
  expect(pages).toEqual([expect.stringMatching(/redirects to .*private address; --allow-host/)]);
  expect(inner.requests).toEqual([]);
});

test('a private host that the user gave or allowed is reached', async () => {
  const [site, inner] = [await serve(), await serve()];
  const address = `${site.url}?to=${inner.url}`;
  expect(await read([address], { allowHosts: [`127.0.0.1:${inner.port}`] })).toEqual([inner.url]);
  expect(await read([address, inner.url])).toEqual([inner.url, inner.url]);
});

test('a proxy is not handed a private target', async () => {
  const proxy = await serve();
  const pages = await read(['http://given.test/?to=http://inner.test/'], { env: { HTTP_PROXY: proxy.url } });
  expect(pages).toEqual([expect.stringContaining('private address')]);
  expect(proxy.requests).toEqual(['http://given.test/?to=http://inner.test/']);
});

test('endless redirects end', async () => {
  const site = await serve();
  expect(await read([`${site.url}loop`])).toEqual([expect.stringContaining('more than 10 times')]);
});
