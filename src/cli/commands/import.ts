import type { Command } from 'commander';
import { tell } from '../failure.ts';
import { addInputOptions, addStoreOption, type InputFlags, type StoreFlags } from '../options.ts';
import { counted } from '../progress.ts';

export function addImportCommand(program: Command): void {
  const command = program.command('import').description('extract records, and store them');
  addStoreOption(addInputOptions(command)).action(async (inputs: string[], flags: InputFlags & StoreFlags) => {
    const [{ startExtraction }, { Store }, { importPages }, { loadWrappers }, { keepUpAloud }] = await Promise.all([
      import('../extraction.ts'),
      import('../../store/store.ts'),
      import('../../store/import-pages.ts'),
      import('../../store/wrappers.ts'),
      import('../tell-upkeep.ts'),
    ]);
    const extraction = await startExtraction(inputs, flags);
    const store = await Store.open(flags.db);
    try {
      extraction.useWrappers(await store.read((db) => loadWrappers(db)));
      const { pages, added, updated, unchanged, failures } = await importPages(
        store,
        extraction.pages,
        extraction.ontology,
      );
      const failed = failures.length > 0 ? ` ${counted(failures.length, 'input')} failed.` : '';
      const listings = `${counted(added, 'new listing')}, ${updated} updated, ${unchanged} unchanged`;
      tell(`Read ${counted(pages, 'page')} into ${store.name}: ${listings}.${failed}`);
      await keepUpAloud(store, { ontology: extraction.ontology });
    } finally {
      await store.close();
    }
  });
}
