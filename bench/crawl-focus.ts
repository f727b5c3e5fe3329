// npm run bench:focus: how many fetches the spider needs for 95% of a site's listings, beside breadth-first search.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import {
  type LoggedRequest,
  type SampleSite,
  type SampleWeb,
  type SampleWebOptions,
  startSampleWeb,
} from '../demo/sample-web.ts';
import { crawl } from '../src/crawl/crawl.ts';
import { Fetcher, toPageInput } from '../src/crawl/fetch/fetcher.ts';
import { keyOf, webAddress } from '../src/crawl/links/address.ts';
import { findLinks } from '../src/crawl/links/find-links.ts';
import type { Extractor } from '../src/extract/extractor.ts';
import { FetchError } from '../src/input/fetch-error.ts';
import { loadExtractor } from '../src/learn/load-extractor.ts';
import { Store } from '../src/store/store.ts';
import { row } from './crawl-process.ts';

const SHARE = 0.95;
const MAX_BREADTH_FETCHES = 50_000;

/** Follows a site's log, and notes the fetch at which enough listings had been served: on any page, and on their own. */
class Tally {
  fetches = 0;
  listedAt = Number.POSITIVE_INFINITY;
  openedAt = Number.POSITIVE_INFINITY;
  readonly listed = new Set<string>();
  readonly #opened = new Set<string>();
  readonly #needed: number;
  readonly #hasDetails: boolean;

  constructor(site: SampleSite) {
    const truth = site.listings();
    this.#needed = Math.ceil(SHARE * truth.length);
    this.#hasDetails = truth.some(({ url }) => url);
  }

  /** Empties the log. */
  read(requests: LoggedRequest[]): this {
    for (const { kind, listings } of requests.splice(0)) {
      if (kind !== 'robots') this.fetches++;
      for (const id of listings) {
        this.listed.add(id);
        if (kind === 'detail' || !this.#hasDetails) this.#opened.add(id);
      }
      if (this.listed.size >= this.#needed) this.listedAt = Math.min(this.listedAt, this.fetches);
      if (this.#opened.size >= this.#needed) this.openedAt = Math.min(this.openedAt, this.fetches);
    }
    return this;
  }
}

/** The rival keeps to the site, obeys robots.txt and nofollow, keeps cookies, and drops tracking and session ids. */
async function breadthFirst(web: SampleWeb, site: SampleSite, extractor: Extractor): Promise<Tally> {
  const home = new URL(site.url);
  const fetcher = new Fetcher({ delayMs: 0, allowHosts: [home.host] });
  const tally = new Tally(site);
  const queue = new Map([[keyOf(home, home.host), home]]);
  for (const url of queue.values()) {
    try {
      const response = await fetcher.fetch(url, { pagesOnly: true });
      const links =
        response.status === 200 && response.body.length > 0 ? findLinks(extractor.read(toPageInput(response))) : [];
      for (const { href, nofollow } of links) {
        const link = nofollow ? undefined : webAddress(href, response.url);
        if (link?.host === home.host) queue.set(keyOf(link, home.host, [], true), link);
      }
    } catch (error) {
      if (!(error instanceof FetchError)) throw error;
    }
    if (tally.read(web.requests).openedAt <= tally.fetches || tally.fetches >= MAX_BREADTH_FETCHES) break;
  }
  await fetcher.close();
  return tally;
}

const { values } = parseArgs({
  options: {
    scale: { type: 'string', default: '3' },
    seed: { type: 'string', default: '1' },
    set: { type: 'string', default: 'held-out' },
  },
});
const web = await startSampleWeb({
  set: values.set as SampleWebOptions['set'],
  scale: Number(values.scale),
  seed: Number(values.seed),
});
const scratch = mkdtempSync(join(tmpdir(), 'polyglean-bench-'));
const ratio = (ours: number, theirs: number): string =>
  Number.isFinite(ours + theirs) ? (ours / theirs).toFixed(2) : '-';
try {
  console.log(
    `The ${values.set} sites at scale ${values.scale}, seed ${values.seed}. Fetches until 95% of listings were`,
  );
  console.log(`${' '.repeat(44)}${'served on any page'.padStart(30)}${'opened on their own page'.padStart(30)}`);
  row(
    'site',
    'listings',
    'served',
    'stored',
    'spider',
    'breadth',
    'ratio',
    'spider',
    'breadth',
    'ratio',
    'in all',
    'again',
  );
  const sums = new Array<number>(9).fill(0);
  const print = (label: string, [truth, served, stored, a, b, c, d, all, again]: number[]): void =>
    row(label, truth!, served!, stored!, a!, b!, ratio(a!, b!), c!, d!, ratio(c!, d!), all!, again!);
  for (const site of web.sites) {
    // Breadth-first search would find nothing at all on a site that needs a browser.
    if (!site.domain || site.listings().length === 0 || site.spec.blocked || site.spec.scripted) continue;
    const extractor = await loadExtractor({ domains: [site.domain] });
    const store = await Store.open(join(scratch, `${site.id}.sqlite`));
    const options = { seeds: [site.url], delayMs: 0 };
    const [report] = await crawl(store, extractor, options);
    const ours = new Tally(site).read(web.requests);
    await crawl(store, extractor, options);
    const again = new Tally(site).read(web.requests);
    await store.close();
    const theirs = await breadthFirst(web, site, extractor);
    const found = [site.listings().length, ours.listed.size, report!.added];
    const figures = [
      ...found,
      ours.listedAt,
      theirs.listedAt,
      ours.openedAt,
      theirs.openedAt,
      ours.fetches,
      again.fetches,
    ];
    print(site.id, figures);
    for (const [column, figure] of figures.entries()) sums[column]! += figure;
  }
  print('all', sums);
  console.log('"in all" is where the spider stopped by itself, and "again" the same for a second run.');
} finally {
  await web.close();
  rmSync(scratch, { recursive: true });
}
