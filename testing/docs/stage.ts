/** What the docs' examples take for granted: the package, a filled store, and servers for their invented addresses. */
import { cpSync, mkdirSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { SampleWeb } from '../../demo/sample-web.ts';
import { BOATS, boatPages } from '../../src/learn/testing/corpus.ts';
import { PACKAGE_ROOT } from '../../src/ontology/package-root.ts';
import { hasPostgres, postgres } from '../../src/store/testing/databases.ts';
import { freePort } from '../../src/store/testing/postgres-server.ts';
import { folderWith } from '../folders.ts';
import { shared } from '../shared.ts';
import { textOf } from './pages.ts';
import { Terminal } from './terminal.ts';

export const SITES = { cars: 'brindle', german: 'wagenhof', homes: 'nestwerk' };

export interface Stage {
  folder: string;
  terminal: Terminal;
  /** An example with this machine's addresses in place of the invented ones, and no pause between requests. */
  localized(example: string): string;
}

function boatsIn(folder: string, sites: number, first = 0): Record<string, string> {
  const pages = Object.entries(boatPages(sites, first));
  return Object.fromEntries(pages.map(([name, text]) => [name.replace('pages', folder), text]));
}

/** The files of the reader's own that a page speaks of. */
function filesFor(page: string, web: SampleWeb): Record<string, string> {
  const cars = web.site(SITES.cars);
  const files: Record<string, Record<string, string>> = {
    'docs/api.md': { 'page.html': textOf('samples/pages/cars-en.html') },
    'docs/authoring.md': { ...BOATS, ...boatsIn('pages', 2) },
    'docs/cluster.md': { 'sites.txt': cars.url },
    'docs/crawling.md': { 'watchlist.csv': `name,address\nmine,${cars.listings()[0].url}\n` },
    'docs/training.md': {
      ...BOATS,
      ...boatsIn('polyglean-corpus/train', 4),
      ...boatsIn('polyglean-corpus/test', 1, 4),
    },
  };
  return files[page] ?? {};
}

/** `store` holds the sample pages, and the sites that discovery finds. */
export async function setStage(page: string, web: SampleWeb, store?: string): Promise<Stage> {
  const [built, port] = await Promise.all([shared('package'), freePort()]);
  const folder = folderWith({ 'package.json': '{"type": "module"}', ...filesFor(page, web) });
  mkdirSync(join(folder, 'node_modules'));
  symlinkSync(built, join(folder, 'node_modules', 'polyglean'));
  for (const name of ['samples', 'corpus']) symlinkSync(join(PACKAGE_ROOT, name), join(folder, name));
  if (page === 'docs/new-domain.md') cpSync('samples/motorcycles', join(folder, 'pages'), { recursive: true });
  else if (store) cpSync(store, join(folder, 'polyglean.sqlite'));

  const allowed = web.hosts.map((host) => `--allow-host ${host}`).join(' ');
  const profile = `
    polyglean() {
      case "$1 $2" in
        crawl*|discover*) set -- "$@" --delay 0 --no-browser ${allowed} ;;
        'watch add') set -- "$@" ${allowed} ;;
      esac
      node node_modules/polyglean/dist/cli.js "$@"
    }
    npx() { "$@"; }
    curl() { command curl --fail --silent --show-error "$@"; }`;
  const PATH = `${dirname(process.execPath)}:${process.env.PATH}`;
  const env = { PATH, POLYGLEAN_PORT: String(port), POLYGLEAN_DATA: folder };

  const [cars, homes] = [web.site(SITES.cars), web.site(SITES.homes)];
  const needsPostgres = hasPostgres && textOf(page).includes('postgres://ann@');
  const standIns: [RegExp, string][] = [
    [/postgres:\/\/ann@db\.example\/listings/g, needsPostgres ? await postgres.newLocation() : ''],
    [/postgres:\/\/ann@new\.example\/listings/g, needsPostgres ? await postgres.newLocation() : ''],
    [/http:\/\/localhost:8888/g, web.searchUrl],
    [/localhost:4780/g, `localhost:${port}`],
    [/delayMs: \d+/g, `delayMs: 0, browser: false, allowHosts: ${JSON.stringify(web.hosts)}`],
    [/https:\/\/cars\.example\/ad\/17/g, cars.listings()[0].url!],
    [/https:\/\/homes\.example\/[^'\s]*/g, homes.listings()[0].pages[0]],
    // No example may leave this machine.
    [/(https?:\/\/)?[\w-]+\.example\b\/?/g, cars.url],
  ];
  return {
    folder,
    terminal: new Terminal(folder, env, profile),
    localized: (example) => standIns.reduce((text, [invented, real]) => text.replace(invented, real), example),
  };
}
