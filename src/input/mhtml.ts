/** Reads the page out of a browser's single-file save (RFC 2557). Mail parsers merge its frames and recode its text. */
import { MAX_PAGE_BYTES } from '../page/decode.ts';
import type { ByteReader } from './byte-reader.ts';
import { charsetOf, isHtmlType, isoTime, readHeaders } from './headers.ts';
import { InputError } from './input-error.ts';
import type { SourcePage } from './source-page.ts';
import { tooLarge } from './too-large.ts';

/** Quoted-printable writes a byte as three. */
const MAX_PART_BYTES = 3 * MAX_PAGE_BYTES;

async function readPart(reader: ByteReader, boundary: string): Promise<string> {
  for (let part = ''; part.length < MAX_PART_BYTES; ) {
    const line = await reader.readLine(MAX_PART_BYTES);
    if (line === '') throw new InputError('the MHTML file is cut short, or holds no page');
    if (line.startsWith(`--${boundary}`)) return part;
    part += line;
  }
  throw tooLarge();
}

function decodePart(text: string, coding = ''): Buffer {
  if (/base64/i.test(coding)) return Buffer.from(text, 'base64');
  if (!/quoted-printable/i.test(coding)) return Buffer.from(text, 'latin1');
  const unquoted = text.replace(/=(?:\r?\n|([0-9a-f]{2}))/gi, (_, hex?: string) =>
    hex ? String.fromCharCode(Number.parseInt(hex, 16)) : '',
  );
  return Buffer.from(unquoted, 'latin1');
}

/** The first HTML part is the page; frames and images follow it, and are not read. */
export async function readMhtml(reader: ByteReader, source: string): Promise<SourcePage> {
  const message = (await readHeaders(reader)).headers;
  const [, quoted, bare] = /boundary=(?:"([^"]+)"|([^\s;]+))/i.exec(message.get('content-type') ?? '') ?? [];
  const boundary = quoted ?? bare;
  if (!boundary) throw new InputError('the MHTML file names no boundary between its parts');
  await readPart(reader, boundary);
  for (;;) {
    const { headers } = await readHeaders(reader);
    const text = await readPart(reader, boundary);
    const contentType = headers.get('content-type') ?? '';
    if (!isHtmlType(contentType)) continue;
    const location = message.get('snapshot-content-location') ?? headers.get('content-location') ?? '';
    return {
      source,
      bytes: decodePart(text, headers.get('content-transfer-encoding')),
      url: /^https?:/i.test(location) ? location : undefined,
      declaredEncoding: charsetOf(contentType),
      fetchedAt: isoTime(message.get('date')),
    };
  }
}
