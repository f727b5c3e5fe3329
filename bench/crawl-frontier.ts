// npm run bench:frontier: peak memory while the frontier grows to a million addresses, and when a crawl goes on from it.
import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { CLI, listen, measure, row } from './crawl-process.ts';

const LINKS_PER_PAGE = 1000;
const SIZES = [10_000, 100_000, 300_000, 1_000_000];
const RESUMED_PAGES = 200;

/** A site without end: each page has links that no other has, until `isGrowing` turns false. */
let [nextId, isGrowing] = [0, true];
const site = await listen(({ url = '' }, response) => {
  if (url !== '/' && !url.startsWith('/item/')) return void response.writeHead(404).end();
  const links = Array.from(
    { length: isGrowing ? LINKS_PER_PAGE : 0 },
    () => `<li><a href="/item/${++nextId}/a-title-of-usual-length">Item</a>`,
  );
  response
    .writeHead(200, { 'content-type': 'text/html' })
    .end(`<html lang="en"><body><h1>Page ${nextId}</h1><ul>${links.join('')}</ul>`);
});

const scratch = mkdtempSync(join(tmpdir(), 'polyglean-bench-'));
try {
  row('', 'frontier', 'peak MB', 'CPU s', 'disk MB');
  for (const size of SIZES) {
    const db = join(scratch, `${size}.sqlite`);
    for (isGrowing of [true, false]) {
      const pages = isGrowing ? Math.ceil(size / (LINKS_PER_PAGE - 1)) + 1 : RESUMED_PAGES;
      const flags = [
        '--domain',
        'cars',
        '--delay',
        '0',
        '--exhaustive',
        '--max-pages',
        String(pages),
        '--json',
        '--db',
        db,
      ];
      const { stdout, peakMb, cpuSeconds } = await measure(CLI, 'crawl', site, ...flags);
      const figures = [peakMb.toFixed(0), cpuSeconds.toFixed(1), (statSync(db).size / 2 ** 20).toFixed(0)];
      row(isGrowing ? 'filling' : `${RESUMED_PAGES} more pages`, JSON.parse(stdout).waiting, ...figures);
    }
  }
} finally {
  rmSync(scratch, { recursive: true });
}
