import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { readPages } from '../src/input/read-pages.ts';
import { isFailure, type SourcePage } from '../src/input/source-page.ts';

/** Reads any input. Beside NAME.html.gz, a NAME.json may give the page's `url` and `encoding`. */
export async function readCorpus(inputs: string[]): Promise<SourcePage[]> {
  const pages: SourcePage[] = [];
  for await (const page of readPages(inputs)) {
    if (isFailure(page)) throw new Error(`${page.source}: ${page.error}`);
    const label = page.source.replace(/\.html(\.gz)?$/, '.json');
    const { url, encoding } =
      label !== page.source && existsSync(label)
        ? JSON.parse(readFileSync(label, 'utf8'))
        : ({} as Record<string, string>);
    pages.push({ ...page, url: url ?? page.url, declaredEncoding: encoding ?? page.declaredEncoding });
  }
  return pages;
}

export function appendToWarc(file: string, pages: SourcePage[]): void {
  for (const { bytes, url, declaredEncoding } of pages) {
    const head = [
      'WARC/1.1',
      'WARC-Type: resource',
      ...(url ? [`WARC-Target-URI: ${url}`] : []),
      `Content-Type: text/html${declaredEncoding ? `; charset=${declaredEncoding}` : ''}`,
      `Content-Length: ${bytes.length}`,
    ];
    appendFileSync(file, Buffer.concat([Buffer.from(`${head.join('\r\n')}\r\n\r\n`), bytes, Buffer.from('\r\n\r\n')]));
  }
}

/** A page to serve on loopback. Links to its original host become local, so that each site has listings of its own. */
export function withLocalLinks({ bytes, url, declaredEncoding }: SourcePage): SourcePage & { type: string } {
  let html = Buffer.from(bytes).toString('latin1');
  html = html.replace(/<base\b[^>]*>|<meta[^>]*(refresh|robots)[^>]*>/gi, '');
  if (url) html = html.replaceAll(`${new URL(url).origin}/`, '/');
  const type = `text/html${declaredEncoding ? `; charset=${declaredEncoding}` : ''}`;
  return { source: '', bytes: Buffer.from(html, 'latin1'), declaredEncoding, type };
}
