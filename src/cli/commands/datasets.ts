import type { Command } from 'commander';
import { readInterval } from '../interval.ts';
import { addAllowHostOption, addExpiryOption, addStoreOption, type StoreFlags } from '../options.ts';
import type { PruneFlags, RefreshFlags } from '../run-datasets.ts';

const run = (): Promise<typeof import('../run-datasets.ts')> => import('../run-datasets.ts');

export function addDatasetCommands(program: Command): void {
  const datasets = program.command('datasets').description('list, refresh or delete what came from each source');
  addStoreOption(datasets.command('list', { isDefault: true }))
    .description('show each source and what it has given')
    .option('--json', 'print one line of JSON for each')
    .action(async (flags: StoreFlags & { json?: boolean }) => (await run()).runList(flags));
  addStoreOption(addAllowHostOption(datasets.command('refresh'), 'links'))
    .description('crawl sites again as they were last crawled')
    .argument('[name...]', 'default: all that were crawled')
    .option('--json', 'print the reports as JSON, one line a crawl')
    .action(async (names: string[], flags: RefreshFlags) => (await run()).runRefresh(names, flags));
  addStoreOption(datasets.command('accept'))
    .description("take a site's fall in records or fields as its new usual")
    .argument('<name>')
    .action(async (name: string, flags: StoreFlags) => (await run()).runAccept(name, flags));
  addStoreOption(datasets.command('delete'))
    .description("delete a source's listings, history, pages and crawls")
    .argument('<name...>')
    .action(async (names: string[], flags: StoreFlags) => (await run()).runDelete(names, flags));

  addStoreOption(program.command('history'))
    .description('show when a listing came, changed and went')
    .argument('<listing>', 'its id or its address')
    .option('--json', 'print one line of JSON for each change')
    .action(async (listing: string, flags: StoreFlags & { json?: boolean }) =>
      (await import('../run-history.ts')).runHistory(listing, flags),
    );
  addStoreOption(addExpiryOption(program.command('clean')))
    .description('mark listings as gone that have long been unseen, and tidy the store')
    .action(async (flags: StoreFlags & { expireAfter?: number }) => (await run()).runClean(flags));
  addStoreOption(program.command('prune'))
    .description('delete gone listings for good')
    .option('--dataset <name>', "only this source's")
    .option('--gone-for <time>', 'only those that have been gone this long, such as 90d', readInterval)
    .action(async (flags: PruneFlags) => (await run()).runPrune(flags));
}
