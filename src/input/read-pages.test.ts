import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { dirname, join, relative } from 'node:path';
import { Readable } from 'node:stream';
import { brotliCompressSync, deflateRawSync, deflateSync, gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { zipSync } from 'fflate';
import { afterAll, describe, expect, test } from 'vitest';
import { MAX_PAGE_BYTES } from '../page/decode.ts';
import { type ReadOptions, readPages } from './read-pages.ts';
import { readStream } from './read-stream.ts';

const root = mkdtempSync(join(tmpdir(), 'polyglean-input-'));
afterAll(() => rmSync(root, { recursive: true }));

const HTML = '<html><body><p>Größe</p></body></html>';
const bytes = (...parts: (string | Buffer)[]) => Buffer.concat(parts.map((part) => Buffer.from(part)));

function save(name: string, content: string | Buffer) {
  const path = join(root, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
  return path;
}

async function read(inputs: string[], options?: ReadOptions) {
  const pages = [];
  for await (const page of readPages(inputs, options)) {
    pages.push('error' in page ? page : { ...page, text: Buffer.from(page.bytes).toString() });
  }
  return pages;
}

const texts = async (...inputs: string[]) => (await read(inputs)).map((page) => page.error ?? page.text);

function record(type: string, block: Buffer, contentType = 'application/http;msgtype=response') {
  const head = `WARC/1.0\r\nWARC-Type: ${type}\r\nWARC-Target-URI: <http://a.example/ü>\r\nWARC-Date: 2025-03-04T05:06:07Z`;
  return bytes(`${head}\r\nContent-Type: ${contentType}\r\nContent-Length: ${block.length}\r\n\r\n`, block, '\r\n\r\n');
}

const response = (body: string | Buffer, headers = 'Content-Type: text/html', status = '200 OK') =>
  record('response', bytes(`HTTP/1.1 ${status}\r\n${headers}\r\n\r\n`, body));

const chunked = (body: Buffer) =>
  bytes(
    '5;note=1\r\n',
    body.subarray(0, 5),
    `\r\n${(body.length - 5).toString(16)}\r\n`,
    body.subarray(5),
    '\r\n0\r\n\r\n',
  );

describe('files and folders', () => {
  test('come in natural order, without assets, hidden files and what is no page', async () => {
    for (const name of [
      'p10.html',
      'p2.HTM',
      'p2_files/frame.html',
      'p10-Dateien/ad.html',
      '.git/x.html',
      'sub/ad?id=1',
    ]) {
      save(`site/${name}`, HTML);
    }
    save('site/sub/packed.html.gz', gzipSync(HTML));
    save('site/sub/wide', Buffer.from(`\ufeff${HTML}`, 'utf16le'));
    save('site/labels.json', '{"html": "<p>"}');
    save('site/logo.svg', '<svg xmlns="x"><foreignObject><div></div></foreignObject></svg>');
    symlinkSync(join(root, 'site'), join(root, 'site/sub/loop'));
    const sources = (await read([join(root, 'site')])).map(({ source }) => relative(join(root, 'site'), source));
    expect(sources).toEqual(['p2.HTM', 'p10.html', 'sub/ad?id=1', 'sub/packed.html.gz', 'sub/wide']);
  });

  test('each bad input gets one line, and the rest is read', async () => {
    const inputs = {
      [join(root, 'missing.html')]: 'no such file or directory',
      [dirname(save('bare/notes.txt', 'no pages'))]: 'it holds no HTML page',
      [save('bomb.html.gz', gzipSync(Buffer.alloc(MAX_PAGE_BYTES + 1, 32)))]:
        expect.stringMatching(/larger than the limit/),
      [save('cut.html.gz', gzipSync(HTML).subarray(0, 30))]: 'the gzip data is cut short',
      [save('broken.html.gz', gzipSync(HTML).fill(0xff, 10, 20))]: 'the gzip data is damaged',
      [save('onion.gz', gzipSync(gzipSync(gzipSync(HTML))))]: 'it is compressed more than 2 times over',
      [save('crawl.wacz', zipSync({ 'a.html': bytes(HTML) }))]: expect.stringContaining('ZIP or WACZ'),
      [save('page.webarchive', 'bplist00')]: expect.stringContaining('Safari'),
      [save('padded.gz', bytes(gzipSync(HTML), Buffer.alloc(200_000)))]: HTML,
      [save('not-packed.html.gz', HTML)]: HTML,
    };
    expect(await texts(...Object.keys(inputs))).toEqual(Object.values(inputs));
  });

  test('an address is given to one page only', async () => {
    const pages = await read([save('a.html', HTML), save('b.html', HTML)], { url: 'https://a.example/1' });
    expect(pages).toMatchObject([{ url: 'https://a.example/1' }, { error: expect.stringContaining('one page') }]);
  });

  test('MHTML gives its first page, with its address and time', async () => {
    const part = (body: string) =>
      `--B==\r\nContent-Type: text/html\r\nContent-Transfer-Encoding: quoted-printable\r\n\r\n${body}\r\n`;
    const head =
      'From: <Saved by Blink>\r\nSnapshot-Content-Location: https://a.example/\r\nDate: Tue, 4 Mar 2025 05:06:07 +0100\r\n' +
      'Content-Type: multipart/related;\r\n\ttype="text/html";\r\n\tboundary="B=="\r\n\r\n\r\n';
    const file = save('page.mhtml', `${head}${part('<p a=3D"b">Gr=C3=B6=\r\n=C3=9Fe')}${part('<p>frame')}--B==--\r\n`);
    expect(await read([file])).toMatchObject([
      { text: '<p a="b">Größe\r\n', url: 'https://a.example/', fetchedAt: '2025-03-04T04:06:07.000Z' },
    ]);
    const whole = `${part('<p>Gr=C3=B6= \r\n=C3=9Fe')}--B==--\r\n`;
    const others = [
      `\ufeff\r\n${head}${whole}`,
      `${head}${whole}`.replace('a.example/', `a.example/?${'a'.repeat(3000)}`),
      `From: <Saved>\r\nX-MimeOLE: 6${part('<p>Gr=C3=B6=C3=9Fe').slice('--B=='.length)}`,
    ];
    for (const length of [65_533, 65_534, 65_535, 65_536, 200_000])
      expect(await texts(save('long.mht', `${head}${part('a'.repeat(length))}--B==--`))).toEqual([
        `${'a'.repeat(length)}\r\n`,
      ]);
    for (const other of others) expect(await texts(save('other.MHT', other))).toEqual(['<p>Größe\r\n']);
  });
});

describe('WARC', () => {
  const coded = (body: Buffer, coding: string) => response(body, `Content-Type: text/html\r\n${coding}`);
  const pages = [
    response(HTML, 'content-type: TEXT/HTML; charset="ISO-8859-1"'),
    response(HTML, 'Server: no content type'),
    record('resource', bytes(HTML), 'text/html'),
    coded(chunked(gzipSync(HTML)), 'Transfer-Encoding: chunked\r\nContent-Encoding: gzip'),
    coded(brotliCompressSync(HTML), 'Content-Encoding: br'),
    coded(deflateSync(HTML), 'Content-Encoding: deflate'),
    coded(deflateRawSync(HTML), 'Content-Encoding: deflate'),
    coded(bytes(HTML), 'Transfer-Encoding: chunked\r\nContent-Encoding: br'),
  ];
  const others = [
    record('warcinfo', bytes('software: Wget'), 'application/warc-fields'),
    record('request', bytes('GET / HTTP/1.1\r\n\r\n')),
    record('response', bytes('')),
    response(HTML, 'Content-Type: text/html', '404 Not Found'),
    response('WARC/1.0\r\n', 'Content-Type: image/png'),
    response('plain words', 'Server: no content type'),
  ];
  const records = [...others, ...pages, ...others];

  test.each([
    ['plain', bytes(...records)],
    ['a gzip member for each record', bytes(...records.map((one) => gzipSync(one)))],
    ['gzipped whole', gzipSync(bytes(...records))],
  ])('%s', async (_, archive) => {
    const found = await read([save('crawl.bin', archive)]);
    expect(found.map((page) => page.text)).toEqual(pages.map(() => HTML));
    expect(found[0]).toMatchObject({
      url: 'http://a.example/ü',
      declaredEncoding: 'ISO-8859-1',
      fetchedAt: '2025-03-04T05:06:07.000Z',
    });
  });

  test('a bad body fails alone', async () => {
    const bomb = coded(gzipSync(Buffer.alloc(MAX_PAGE_BYTES + 1)), 'Content-Encoding: gzip');
    const wordy = coded(bytes(HTML), `Cookie: ${'a'.repeat(2 ** 18)}`);
    const broken = coded(gzipSync(HTML).fill(0xff, 10, 20), 'Content-Encoding: gzip');
    expect(await texts(save('bodies.warc', bytes(bomb, broken, wordy, response(HTML))))).toEqual([
      expect.stringMatching(/larger than the limit/),
      "the page's gzip data is damaged",
      'a header is longer than 256 KB',
      HTML,
    ]);
  });

  test('a cut or damaged archive gives the pages before the fault', async () => {
    const page = response(HTML.repeat(100));
    const cases = [
      [bytes(page, page.subarray(0, -20)), 'the archive is cut short in record 2'],
      [bytes(page, page.subarray(0, 30)), 'the archive is cut short in record 2'],
      [bytes(page, 'noise\r\n', page), 'the archive is damaged at record 2'],
      [bytes(gzipSync(page), gzipSync(page).subarray(0, 40)), 'the gzip data is cut short'],
      [bytes(gzipSync(page), Buffer.alloc(9), gzipSync(page)), 'the gzip data is damaged'],
    ] as const;
    for (const [archive, error] of cases)
      expect(await texts(save('cut.warc', archive))).toEqual([HTML.repeat(100), error]);
  });

  test('the pages do not depend on where the stream is split', async () => {
    const archives = [bytes(...records), bytes(...records.map((one) => gzipSync(one)))];
    const property = fc.asyncProperty(
      fc.constantFrom(...archives),
      fc.integer({ min: 1, max: 700 }),
      async (archive, size) => {
        const chunks = Array.from({ length: Math.ceil(archive.length / size) }, (_, at) =>
          archive.subarray(at * size, (at + 1) * size),
        );
        const found = [];
        for await (const page of readStream(Readable.from(chunks), { source: '-' })) found.push(String(page.bytes));
        expect(found).toEqual(pages.map(() => HTML));
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 40 });
  });
});

test('an address is fetched through redirects, and a refusal is named', async () => {
  const server = createServer(({ url }, reply) => {
    if (url === '/old') reply.writeHead(301, { location: '/new' }).end();
    else if (url !== '/new') reply.writeHead(403).end(HTML);
    else
      reply
        .writeHead(200, { 'content-type': 'text/html; charset=utf-8', 'content-encoding': 'gzip' })
        .end(gzipSync(HTML));
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  const pages = await read([`http://${host}/old`, `http://${host}/closed`, `http://me:secret@${host}/new`]);
  server.close();
  expect(pages).toMatchObject([
    { text: HTML, url: `http://${host}/new`, declaredEncoding: 'utf-8' },
    { error: 'the server answered 403 Forbidden' },
    { source: `http://${host}/new`, error: expect.stringContaining('password') },
  ]);
});
