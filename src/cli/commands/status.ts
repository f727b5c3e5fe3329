import type { Command } from 'commander';
import { addStoreOption, type StoreFlags } from '../options.ts';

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
    const [{ Store }, { crawlReports }, { statusText }, { countListings }] = await Promise.all([
      import('../../store/store.ts'),
      import('../../crawl/report.ts'),
      import('../crawl-summary.ts'),
      import('../../store/count-listings.ts'),
    ]);
    const store = await Store.open(db, { create: false });
    try {
      const reports = (await crawlReports(store)).filter(
        ({ site, falls }, at, list) => all || falls.length > 0 || site !== list[at - 1]?.site,
      );
      if (json) process.stdout.write(reports.map((report) => `${JSON.stringify(report)}\n`).join(''));
      else process.stdout.write(statusText(await store.read(countListings), reports));
    } finally {
      await store.close();
    }
  });
}
