import type { ByteReader } from './byte-reader.ts';
import { InputError } from './input-error.ts';

export const MAX_HEADER_BYTES: number = 256 * 1024;

export class LongHeaderError extends InputError {}

export interface HeaderBlock {
  /** By lower-case name. */
  headers: Map<string, string>;
  length: number;
}

/** Reads the `Name: value` lines that WARC, HTTP and MIME share, through the empty line or `available` bytes. */
export async function readHeaders(reader: ByteReader, available = Number.POSITIVE_INFINITY): Promise<HeaderBlock> {
  const headers = new Map<string, string>();
  let length = 0;
  for (let name = ''; ; ) {
    const line = await reader.readLine(Math.min(available, MAX_HEADER_BYTES) - length);
    length += line.length;
    if (length >= MAX_HEADER_BYTES) throw new LongHeaderError(`a header is longer than ${MAX_HEADER_BYTES / 1024} KB`);
    if (/^\r?\n?$/.test(line)) return { headers, length };
    if (/^[ \t]/.test(line)) {
      headers.set(name, `${headers.get(name) ?? ''} ${line.trim()}`.trim());
      continue;
    }
    const colon = line.indexOf(':');
    name = line.slice(0, colon).trim().toLowerCase();
    headers.set(
      name,
      Buffer.from(line.slice(colon + 1), 'latin1')
        .toString()
        .trim(),
    );
  }
}

export const isHtmlType = (contentType: string): boolean =>
  /^(text\/html|application\/xhtml\+xml)\b/i.test(contentType);

export const charsetOf = (contentType = ''): string | undefined =>
  /charset\s*=\s*["']?([\w:.-]+)/i.exec(contentType)?.[1];

export function isoTime(text: string | undefined): string | undefined {
  const time = Date.parse(text ?? '');
  return Number.isNaN(time) ? undefined : new Date(time).toISOString();
}
