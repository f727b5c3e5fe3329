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
