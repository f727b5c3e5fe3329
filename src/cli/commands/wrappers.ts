import type { Command } from 'commander';
import { addStoreOption, repeated, type StoreFlags } from '../options.ts';
import type { TeachFlags } from '../run-wrappers.ts';

const run = (): Promise<typeof import('../run-wrappers.ts')> => import('../run-wrappers.ts');

export function addWrappersCommand(program: Command): void {
  const wrappers = program.command('wrappers').description("list, teach or delete what is known of sites' templates");
  addStoreOption(wrappers.command('list', { isDefault: true }))
    .description('show each wrapper')
    .option('--json', 'print each in full, as one line of JSON')
    .action(async (flags: StoreFlags & { json?: boolean }) => (await run()).runList(flags));
  addStoreOption(wrappers.command('teach'))
    .description("make a wrapper of each labelled page, and read its site's stored pages again")
    .argument('<corpus>', 'a folder of labelled pages')
    .option('--domain <folder>', 'a domain of your own that the labels name (repeatable)', repeated)
    .action(async (folder: string, flags: TeachFlags) => (await run()).runTeach(folder, flags));
  addStoreOption(wrappers.command('delete'))
    .description("delete a site's wrappers, taught and learned")
    .argument('<site>')
    .action(async (site: string, flags: StoreFlags) => (await run()).runDelete(site, flags));
}
