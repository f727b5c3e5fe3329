/** Undoes the codings of an HTTP body as an archive holds it. */
import { brotliDecompressSync, constants, inflateRawSync, unzipSync } from 'node:zlib';
import { MAX_PAGE_BYTES } from '../page/decode.ts';
import { isGzip } from './gunzip.ts';
import { InputError } from './input-error.ts';
import { sniff } from './sniff.ts';
import { tooLarge } from './too-large.ts';

export interface Compressed {
  body: Buffer;
  /** As `Content-Encoding` names it, in lower case. */
  coding: string;
}

const LIMIT = { maxOutputLength: MAX_PAGE_BYTES };

function dechunk(body: Buffer): Buffer {
  const joined = Buffer.allocUnsafe(body.length);
  let length = 0;
  for (let at = 0; at < body.length; ) {
    const [line, digits] =
      /^(?:\r?\n)?([0-9a-f]+)[ \t]*(?:;.*)?\r?\n/i.exec(body.toString('latin1', at, at + 128)) ?? [];
    if (!line && at === 0) return body;
    const size = Number.parseInt(digits ?? '0', 16);
    if (size === 0) break;
    at += line!.length;
    length += body.copy(joined, length, at, Math.min(at + size, body.length));
    at += size;
  }
  return joined.subarray(0, length);
}

/** A body that the archiver cut at its size limit gives what there is. */
export function decompress(body: Buffer, coding: string): Buffer {
  if (coding === 'br') return brotliDecompressSync(body, { ...LIMIT, finishFlush: constants.BROTLI_OPERATION_FLUSH });
  const options = { ...LIMIT, finishFlush: constants.Z_SYNC_FLUSH };
  const hasZlibHeader = (body[0]! & 0x0f) === 8 && body.length > 1 && body.readUInt16BE() % 31 === 0;
  if (isGzip(body) || hasZlibHeader) return unzipSync(body, options);
  if (coding === 'deflate') return inflateRawSync(body, options);
  if (coding === 'zstd') throw new InputError('the page is compressed with zstd, which is not supported');
  return body;
}

/** Some archivers decode the body and keep the headers, so each coding is undone only where it is really there. */
export function decodeBody(stored: Buffer, headers: Map<string, string>): Buffer {
  const body = /chunked/i.test(headers.get('transfer-encoding') ?? '') ? dechunk(stored) : stored;
  const coding = headers.get('content-encoding')?.toLowerCase();
  if (!coding || sniff(body) === 'html') return body;
  try {
    return decompress(body, coding);
  } catch (error) {
    if (error instanceof InputError) throw error;
    if ((error as NodeJS.ErrnoException).code === 'ERR_BUFFER_TOO_LARGE') throw tooLarge();
    throw new InputError(`the page's ${coding} data is damaged`);
  }
}
