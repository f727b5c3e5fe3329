import { reextract } from '../crawl/reextract.ts';
import { siteOf } from '../extract/wrappers/template.ts';
import { CorpusError, readCorpus, writtenRecord } from '../learn/corpus.ts';
import { inputOf } from '../learn/evaluation/labels.ts';
import { loadExtractor } from '../learn/load-extractor.ts';
import { teach } from '../learn/teach.ts';
import { loadOntology } from '../ontology/load.ts';
import { grid } from '../output/grid.ts';
import { PageError } from '../page/page-error.ts';
import type { Store } from '../store/store.ts';
import { loadStoredDomains } from '../store/stored-domains.ts';
import { deleteWrappers, loadWrappers, saveWrapper } from '../store/wrappers.ts';
import { EXIT_FAILED, tell, UsageError } from './failure.ts';
import type { StoreFlags } from './options.ts';
import { print, printJsonLines } from './print.ts';
import { counted } from './progress.ts';
import { withStore } from './with-store.ts';

export interface TeachFlags extends StoreFlags {
  domain?: string[];
}

/** More add time, and next to nothing else. */
const RECORDS_A_PAGE = 6;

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
  const pages = readCorpus(folder).filter(({ records }) => records.length > 0);
  // A folder at fault is an error here, and not just left out.
  await loadOntology(domain);
  const work = async (store: Store): Promise<void> => {
    const { references } = await loadStoredDomains(store, { domains: domain });
    const extractor = await loadExtractor({ domains: Object.values(references) });
    const sites = new Set<string>();
    let taught = 0;
    for (const page of pages) {
      try {
        const records = page.records.slice(0, RECORDS_A_PAGE).map((record) => writtenRecord(record, page.scored));
        const kind = page.kind === 'list' ? 'list' : 'detail';
        const { wrapper, page: result } = teach(extractor, inputOf(page), { domain: page.domain!, kind, records });
        await store.write((writer) => saveWrapper(writer, wrapper));
        if (result.url) sites.add(result.url);
        taught++;
      } catch (error) {
        if (!(error instanceof CorpusError || error instanceof PageError)) throw error;
        tell(error.message.startsWith(page.id) ? error.message : `${page.id}: ${error.message}`);
        process.exitCode = EXIT_FAILED;
      }
    }
    const report = sites.size > 0 ? await reextract(store, extractor, { sites: [...sites] }) : undefined;
    const changed = counted((report?.added ?? 0) + (report?.updated ?? 0), 'listing');
    tell(
      `Taught ${counted(taught, 'wrapper')}, and read ${counted(report?.pages ?? 0, 'stored page')} again: ${changed} changed.`,
    );
  };
  await withStore({ db }, work, true);
}

export const runDelete = (typed: string, flags: StoreFlags): Promise<void> =>
  withStore(flags, async (store) => {
    const site = typed === '-' ? '' : siteOf({ url: typed.includes('//') ? typed : `https://${typed}` }) || typed;
    const count = await store.write((db) => deleteWrappers(db, { site }));
    if (count === 0) throw new UsageError(`${typed} has no wrappers. "polyglean wrappers" lists them.`);
    tell(`Deleted ${counted(count, 'wrapper')}. "polyglean crawl --reextract" reads the stored pages without them.`);
  });
