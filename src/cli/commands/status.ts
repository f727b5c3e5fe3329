import type { Command } from 'commander';
import { addStoreOption, type StoreFlags } from '../options.ts';
import { print, printJsonLines } from '../print.ts';

interface StatusFlags extends StoreFlags {
  all?: boolean;
  json?: boolean;
}

export function addStatusCommand(program: Command): void {
  const command = program
    .command('status')
    .description("show what the store holds, and each site's latest crawl")
    .option('--all', 'show every crawl of a site, such as those of different searches')
    .option('--json', 'print the reports as JSON, one line a crawl');
  addStoreOption(command).action(async ({ db, all, json }: StatusFlags) => {
    const [{ withStore }, { crawlReports }, { statusText }, { countListings }] = await Promise.all([
      import('../with-store.ts'),
      import('../../crawl/report.ts'),
      import('../crawl-summary.ts'),
      import('../../store/count-listings.ts'),
    ]);
    await withStore({ db }, async (store) => {
      const reports = (await crawlReports(store)).filter(
        ({ site, falls }, at, list) => all || falls.length > 0 || site !== list[at - 1]?.site,
      );
      if (json) await printJsonLines(reports);
      else await print(statusText(await store.read(countListings), reports));
    });
  });
}
