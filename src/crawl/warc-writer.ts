import { randomUUID } from 'node:crypto';
import {
  appendFileSync,
  closeSync,
  existsSync,
  fstatSync,
  ftruncateSync,
  openSync,
  readFileSync,
  readSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { STATUS_CODES } from 'node:http';
import { gzipSync } from 'node:zlib';
import packageJson from '../../package.json' with { type: 'json' };
import type { PageInput } from '../extract/types.ts';
import { causeOf } from '../input/input-error.ts';
import { sniff } from '../input/sniff.ts';
import { CrawlError } from './crawl-error.ts';
import type { Exchange } from './fetch/http-client.ts';

/** Archives get passed around, so they hold no credentials: none of the user's own headers, and no cookies. */
const ARCHIVED_REQUEST_HEADERS = /^(user-agent|accept.*|if-.*|content-type)$/;

/** An archive that cannot be written ends the crawl, as a store does. */
class ArchiveError extends Error {
  override readonly name = 'OutputError';
}

const block = (lines: string[], encoding: BufferEncoding): Buffer =>
  Buffer.from(`${lines.join('\r\n')}\r\n\r\n`, encoding);
const fields = (entries: Iterable<[string, string]>): string[] =>
  [...entries].map(([name, value]) => `${name}: ${value}`);
const newId = (): string => `<urn:uuid:${randomUUID()}>`;

/**
 * Adds to a WARC 1.1 file, with each record gzipped where the name ends in `.gz`. While it is open, a small file beside
 * it says where the last write began and ends, so that a record torn by a crash is cut off before more is added.
 */
export class WarcWriter {
  readonly #path: string;
  readonly #file: number;
  #length: number;

  private constructor(path: string) {
    this.#path = path;
    this.#file = openSync(path, 'a+');
    this.#length = fstatSync(this.#file).size;
  }

  static open(path: string): WarcWriter {
    let writer: WarcWriter;
    try {
      writer = new WarcWriter(path);
    } catch (error) {
      throw new CrawlError(`${path} cannot be written: ${causeOf(error)}`);
    }
    writer.#mend();
    const head = Buffer.alloc(16);
    if (readSync(writer.#file, head, 0, head.length, 0) > 0 && sniff(head) !== (writer.#isGzipped ? 'gzip' : 'warc')) {
      closeSync(writer.#file);
      throw new CrawlError(`${path} exists and is not a WARC file. Choose another name.`);
    }
    const about = `software: Polyglean/${packageJson.version}\r\nformat: WARC File Format 1.1\r\n`;
    writer.#append(writer.#record('warcinfo', 'application/warc-fields', Buffer.from(about), new Date().toISOString()));
    return writer;
  }

  async addExchange({ request, response }: Exchange): Promise<void> {
    const { status, body, fetchedAt } = response;
    const url = new URL(response.url);
    url.hash = '';
    const id = newId();
    const headers = new Map(response.headers);
    headers.delete('set-cookie');
    const isUnread = status === 200 && body.length === 0 && headers.get('content-length') !== '0';
    headers.set('content-length', String(body.length));
    const answer = block([`HTTP/1.1 ${status} ${STATUS_CODES[status] ?? ''}`, ...fields(headers)], 'latin1');
    const sent = Object.entries(request.headers).filter(([name]) => ARCHIVED_REQUEST_HEADERS.test(name));
    const question = [`${request.method} ${url.pathname}${url.search} HTTP/1.1`, `host: ${url.host}`, ...fields(sent)];
    const target = { 'WARC-Target-URI': url.href };
    this.#append(
      this.#record('response', 'application/http; msgtype=response', Buffer.concat([answer, body]), fetchedAt, {
        ...{ ...target, 'WARC-Record-ID': id },
        ...(isUnread && { 'WARC-Truncated': 'unspecified' }),
      }),
      this.#record('request', 'application/http; msgtype=request', block(question, 'latin1'), fetchedAt, {
        ...{ ...target, 'WARC-Concurrent-To': id },
      }),
    );
  }

  /** The page as the browser showed it, so that the archive gives its records without one. */
  addRendered({ url, bytes, fetchedAt }: PageInput): void {
    this.#append(this.#record('resource', 'text/html; charset=utf-8', bytes, fetchedAt!, { 'WARC-Target-URI': url! }));
  }

  close(): void {
    this.#mend();
    closeSync(this.#file);
  }

  get #isGzipped(): boolean {
    return /\.gz$/i.test(this.#path);
  }

  get #notePath(): string {
    return `${this.#path}.open`;
  }

  #mend(): void {
    if (!existsSync(this.#notePath)) return;
    const [start = 0, end = 0] = readFileSync(this.#notePath, 'utf8').split(' ').map(Number);
    const { size } = fstatSync(this.#file);
    if (size > start && size < end) ftruncateSync(this.#file, start);
    this.#length = fstatSync(this.#file).size;
    rmSync(this.#notePath);
  }

  #record(
    type: string,
    contentType: string,
    content: Uint8Array,
    date: string,
    more: Record<string, string> = {},
  ): Buffer {
    const head = { 'WARC-Type': type, 'WARC-Record-ID': newId(), 'WARC-Date': date, ...more };
    const lines = [
      ...fields(Object.entries(head)),
      `Content-Type: ${contentType}`,
      `Content-Length: ${content.length}`,
    ];
    const record = Buffer.concat([block(['WARC/1.1', ...lines], 'utf8'), content, Buffer.from('\r\n\r\n')]);
    return this.#isGzipped ? gzipSync(record, { level: 3 }) : record;
  }

  #append(...records: Buffer[]): void {
    const bytes = Buffer.concat(records);
    try {
      writeFileSync(this.#notePath, `${this.#length} ${this.#length + bytes.length}`);
      appendFileSync(this.#file, bytes);
    } catch (error) {
      throw new ArchiveError(`${this.#path} cannot be written: ${causeOf(error)}`);
    }
    this.#length += bytes.length;
  }
}
