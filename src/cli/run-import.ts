import { importPages } from '../store/import-pages.ts';
import { loadWrappers } from '../store/wrappers.ts';
import { startExtraction } from './extraction.ts';
import { tell } from './failure.ts';
import { interruptible } from './interruptible.ts';
import type { InputFlags, StoreFlags } from './options.ts';
import { keepUpAloud } from './tell-upkeep.ts';
import { tuneEngine } from './tune-engine.ts';
import { withStore } from './with-store.ts';
import { counted } from './wording.ts';

export const runImport = (inputs: string[], flags: InputFlags & StoreFlags): Promise<void> =>
  interruptible(async (signal) => {
    const { pages: outcomes, ontology, useWrappers } = await startExtraction(inputs, flags, signal);
    await withStore(
      flags,
      async (store) => {
        useWrappers(await store.read((db) => loadWrappers(db)));
        const { pages, added, updated, unchanged, failures } = await importPages(store, outcomes, ontology, {
          signal,
        });
        const failed = failures.length > 0 ? ` ${counted(failures.length, 'input')} failed.` : '';
        const listings = `${counted(added, 'new listing')}, ${updated} updated, ${unchanged} unchanged`;
        tell(`Read ${counted(pages, 'page')} into ${store.name}: ${listings}.${failed}`);
        // Grouping holds far more than extraction does, and the heap would grow to three times that.
        tuneEngine({ isLean: true });
        if (signal.aborted) tell('Interrupted. Run the same command again to import the rest.');
        else await keepUpAloud(store, { ontology, signal });
      },
      true,
    );
  });
