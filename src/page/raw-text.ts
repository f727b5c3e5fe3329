/** Scripts and styles are half of a page's bytes, and a native search finds their ends. */
import type { Markup } from './markup.ts';
import { hashName, hashNameAt } from './tags.ts';
import { endsTagName, TAG_START } from './tokenizer.ts';

const END_TAG = Buffer.from('</');
const SCRIPT = hashName('script');
const COMMENT = '<!--';
const COMMENT_REACH = 24;

/** Where the content that begins at `start` ends, for the start tag with a name at some range. */
export function endOfRawText(markup: Markup, nameStart: number, nameEnd: number, start: number): number {
  const { bytes } = markup;
  const name = hashNameAt(bytes, nameStart, nameEnd);
  let end = findEndTag(bytes, start, name, nameEnd - nameStart);
  if (name !== SCRIPT || !opensComment(markup, start)) return end;
  // Old scripts hide in a comment. There, the end tag of a script that they write does not end them.
  for (let from = start; end < bytes.length && writesScript(markup.slice(from, end)); ) {
    from = end + END_TAG.length;
    end = findEndTag(bytes, from, name, nameEnd - nameStart);
  }
  return end;
}

function findEndTag(bytes: Buffer, start: number, name: number, length: number): number {
  for (let at = bytes.indexOf(END_TAG, start); at >= 0; at = bytes.indexOf(END_TAG, at + END_TAG.length)) {
    const end = at + END_TAG.length + length;
    if (end < bytes.length && endsTagName(bytes[end]) && hashNameAt(bytes, end - length, end) === name) return at;
  }
  return bytes.length;
}

function opensComment(markup: Markup, start: number): boolean {
  for (let at = start, end = Math.min(start + COMMENT_REACH, markup.length); at < end; at++) {
    if (markup.bytes[at] === TAG_START) return markup.slice(at, at + COMMENT.length) === COMMENT;
  }
  return false;
}

function writesScript(code: string): boolean {
  return /<script[\s/>]/i.test(code) && !code.includes('-->');
}
