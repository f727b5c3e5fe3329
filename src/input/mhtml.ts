/** Reads the page out of a browser's single-file save (RFC 2557). Mail parsers merge its frames and recode its text. */

import { MAX_PAGE_BYTES } from '../page/decode.ts';
import type { ByteReader } from './byte-reader.ts';
import { charsetOf, isHtmlType, isoTime, readHeaders } from './headers.ts';
import { InputError } from './input-error.ts';
import { SNIFF_BYTES } from './sniff.ts';
import type { SourcePage } from './source-page.ts';
import { tooLarge } from './too-large.ts';

/** Quoted-printable writes a byte as three. */
const MAX_PART_BYTES = 3 * MAX_PAGE_BYTES;

/** With no boundary, the part is the rest of the file. */
async function readPart(reader: ByteReader, boundary?: string): Promise<string> {
  for (let part = ''; part.length < MAX_PART_BYTES; ) {
    const line = await reader.readLine(MAX_PART_BYTES);
    if (boundary ? line.startsWith(`--${boundary}`) : line === '') return part;
    if (line === '') throw new InputError('the MHTML file is cut short, or holds no page');
    part += line;
  }
  throw tooLarge();
}

function decodePart(text: string, coding = ''): Buffer {
  if (/base64/i.test(coding)) return Buffer.from(text, 'base64');
  if (!/quoted-printable/i.test(coding)) return Buffer.from(text, 'latin1');
  const unquoted = text.replace(/=(?:[ \t]{0,80}\r?\n|([0-9a-f]{2}))/gi, (_, hex?: string) =>
    hex ? String.fromCharCode(Number.parseInt(hex, 16)) : '',
  );
  return Buffer.from(unquoted, 'latin1');
}

/** The first HTML part is the page; frames and images follow it, and are not read. */
export async function readMhtml(reader: ByteReader, source: string): Promise<SourcePage> {
  // An editor may have put a byte order mark or empty lines before the headers.
  await reader.skip(/^(\xef\xbb\xbf)?\s*/.exec((await reader.peek(SNIFF_BYTES)).toString('latin1'))![0].length);
  const message = (await readHeaders(reader)).headers;
  const { headers, text } = await findPage(reader, message);
  const location = message.get('snapshot-content-location') ?? headers.get('content-location') ?? '';
  return {
    source,
    bytes: decodePart(text, headers.get('content-transfer-encoding')),
    url: /^https?:/i.test(location) ? location : undefined,
    declaredEncoding: charsetOf(headers.get('content-type')),
    fetchedAt: isoTime(message.get('date')),
  };
}

async function findPage(
  reader: ByteReader,
  message: Map<string, string>,
): Promise<{ headers: Map<string, string>; text: string }> {
  const type = message.get('content-type') ?? '';
  // Internet Explorer and Word write a page with no pictures as one part.
  if (isHtmlType(type)) return { headers: message, text: await readPart(reader) };
  const [, quoted, bare] = /boundary=(?:"([^"]+)"|([^\s;]+))/i.exec(type) ?? [];
  const boundary = quoted ?? bare;
  if (!boundary) throw new InputError('the MHTML file names no boundary between its parts');
  await readPart(reader, boundary);
  for (;;) {
    const { headers } = await readHeaders(reader);
    const text = await readPart(reader, boundary);
    if (isHtmlType(headers.get('content-type') ?? '')) return { headers, text };
  }
}
