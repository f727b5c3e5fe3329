import { isGzip } from './gunzip.ts';

export const SNIFF_BYTES = 2048;

export type Container = 'gzip' | 'warc' | 'mhtml' | 'html' | 'unknown';

/** What a file holds, by its first bytes. Names cannot be trusted: servers and browsers unpack and rename files. */
export function sniff(head: Buffer): Container {
  if (isGzip(head)) return 'gzip';
  const text = head.toString('latin1', 0, SNIFF_BYTES);
  if (/^\s*WARC\/\d/.test(text)) return 'warc';
  if (/^[\w-]+:/.test(text) && /^content-type:\s*multipart\/related/im.test(text)) return 'mhtml';
  // Without its zeros and its byte-order mark, UTF-16 markup reads as ASCII.
  const markup = text.replaceAll('\0', '').replace(/^(\xef\xbb\xbf|\xff\xfe|\xfe\xff)/, '');
  const hasHtmlTag = /<(!doctype html|html|head|body|meta|div|table|p|h1|ul|!-- saved from)[\s>]/i.test(markup);
  return /^\s*</.test(markup) && hasHtmlTag && !/<(svg|rss|feed)[\s>]/.test(markup.split(/<(?:!doctype )?html/i)[0]!)
    ? 'html'
    : 'unknown';
}
