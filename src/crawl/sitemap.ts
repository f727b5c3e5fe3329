import { gunzipSync } from 'node:zlib';
import { Parser } from 'htmlparser2';
import { isGzip } from '../input/gunzip.ts';
import { FetchError } from './fetch/fetch-error.ts';

/** The limits of the sitemaps protocol. */
export const MAX_SITEMAP_BYTES: number = 50 * 2 ** 20;
const MAX_ADDRESSES = 50_000;
const CHUNK_BYTES = 64 * 1024;

export interface Sitemap {
  pages: string[];
  sitemaps: string[];
}

/** A server may gzip a file that is gzipped already. */
function unpack(body: Buffer): Buffer {
  let bytes = body;
  try {
    for (let layer = 0; layer < 2 && isGzip(bytes); layer++) {
      bytes = gunzipSync(bytes, { maxOutputLength: MAX_SITEMAP_BYTES });
    }
  } catch (error) {
    const isLarge = (error as NodeJS.ErrnoException).code === 'ERR_BUFFER_TOO_LARGE';
    throw isLarge
      ? new FetchError('too-large', 'the sitemap is larger than the limit of 50 MB')
      : new FetchError('damaged', "the sitemap's gzip data is damaged");
  }
  return bytes;
}

/** Reads a sitemap, an index of sitemaps, or a text file of addresses. */
export function readSitemap(body: Buffer): Sitemap {
  const bytes = unpack(body);
  if (/^(\ufeff)?\s*https?:/i.test(bytes.toString('utf8', 0, 100))) {
    return {
      pages: bytes
        .toString()
        .trim()
        .split(/\s*[\r\n]\s*/, MAX_ADDRESSES),
      sitemaps: [],
    };
  }
  const found: Sitemap = { pages: [], sitemaps: [] };
  let list: string[] | undefined;
  let address: string | undefined;
  const parser = new Parser(
    {
      onopentagname(name) {
        if (/^(\w+:)?url$/i.test(name)) list = found.pages;
        else if (/^(\w+:)?sitemap$/i.test(name)) list = found.sitemaps;
        else if (/^(?!image:|video:)(\w+:)?loc$/i.test(name)) address = '';
      },
      ontext(text) {
        if (address !== undefined) address += text;
      },
      onclosetag() {
        if (address && list && list.length < MAX_ADDRESSES) list.push(address.trim());
        address = undefined;
      },
    },
    { xmlMode: true },
  );
  const decoder = new TextDecoder();
  for (let at = 0; at < bytes.length; at += CHUNK_BYTES) {
    parser.write(decoder.decode(bytes.subarray(at, at + CHUNK_BYTES), { stream: true }));
  }
  parser.end();
  return found;
}
