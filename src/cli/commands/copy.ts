import type { Command } from 'commander';
import { tell, UsageError } from '../failure.ts';
import { counted } from '../progress.ts';

export function addCopyCommand(program: Command): void {
  program
    .command('copy')
    .description('copy a store whole: to move it between SQLite and PostgreSQL, to back it up, or to restore it')
    .argument('<from>', 'a SQLite file, or postgres://…')
    .argument('<to>', 'a new or empty store of either kind')
    .action(async (source: string, target: string) => {
      const [{ Store }, { copyStore }] = await Promise.all([
        import('../../store/store.ts'),
        import('../../store/copy-store.ts'),
      ]);
      if (source === target) throw new UsageError('A store cannot be copied onto itself.');
      const from = await Store.open(source, { create: false });
      try {
        const to = await Store.open(target);
        const { listings = 0, pages = 0 } = await copyStore(from, to).finally(() => to.close());
        const copied = `${counted(listings, 'listing')}, ${counted(pages, 'kept page')} and all else`;
        tell(`Copied ${copied} from ${from.name} to ${to.name}.`);
      } finally {
        await from.close();
      }
    });
}
