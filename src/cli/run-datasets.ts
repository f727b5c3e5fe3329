import { sideBySide } from '../common/side-by-side.ts';
import { acceptFalls, listDatasets, refreshDataset } from '../crawl/datasets.ts';
import type { CrawlReport } from '../crawl/report.ts';
import { cleanUp } from '../store/clean-up.ts';
import { DatasetError, findDataset } from '../store/datasets.ts';
import { deleteDataset, prune } from '../store/delete-listings.ts';
import type { Store } from '../store/store.ts';
import { withStoredDomains } from '../store/stored-domains.ts';
import { cleanUpText, datasetsText } from './crawl-summary.ts';
import { tell, tellFailure } from './failure.ts';
import type { StoreFlags } from './options.ts';
import { print, printJsonLines } from './print.ts';
import { followCrawl, printReports } from './run-crawl.ts';
import { keepUpAloud, upkeepChore } from './tell-upkeep.ts';
import { withStore } from './with-store.ts';
import { counted } from './wording.ts';

export interface RefreshFlags extends StoreFlags {
  allowHost?: string[];
  json?: boolean;
}

export interface PruneFlags extends StoreFlags {
  dataset?: string;
  goneFor?: number;
}

/** Each site that is refreshed has an extractor of its own. */
const SIDE_BY_SIDE = 4;

/** A mistyped name stops the command before it has done anything. */
const findAll = async (store: Store, names: string[]): Promise<Set<string>> =>
  new Set(await Promise.all(names.map((name) => findDataset(store, name))));

export const runList = (flags: StoreFlags & { json?: boolean }): Promise<void> =>
  withStore(flags, async (store) => {
    const datasets = await listDatasets(store);
    await (flags.json ? printJsonLines(datasets) : print(datasetsText(datasets)));
  });

export const runRefresh = (names: string[], flags: RefreshFlags): Promise<void> =>
  withStore(flags, async (store) => {
    const crawled = (await listDatasets(store)).filter(({ crawls }) => crawls.length > 0).map(({ name }) => name);
    const sites = names.length > 0 ? await findAll(store, names) : new Set(crawled);
    if (sites.size === 0) throw new DatasetError('No site has been crawled.');
    await followCrawl(async (following, progress) => {
      await sideBySide([...sites], SIDE_BY_SIDE, async (site) => {
        const reports = await refreshDataset(store, site, { ...following, allowHosts: flags.allowHost }).catch(
          passOver,
        );
        printReports(reports, progress, flags.json);
      });
      await keepUpAloud(store, { signal: following.signal });
    });
  });

function passOver(error: Error): CrawlReport[] {
  if (!['CrawlError', 'DomainError'].includes(error.name)) throw error;
  tellFailure(error.message);
  return [];
}

export const runAccept = (name: string, flags: StoreFlags): Promise<void> =>
  withStore(flags, async (store) => {
    const count = await acceptFalls(store, name);
    tell(count === 0 ? `${name} has no fall.` : `Accepted. The next complete crawl of ${name} marks what is gone.`);
  });

export const runDelete = (names: string[], flags: StoreFlags): Promise<void> =>
  withStore(flags, async (store) => {
    const ontology = await withStoredDomains(store);
    for (const name of await findAll(store, names)) {
      tell(`Deleted ${name}, with ${counted(await deleteDataset(store, ontology, name), 'listing')}.`);
    }
    await keepUpAloud(store, { ontology });
  });

export const runClean = (flags: StoreFlags & { expireAfter?: number }): Promise<void> =>
  withStore(flags, async (store) => {
    tell(
      cleanUpText(
        await cleanUp(store, await withStoredDomains(store), {
          expireAfterMs: flags.expireAfter,
          chores: [upkeepChore],
        }),
      ),
    );
  });

export const runPrune = ({ dataset, goneFor: goneForMs, ...flags }: PruneFlags): Promise<void> =>
  withStore(flags, async (store) => {
    tell(
      `Deleted ${counted(await prune(store, await withStoredDomains(store), { dataset, goneForMs }), 'gone listing')}.`,
    );
    await keepUpAloud(store);
  });
