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
const WINDOW_BYTES = 2 ** 16;
const EQUALS = 0x3d;
const LINE_FEED = 0x0a;
const HEX_DIGITS = Int8Array.from({ length: 256 }, (_, code) =>
  '0123456789abcdef'.indexOf(String.fromCharCode(code).toLowerCase()),
);

/** Takes a part, and the line of the boundary that ends it. */
async function readPart(reader: ByteReader, boundary: string): Promise<Buffer> {
  const mark = Buffer.from(`\n--${boundary}`);
  const pieces: Buffer[] = [];
  let isAtEnd = (await reader.peek(mark.length - 1)).equals(mark.subarray(1));
  for (let length = 0; !isAtEnd; length += WINDOW_BYTES) {
    if (length > MAX_PART_BYTES) throw tooLarge();
    const window = await reader.peek(WINDOW_BYTES + mark.length);
    if (window.length === 0) throw new InputError('the MHTML file is cut short, or holds no page');
    const at = window.indexOf(mark);
    isAtEnd = at >= 0;
    pieces.push(await reader.read(isAtEnd ? at + 1 : WINDOW_BYTES));
  }
  await reader.readLine(WINDOW_BYTES);
  return Buffer.concat(pieces);
}

function unquote(quoted: Buffer): Buffer {
  const bytes = Buffer.allocUnsafe(quoted.length);
  let length = 0;
  for (let at = 0; at < quoted.length; at++) {
    if (quoted[at] === EQUALS) {
      const [high, low] = [HEX_DIGITS[quoted[at + 1] ?? 0], HEX_DIGITS[quoted[at + 2] ?? 0]];
      if (high >= 0 && low >= 0) {
        bytes[length++] = high * 16 + low;
        at += 2;
        continue;
      }
      // At the end of a line it joins that to the next, whatever spaces were added since.
      let end = at + 1;
      while (quoted[end] <= 0x20 && quoted[end] !== LINE_FEED) end++;
      if (quoted[end] === LINE_FEED) {
        at = end;
        continue;
      }
    }
    bytes[length++] = quoted[at];
  }
  return bytes.subarray(0, length);
}

function decodePart(body: Buffer, coding = ''): Buffer {
  if (/base64/i.test(coding)) return Buffer.from(body.toString('latin1'), 'base64');
  return /quoted-printable/i.test(coding) ? unquote(body) : body;
}

/** The first HTML part is the page; frames and images follow it, and are not read. */
export async function readMhtml(reader: ByteReader, source: string): Promise<SourcePage> {
  // An editor may have put a byte order mark or empty lines before the headers.
  await reader.skip(/^(\xef\xbb\xbf)?\s*/.exec((await reader.peek(SNIFF_BYTES)).toString('latin1'))![0].length);
  const message = (await readHeaders(reader)).headers;
  const { headers, body } = await findPage(reader, message);
  if (body.length > MAX_PART_BYTES) throw tooLarge();
  const location = message.get('snapshot-content-location') ?? headers.get('content-location') ?? '';
  return {
    source,
    bytes: decodePart(body, headers.get('content-transfer-encoding')),
    url: /^https?:/i.test(location) ? location : undefined,
    declaredEncoding: charsetOf(headers.get('content-type')),
    fetchedAt: isoTime(message.get('date')),
  };
}

async function findPage(
  reader: ByteReader,
  message: Map<string, string>,
): Promise<{ headers: Map<string, string>; body: Buffer }> {
  const type = message.get('content-type') ?? '';
  // Internet Explorer and Word write a page with no pictures as one part.
  if (isHtmlType(type)) return { headers: message, body: await reader.read(MAX_PART_BYTES + 1) };
  const [, quoted, bare] = /boundary=(?:"([^"]+)"|([^\s;]+))/i.exec(type) ?? [];
  const boundary = quoted ?? bare;
  if (!boundary) throw new InputError('the MHTML file names no boundary between its parts');
  await readPart(reader, boundary);
  for (;;) {
    const { headers } = await readHeaders(reader);
    const body = await readPart(reader, boundary);
    if (isHtmlType(headers.get('content-type') ?? '')) return { headers, body };
  }
}
