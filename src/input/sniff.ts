import { isGzip } from './gunzip.ts';

export const SNIFF_BYTES = 2048;

/** Chromium's own comes early, since a long address may push the type out of sight. */
const MHTML_HEADER = /^(content-type:\s*multipart\/related|snapshot-content-location:|x-mimeole:)/im;

/** Files that hold pages in a form that is not read, by their first bytes in hexadecimal. */
const ADVICE: [RegExp, string][] = [
  [/^504b0304/, 'it is a ZIP or WACZ archive; unpack it first'],
  [/^(377abcaf|526172211a|.{514}7573746172(00|202000))/, 'it is a 7z, RAR or tar archive; unpack it first'],
  [/^(28b52ffd|5d2a4d18|425a683.314159|fd377a585a)/, 'it is compressed with zstd, bzip2 or xz; unpack it first'],
  [/^62706c6973743030/, 'it is a web archive of Safari; save the page as "Page Source" instead'],
];

export function adviceFor(head: Buffer): string | undefined {
  const hex = head.toString('hex', 0, 300);
  return ADVICE.find(([signature]) => signature.test(hex))?.[1];
}

export type Container = 'gzip' | 'warc' | 'mhtml' | 'html' | 'unknown';

/** What a file holds, by its first bytes. Names cannot be trusted: servers and browsers unpack and rename files. */
export function sniff(head: Buffer): Container {
  if (isGzip(head)) return 'gzip';
  const text = head.toString('latin1', 0, SNIFF_BYTES);
  if (/^\s*WARC\/\d/.test(text)) return 'warc';
  if (/^(\xef\xbb\xbf)?\s*[\w-]+:/.test(text) && MHTML_HEADER.test(text)) return 'mhtml';
  // Without its zeros and its byte-order mark, UTF-16 markup reads as ASCII.
  const markup = text.replaceAll('\0', '').replace(/^(\xef\xbb\xbf|\xff\xfe|\xfe\xff)/, '');
  const hasHtmlTag = /<(!doctype html|html|head|body|meta|div|table|p|h1|ul|!-- saved from)[\s>]/i.test(markup);
  return /^\s*</.test(markup) && hasHtmlTag && !/<(svg|rss|feed)[\s>]/.test(markup.split(/<(?:!doctype )?html/i)[0]!)
    ? 'html'
    : 'unknown';
}
