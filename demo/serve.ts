import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { brotliCompressSync, constants, gzipSync } from 'node:zlib';
import { createMultibyteEncoder } from '@exodus/bytes/multi-byte.js';
import { createSinglebyteEncoder } from '@exodus/bytes/single-byte.js';
import { memoize } from '../src/common/memoize.ts';
import type { LoggedRequest, Reply } from './types.ts';

export interface Host {
  id: string;
  /** Of its HTML. All else is UTF-8. */
  encoding?: string;
  compression?: 'gzip' | 'br';
  answer(url: URL, request: IncomingMessage): Reply;
}

export interface RunningHost {
  url: string;
  close(): Promise<void>;
}

const COMPRESSORS = {
  gzip: (bytes: Uint8Array): Buffer => gzipSync(bytes, { level: 1 }),
  br: (bytes: Uint8Array): Buffer => brotliCompressSync(bytes, { params: { [constants.BROTLI_PARAM_QUALITY]: 1 } }),
};

/** Characters that the encoding lacks become references, as in pages of its time. */
function htmlEncoder(encoding: string): (html: string) => Uint8Array {
  if (encoding === 'utf-8') return (html) => Buffer.from(html);
  const encode = /^(windows|iso)-/.test(encoding)
    ? createSinglebyteEncoder(encoding)
    : createMultibyteEncoder(encoding);
  const spell = memoize((sign: string): string => {
    try {
      encode(sign);
      return sign;
    } catch {
      return `&#${sign.codePointAt(0)};`;
    }
  });
  return (html) => encode(html.replace(/\P{ASCII}/gu, (sign) => spell(sign)));
}

/** Serves a host on a free loopback port. */
export async function serve(host: Host, log: (request: LoggedRequest) => void): Promise<RunningHost> {
  const { encoding = 'utf-8', compression } = host;
  const encodeHtml = htmlEncoder(encoding);
  let origin = '';
  const server = createServer((request, response) => {
    const atMs = performance.now();
    if (!request.url?.startsWith('/')) return void response.writeHead(400).end();
    const url = new URL(origin + request.url);
    const reply = host.answer(url, request);
    let bytes = reply.type ? Buffer.from(reply.body) : encodeHtml(reply.body);
    const etag = `W/"${createHash('sha1').update(bytes).digest('base64url')}"`;
    // Older servers leave the charset to the page.
    const type = reply.type ?? (encoding === 'utf-8' ? 'text/html; charset=utf-8' : 'text/html');
    const headers: Record<string, string> = { 'content-type': type, etag, ...reply.headers };
    let status = reply.status ?? 200;
    if (status === 200 && request.headers['if-none-match'] === etag) status = 304;
    else if (compression && request.headers['accept-encoding']?.includes(compression)) {
      bytes = COMPRESSORS[compression](bytes);
      headers['content-encoding'] = compression;
    }
    const userAgent = request.headers['user-agent'] ?? '';
    log({ site: host.id, url: url.href, status, kind: reply.kind, listings: reply.listings ?? [], userAgent, atMs });
    response.writeHead(status, headers).end(status === 304 ? undefined : bytes);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return {
    url: `${origin}/`,
    async close(): Promise<void> {
      const closed = once(server.close(), 'close');
      server.closeAllConnections();
      await closed;
    },
  };
}
