import { copyStoreTo } from '../store/copy-store.ts';
import { storeName } from '../store/location.ts';
import { tell, UsageError } from './failure.ts';
import { interruptible } from './interruptible.ts';
import { onWait, withStore } from './with-store.ts';
import { counted } from './wording.ts';

export async function runCopy(source: string, target: string): Promise<void> {
  if (source === target) throw new UsageError('A store cannot be copied onto itself.');
  await withStore({ db: source }, (from) =>
    interruptible(async (signal) => {
      try {
        const { listings = 0, pages = 0 } = await copyStoreTo(from, target, { signal, onWait });
        const copied = `${counted(listings, 'listing')}, ${counted(pages, 'kept page')} and all else`;
        tell(`Copied ${copied} from ${from.name} to ${storeName(target)}.`);
      } catch (error) {
        if (error !== signal.reason) throw error;
        tell('Interrupted. Nothing was copied.');
      }
    }),
  );
}
