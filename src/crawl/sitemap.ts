import { gunzipSync } from 'node:zlib';
import { Parser } from 'htmlparser2';
import { FetchError } from '../input/fetch-error.ts';
import { isGzip } from '../input/gunzip.ts';
import { decodeText } from './decode-text.ts';

/** The limits of the sitemaps protocol. */
export const MAX_SITEMAP_BYTES: number = 50 * 2 ** 20;
const MAX_ADDRESSES = 50_000;
const MAX_DEPTH = 100;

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
  const text = decodeText(unpack(body)).trim();
  if (/^https?:/i.test(text)) return { pages: text.split(/[\r\n]+/, MAX_ADDRESSES), sitemaps: [] };
  const found: Sitemap = { pages: [], sitemaps: [] };
  let list: string[] | undefined;
  let address: string | undefined;
  let depth = 0;
  const parser = new Parser(
    {
      onopentagname(name) {
        // The parser's time grows with the square of the depth. What nests so is an error page, or no sitemap.
        if (++depth > MAX_DEPTH) parser.pause();
        if (/^(\w+:)?url$/i.test(name)) list = found.pages;
        else if (/^(\w+:)?sitemap$/i.test(name)) list = found.sitemaps;
        else if (/^(?!image:|video:)(\w+:)?loc$/i.test(name)) address = '';
      },
      ontext(text) {
        if (address !== undefined) address += text;
      },
      onclosetag() {
        depth--;
        if (address && list && list.length < MAX_ADDRESSES) list.push(address.trim());
        address = undefined;
      },
    },
    { xmlMode: true },
  );
  parser.end(text);
  return found;
}
