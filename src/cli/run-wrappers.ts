import { teachSites } from '../author/train/teach-sites.ts';
import { readCorpus } from '../learn/corpus.ts';
import { loadExtractor } from '../learn/load-extractor.ts';
import { loadOntology } from '../ontology/load.ts';
import { grid } from '../output/grid.ts';
import type { Store } from '../store/store.ts';
import { loadStoredDomains } from '../store/stored-domains.ts';
import { deleteWrappers, loadWrappers, wrappedSite } from '../store/wrappers.ts';
import { tell, tellFailure, UsageError } from './failure.ts';
import type { StoreFlags } from './options.ts';
import { print, printJsonLines } from './print.ts';
import { keepUpAloud } from './tell-upkeep.ts';
import { withStore } from './with-store.ts';
import { counted } from './wording.ts';

export interface TeachFlags extends StoreFlags {
  domain?: string[];
}

export const runList = (flags: StoreFlags & { json?: boolean }): Promise<void> =>
  withStore(flags, async (store) => {
    const wrappers = (await store.read((db) => loadWrappers(db))).sort((a, b) => a.site.localeCompare(b.site));
    if (flags.json) return void printJsonLines(wrappers);
    if (wrappers.length === 0) return tell('There are no wrappers yet. Crawls and imports learn them.');
    const rows = wrappers.map((one) =>
      [
        ...[one.site || '-', one.domain, one.kind, one.root, one.origin],
        ...(one.origin === 'taught'
          ? ['-', Object.keys(one.fields).length]
          : [one.pages, Object.keys(one.slots).length]),
      ].map(String),
    );
    print(`${grid([['site', 'domain', 'kind', 'element', 'origin', 'pages', 'attributes'], ...rows])}\n`);
  });

export async function runTeach(folder: string, { db, domain }: TeachFlags): Promise<void> {
  const pages = readCorpus(folder);
  // A folder at fault is an error here, and not just left out.
  await loadOntology(domain);
  const work = async (store: Store): Promise<void> => {
    const { references } = await loadStoredDomains(store, { domains: domain });
    const extractor = await loadExtractor({ domains: Object.values(references) });
    const report = await teachSites(store, extractor, pages);
    report.failures.forEach(tellFailure);
    const read = `${counted(report.pages, 'stored page')} again: ${counted(report.changed, 'listing')} changed`;
    tell(`Taught ${counted(report.taught, 'wrapper')}, and read ${read}.`);
    await keepUpAloud(store, { ontology: extractor.ontology });
  };
  await withStore({ db }, work, true);
}

export const runDelete = (typed: string, flags: StoreFlags): Promise<void> =>
  withStore(flags, async (store) => {
    const count = await store.write((db) => deleteWrappers(db, { site: wrappedSite(typed) }));
    if (count === 0) throw new UsageError(`${typed} has no wrappers. "polyglean wrappers" lists them.`);
    tell(`Deleted ${counted(count, 'wrapper')}. "polyglean crawl --reextract" reads the stored pages without them.`);
  });
