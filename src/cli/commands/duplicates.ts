import type { Command } from 'commander';
import type { Store } from '../../store/store.ts';
import { tell } from '../failure.ts';
import { addStoreOption, rowId, type StoreFlags } from '../options.ts';
import { printJsonLines } from '../print.ts';
import { counted } from '../wording.ts';

type Groups = typeof import('../../store/duplicates/groups.ts');

export function addDuplicatesCommand(program: Command): void {
  const duplicates = program.command('duplicates').description('see and correct the groups of listings of one thing');
  const add = (
    name: string,
    description: string,
    work: (groups: Groups, store: Store, id: number) => Promise<string | undefined>,
  ): Command => {
    const command = addStoreOption(duplicates.command(name, { isDefault: name === 'count' }).description(description));
    return command.action(async () => {
      const [{ withStore }, groups] = await Promise.all([
        import('../with-store.ts'),
        import('../../store/duplicates/groups.ts'),
      ]);
      const message = await withStore(command.opts<StoreFlags>(), (store) =>
        work(groups, store, command.processedArgs[0]),
      );
      if (message) tell(message);
    });
  };
  const addForOne: typeof add = (...input) =>
    add(...input).argument('<id>', 'a listing\'s, as "query" prints it', rowId);

  add('count', 'print how many groups there are (the default)', async ({ countGroups }, store) => {
    const counts = await countGroups(store);
    await printJsonLines([counts]);
    return counts.enabled ? undefined : 'Grouping is off. "polyglean duplicates regroup" turns it on.';
  });
  addForOne('show', "print the listings of a listing's group as JSON lines", async ({ duplicatesOf }, store, id) => {
    const { recordOf } = await import('../../output/printed-record.ts');
    await printJsonLines((await duplicatesOf(store, id)).map((listing) => recordOf(listing)));
    return undefined;
  });
  addForOne(
    'separate',
    'say, for good, that a listing is not the same as the rest of its group',
    async ({ separateListing }, store, id) => {
      const others = await separateListing(store, id);
      return others.length > 0
        ? `Listing ${id} stays apart from ${others.join(', ')}.`
        : `Listing ${id} is in no group.`;
    },
  );
  addForOne('rejoin', 'take "separate" back', async ({ rejoinListing }, store, id) => {
    const others = await rejoinListing(store, id);
    return others.length > 0
      ? `Listing ${id} may be grouped with ${others.join(', ')} again.`
      : `Listing ${id} was not set apart.`;
  });
  add('ungroup', 'undo all groups, and make no more', async ({ ungroupAll }, store) => {
    return `Ungrouped ${counted(await ungroupAll(store), 'listing')}. Grouping is off until "polyglean duplicates regroup".`;
  });
  add('regroup', 'turn grouping on, and compare every listing again', async ({ regroupAll }, store) => {
    const { compared, regrouped } = await regroupAll(store);
    return `Compared ${counted(compared, 'listing')}; ${regrouped} joined or left a group.`;
  });
}
