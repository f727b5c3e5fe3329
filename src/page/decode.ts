import { isAscii, isUtf8 } from 'node:buffer';
import { StringDecoder } from 'node:string_decoder';
import { decodeBuffer } from 'encoding-sniffer';
import { ResultType, Sniffer } from 'encoding-sniffer/sniffer';
import { asBuffer, Markup } from './markup.ts';
import { PageError } from './page-error.ts';

export const MAX_PAGE_BYTES: number = 32 * 1024 * 1024;

/** Real pages put scripts and comments before `<meta charset>`, far past the 1,024 bytes that the standard allows. */
const DECLARATION_BYTES = 64 * 1024;
const HEAD_LENGTH = 2048;
const STRAY_BYTES = 20;
/** Servers cut teasers in mid-character. Text in other encodings forms UTF-8 by chance for under half its length. */
const MOSTLY_UTF8 = 0.8;
/** Below this share, a declaration of UTF-8 is wrong. */
const HARDLY_UTF8 = 0.5;
const BYTE_ORDER_MARK_BYTES = 3;
const CHARACTERS_PER_CONTROL = 50;
const MIN_GARBLED_RUN = 4;
const COUNTED_CHARACTERS = 4000;
const ASCII_BYTES = 16 * 1024;
const PIECE_BYTES = 2048;
const ESCAPE = 0x1b;

export interface PageBytes {
  bytes: Uint8Array;
  /** The charset of the HTTP `Content-Type`. */
  declaredEncoding?: string;
  /** The user's choice. Only a byte order mark overrides it. */
  encoding?: string;
  /** What pages of the address's country were written in before UTF-8. */
  defaultEncoding?: string;
}

/** A class, since V8 makes the getter of an object literal on the old heap, where it would hold each page for long. */
class DecodedPage {
  readonly markup: Markup;
  /** The WHATWG name, in lower case. */
  readonly encoding: string;
  readonly reason: string;

  constructor(markup: Markup, encoding: string, reason: string) {
    this.markup = markup;
    this.encoding = encoding;
    this.reason = reason;
  }

  /** The whole of it as a string, made each time that it is asked for. */
  get html(): string {
    return this.markup.toString();
  }
}

export function decodePage(page: PageBytes): DecodedPage {
  const { bytes, declaredEncoding, defaultEncoding } = page;
  if (bytes.length > MAX_PAGE_BYTES) throw new PageError('the page is larger than the limit of 32 MB');
  if (page.encoding) checkEncoding(page.encoding);

  const utf8 = asValidUtf8(bytes);
  const utf8Share = utf8 ? 1 : shareOfUtf8(bytes);
  const userEncoding = page.encoding || (utf8Share > MOSTLY_UTF8 ? 'utf-8' : undefined);
  const maxBytes = userEncoding ? BYTE_ORDER_MARK_BYTES : DECLARATION_BYTES;
  const sniffer = new Sniffer({
    userEncoding,
    transportLayerEncodingLabel: declaredEncoding,
    defaultEncoding,
    maxBytes,
  });
  // It would read on past a declaration that nothing later can override.
  for (let at = 0; at < maxBytes && (at === 0 || sniffer.resultType > ResultType.META_TAG); at += PIECE_BYTES) {
    sniffer.write(bytes.subarray(at, at + PIECE_BYTES));
  }
  const isRefuted =
    !userEncoding && utf8Share < HARDLY_UTF8 && sniffer.encoding === 'UTF-8' && sniffer.resultType !== ResultType.BOM;
  const encoding = (isRefuted ? new Sniffer({ defaultEncoding }) : sniffer).encoding.toLowerCase();
  const reason = isRefuted
    ? 'it declares UTF-8, which its bytes are not'
    : describeCue(sniffer.resultType, page, userEncoding !== undefined);
  const undecodable = (): PageError =>
    new PageError(`the page is not readable as ${encoding} (${reason}); name its encoding with --encoding`);
  if (encoding === 'replacement') throw undecodable();

  const isWellFormed = utf8 !== undefined && encoding === 'utf-8';
  const decoded = isWellFormed ? '' : decodeBuffer(asBuffer(bytes), { userEncoding: encoding, maxBytes: 0 });
  const markup = new Markup(
    isWellFormed ? utf8.subarray(sniffer.resultType === ResultType.BOM ? BYTE_ORDER_MARK_BYTES : 0) : decoded,
  );
  const head = markup.slice(0, HEAD_LENGTH);
  if (!/[^\s\ufffd]/.test(head) && !/\S/.test(markup.toString())) throw new PageError('the page is empty');
  if (isBinary(head)) throw new PageError('this is binary data, not a web page (for UTF-16 text, use --encoding)');
  if (!isWellFormed && isGarbled(decoded, encoding === 'windows-1252' && !page.encoding)) throw undecodable();
  return new DecodedPage(markup, encoding, reason);
}

/** Throws unless `label` names an encoding that pages can be read in. */
export function checkEncoding(label: string): void {
  const { resultType, encoding } = new Sniffer({ userEncoding: label });
  if (resultType === ResultType.DEFAULT || encoding === 'replacement') {
    throw new PageError(`--encoding "${label}" is not known; use a name such as utf-8, windows-1251, shift_jis or gbk`);
  }
}

function describeCue(type: ResultType, page: PageBytes, settled: boolean): string {
  if (type === ResultType.BOM) return 'its byte order mark';
  if (settled) return page.encoding ? 'given with --encoding' : 'the bytes are UTF-8';
  if (type === ResultType.PASSED) return 'declared in the Content-Type header';
  if (type !== ResultType.DEFAULT) return 'declared in the page';
  return page.defaultEncoding
    ? 'none is declared, and this is usual in its country'
    : 'none is declared, and this is the default';
}

/** The bytes if they are UTF-8, less a last character that a stopped download has cut. */
function asValidUtf8(bytes: Uint8Array): Uint8Array | undefined {
  // UTF-16 and ISO-2022-JP can pass for ASCII, but for their zeros and escapes.
  if (bytes[0] === 0 || bytes[1] === 0 || isEscapedAscii(bytes)) return undefined;
  if (isUtf8(bytes)) return bytes;
  let lead = bytes.length - 1;
  while (lead > bytes.length - 3 && ((bytes[lead] ?? 0) & 0xc0) === 0x80) lead--;
  const whole = bytes.subarray(0, lead);
  return (bytes[lead] ?? 0) >= 0xc2 && isUtf8(whole) ? whole : undefined;
}

/** Goes by pieces, since most pages soon show that they are not ASCII. */
function isEscapedAscii(bytes: Uint8Array): boolean {
  for (let at = 0; at < bytes.length; at += ASCII_BYTES)
    if (!isAscii(bytes.subarray(at, at + ASCII_BYTES))) return false;
  return asBuffer(bytes).includes(ESCAPE);
}

/** The share of the characters outside ASCII that are well-formed. */
function shareOfUtf8(bytes: Uint8Array): number {
  const { total, lost } = countNonAscii(piecesAsUtf8(bytes));
  return lost > 0 ? 1 - lost / total : 0;
}

/** Leaves out the pieces that are plain ASCII. */
function* piecesAsUtf8(bytes: Uint8Array): Generator<string> {
  const decoder = new StringDecoder();
  for (let at = 0; at < bytes.length; at += PIECE_BYTES) {
    const piece = asBuffer(bytes.subarray(at, at + PIECE_BYTES));
    yield isAscii(piece) ? decoder.end() : decoder.write(piece);
  }
  yield decoder.end();
}

function isBinary(head: string): boolean {
  let controls = 0;
  for (let index = 0; index < head.length; index++) {
    const code = head.charCodeAt(index);
    if (code < 9 || (code > 13 && code < 32 && code !== ESCAPE)) controls++;
  }
  return controls > 1 + head.length / CHARACTERS_PER_CONTROL || head.startsWith('%PDF-');
}

/** Any byte is valid windows-1252, but Western text has no long runs of accented letters, as misread Cyrillic or Chinese has. */
function isGarbled(html: string, western: boolean): boolean {
  const { total, lost, inRuns } = countNonAscii([html]);
  const suspect = western ? inRuns : lost;
  return suspect > STRAY_BYTES && suspect > total / (western ? 2 : 4);
}

/** Counts over the first few thousand characters outside ASCII. */
function countNonAscii(pieces: Iterable<string>): { total: number; lost: number; inRuns: number } {
  const counts = { total: 0, lost: 0, inRuns: 0 };
  for (const piece of pieces) {
    for (const [run] of piece.matchAll(/[\u0080-\uffff]{1,256}/g)) {
      counts.total += run.length;
      for (const character of run) if (character === '\uFFFD') counts.lost++;
      if (run.length >= MIN_GARBLED_RUN && new Set(run).size >= MIN_GARBLED_RUN) counts.inRuns += run.length;
      if (counts.total > COUNTED_CHARACTERS) return counts;
    }
  }
  return counts;
}
