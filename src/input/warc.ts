/**
 * Reads the pages of a WARC file (ISO 28500). The framing is written here because warcio takes three times the CPU of
 * a plain read, and six times on gzip, which it inflates in JavaScript: more than extracting the pages takes.
 */
import { MAX_PAGE_BYTES } from '../page/decode.ts';
import type { ByteReader } from './byte-reader.ts';
import { charsetOf, isHtmlType, isoTime, LongHeaderError, MAX_HEADER_BYTES, readHeaders } from './headers.ts';
import { decodeBody } from './http-body.ts';
import { InputError } from './input-error.ts';
import { SNIFF_BYTES, sniff } from './sniff.ts';
import type { ReadResult } from './source-page.ts';
import { tooLarge } from './too-large.ts';

const MAX_LINE_BYTES = 1024;

/** Yields each HTML page that was answered with status 200. Throws where the archive cannot be followed further. */
export async function* readWarc(reader: ByteReader, file: string): AsyncGenerator<ReadResult> {
  for (let number = 1; ; number++) {
    await reader.skipPadding();
    const version = await reader.readLine(MAX_LINE_BYTES);
    if (version === '') return;

    const fault = async (): Promise<InputError> =>
      new InputError(
        `the archive is ${(await reader.peek(1)).length ? 'damaged at' : 'cut short in'} record ${number}`,
      );
    if (!version.startsWith('WARC/')) throw await fault();
    const { headers } = await readHeaders(reader);
    if (!/^\d+$/.test(headers.get('content-length') ?? '')) throw await fault();
    const block = await readBlockHead(reader, headers);
    const size = Number(headers.get('content-length')) - block.length;
    const bytes = block.isPage && size <= MAX_PAGE_BYTES ? await reader.read(size) : undefined;
    if ((bytes?.length ?? (await reader.skip(size))) < size) throw await fault();
    const source = `${file}#${number}`;
    if (block.error) yield { source, error: block.error };
    if (!block.isPage) continue;

    try {
      if (!bytes) throw tooLarge();
      const body = decodeBody(bytes, block.headers);
      const contentType = block.headers.get('content-type');
      if (!contentType && sniff(body.subarray(0, SNIFF_BYTES)) !== 'html') continue;
      // wget follows a mistake in the grammar of WARC 1.0, and puts the address in angle brackets.
      const url = headers.get('warc-target-uri')?.replace(/^<(.*)>$/, '$1');
      const fetchedAt = isoTime(headers.get('warc-date'));
      yield { source, bytes: body, url, declaredEncoding: charsetOf(contentType), fetchedAt };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      yield { source, error: error.message };
    }
  }
}

interface BlockHead {
  isPage: boolean;
  /** Those that describe the body. */
  headers: Map<string, string>;
  length: number;
  error?: string;
}

async function readBlockHead(reader: ByteReader, record: Map<string, string>): Promise<BlockHead> {
  const type = record.get('warc-type')?.toLowerCase();
  const blockType = record.get('content-type') ?? 'application/http';
  if (type !== 'response' || !/^application\/http/i.test(blockType)) {
    return { isPage: type === 'resource' && isHtmlType(blockType), headers: record, length: 0 };
  }
  const available = Number(record.get('content-length'));
  const status = await reader.readLine(Math.min(MAX_LINE_BYTES, available));
  if (!/^HTTP\/\S+ +200\b/.test(status)) return { isPage: false, headers: record, length: status.length };
  try {
    const { headers, length } = await readHeaders(reader, available - status.length);
    return { isPage: isHtmlType(headers.get('content-type') ?? 'text/html'), headers, length: status.length + length };
  } catch (error) {
    if (!(error instanceof LongHeaderError)) throw error;
    // The record's own length still leads to the next.
    return { isPage: false, headers: record, length: status.length + MAX_HEADER_BYTES, error: error.message };
  }
}
