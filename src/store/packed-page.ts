/** A page's bytes as they are kept: compressed, and named by a digest. */
import { createHash } from 'node:crypto';
import { promisify } from 'node:util';
import { brotliCompress, brotliCompressSync, constants } from 'node:zlib';
import type { PageInput } from '../extract/types.ts';
import { isGzip } from '../input/gunzip.ts';
import { type Compressed, decompress } from '../input/http-body.ts';
import { pick } from './statement.ts';

/** A page's input, with its bytes compressed. */
export interface PackedPage extends Omit<PageInput, 'bytes' | 'encoding'> {
  body: Buffer;
  /** The one that it was read in. */
  encoding: string;
  digest: string;
}

/** Brotli's fastest level leaves a sixth of a page. The next takes half as long again, to save a tenth of that. */
const COMPRESSION = { params: { [constants.BROTLI_PARAM_QUALITY]: 0 }, chunkSize: 128 * 1024 };

export const digestOfPage = (bytes: Uint8Array, encoding: string): string =>
  createHash('sha256').update(encoding).update(bytes).digest('base64url').slice(0, 16);

function packedAs(body: Buffer, input: PageInput, encoding: string, digest?: string): PackedPage {
  const described = pick(input, 'source', 'url', 'declaredEncoding', 'fetchedAt');
  return { ...described, body, encoding, digest: digest ?? digestOfPage(input.bytes, encoding) };
}

/** A kept body is gzip if it looks so, and else Brotli. Brotli as it is made here never begins like gzip. */
const codingOf = (body: Buffer): string => (isGzip(body) ? 'gzip' : 'br');
export const unpackBody = (body: Buffer): Buffer => decompress(body, codingOf(body));

/** `sent` is the page as its site compressed it. That is mostly smaller than ours would be, and costs nothing. */
export function packPage(input: PageInput, encoding: string, digest?: string, sent?: Compressed): PackedPage {
  const isUsable = sent && sent.coding === codingOf(sent.body) && 2 * sent.body.length < input.bytes.length;
  return packedAs(isUsable ? sent.body : brotliCompressSync(input.bytes, COMPRESSION), input, encoding, digest);
}

/** Compresses on another thread. */
export const packPageAside = async (input: PageInput, encoding: string): Promise<PackedPage> =>
  packedAs(await promisify(brotliCompress)(input.bytes, COMPRESSION), input, encoding);
