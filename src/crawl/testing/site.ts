/** Loopback sites for the crawler's tests. */
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer, type IncomingHttpHeaders, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import type { Extractor } from '../../extract/extractor.ts';
import { loadExtractor } from '../../learn/load-extractor.ts';
import { type Listing, listingFromRow } from '../../store/listing.ts';
import { Store } from '../../store/store.ts';
import { type CrawlOptions, crawl } from '../crawl.ts';
import type { CrawlReport } from '../report.ts';

export interface Answer {
  status?: number;
  headers?: Record<string, string | string[]>;
  body?: string | Buffer;
}

/** HTML, a whole answer, undefined for 404, or null where it answers by itself. */
export type Handler = (
  url: URL,
  request: IncomingMessage,
  response: ServerResponse,
) => string | Answer | undefined | null;

export interface TestSite {
  url: string;
  host: string;
  port: number;
  requests: { path: string; atMs: number; headers: IncomingHttpHeaders }[];
  connections: number;
  /** The targets of CONNECT requests, which it refuses. */
  tunnels: string[];
  /** The paths asked for, robots.txt aside. */
  paths(pattern?: RegExp): string[];
}

/** It closes when the test ends. */
export async function serve(handler: Handler): Promise<TestSite> {
  const server = createServer((request, response) => {
    site.requests.push({ path: request.url!, atMs: performance.now(), headers: request.headers });
    const given = handler(new URL(request.url!, site.url), request, response);
    if (given === null) return;
    const answer = typeof given === 'string' ? { body: given } : (given ?? { status: 404 });
    response.writeHead(answer.status ?? 200, { 'content-type': 'text/html; charset=utf-8', ...answer.headers });
    response.end(answer.body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  const site: TestSite = {
    ...{ url: `http://127.0.0.1:${port}/`, host: `127.0.0.1:${port}`, port, requests: [], connections: 0, tunnels: [] },
    paths: (pattern = /./) =>
      site.requests.map(({ path }) => path).filter((path) => path !== '/robots.txt' && pattern.test(path)),
  };
  server.on('connection', () => site.connections++);
  server.on('connect', (request, socket) => {
    site.tunnels.push(request.url!);
    socket.end('HTTP/1.1 502 Bad Gateway\r\n\r\n');
  });
  onTestFinished(() => server.close().closeAllConnections());
  return site;
}

export const redirect = (location: string, status = 302): Answer => ({ status, headers: { location } });

export const page = (title: string, body: string, head = ''): string =>
  `<!doctype html><html lang="en-GB"><head><title>${title}</title>${head}</head><body>
<nav><a href="/">Home</a> <a href="/used-cars">Used cars</a> <a href="/about">About us</a></nav>
<main><h1>${title}</h1>${body}</main></body></html>`;

const MODELS = ['Toyota Corolla', 'Ford Focus', 'Honda Civic', 'Volkswagen Golf', 'Renault Clio'];
const nameOf = (id: number): string => `${2012 + (id % 11)} ${MODELS[id % MODELS.length]} 1.6`;
const priceOf = (id: number): string => `£${(5000 + id * 35).toLocaleString('en')}`;
const milesOf = (id: number): string => `${(20_000 + id * 310).toLocaleString('en')} miles`;

export const carPath = (id: number): string => `/car/${1000 + id}`;
export const range = (start: number, end: number): number[] =>
  Array.from({ length: end - start }, (_, at) => start + at);

export const carCards = (ids: number[], link: (id: number) => string = carPath): string =>
  ids
    .map(
      (id) => `<article class="listing"><a href="${link(id)}"><img src="/photo/${id}.jpg" alt=""></a>
<h2><a href="${link(id)}">${nameOf(id)}</a></h2><p class="price">${priceOf(id)}</p>
<ul><li>${milesOf(id)}</li><li>Petrol</li><li>Manual</li></ul></article>`,
    )
    .join('');

export const carList = (ids: number[], more = '', link?: (id: number) => string): string =>
  page('Used cars for sale', `<p>Sort by price</p><div class="results">${carCards(ids, link)}</div>${more}`);

export const nextLink = (href: string): string => `<div class="pagination"><a rel="next" href="${href}">Next</a></div>`;

/** Only this page tells the colour. */
export const carDetail = (id: number, more = ''): string =>
  page(
    nameOf(id),
    `<p class="price">${priceOf(id)}</p><table><tr><th>Mileage</th><td>${milesOf(id)}</td></tr>
<tr><th>Year</th><td>${2012 + (id % 11)}</td></tr><tr><th>Fuel type</th><td>Petrol</td></tr>
<tr><th>Transmission</th><td>Manual</td></tr><tr><th>Colour</th><td>Blue</td></tr></table>
<p>One owner, full service history and a long MOT.</p><button>Contact dealer</button>${more}`,
  );

const PAGE_SIZE = 6;

/** A dealer: a home page, a paged list at /used-cars, and details. `special` is asked first. */
export function dealer(size: number, special: Handler = () => undefined, homeLinks = ''): Handler {
  return (url, request, response) => {
    const answer = special(url, request, response);
    if (answer !== undefined) return answer;
    if (url.pathname === '/') return page('Welcome', `<p>A family business.</p>${homeLinks}`);
    if (url.pathname === '/about') return page('About us', '<p>We are open every day.</p>');
    const id = Number(/^\/car\/(\d+)$/.exec(url.pathname)?.[1]) - 1000;
    if (id < size) return carDetail(id);
    if (url.pathname !== '/used-cars') return undefined;
    const number = Number(url.searchParams.get('page') ?? 1);
    const ids = range(0, size).slice((number - 1) * PAGE_SIZE, number * PAGE_SIZE);
    return carList(ids, number * PAGE_SIZE < size ? nextLink(`/used-cars?page=${number + 1}`) : '');
  };
}

export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'polyglean-crawl-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

let cars: Promise<Extractor> | undefined;

export interface TestStore {
  store: Store;
  folder: string;
  extractor: Extractor;
  /** Crawls for cars, with no delays. */
  crawl(seeds: string | string[], options?: CrawlOptions): Promise<CrawlReport[]>;
  listings(): Promise<Listing[]>;
}

export async function openTestStore(): Promise<TestStore> {
  cars ??= loadExtractor({ domains: ['cars'] });
  const folder = scratchFolder();
  const [extractor, store] = await Promise.all([cars, Store.open(join(folder, 'store.sqlite'))]);
  onTestFinished(() => store.close());
  return {
    ...{ store, folder, extractor },
    crawl: (seeds, options) =>
      crawl(store, extractor, { seeds: [seeds].flat(), delayMs: 0, retryDelayMs: 1, env: {}, ...options }),
    listings: async () =>
      (await store.read((db) => db.selectFrom('listings').selectAll().execute())).map(listingFromRow),
  };
}
