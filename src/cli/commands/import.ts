import type { Command } from 'commander';
import { addInputOptions, addStoreOption, type InputFlags, type StoreFlags } from '../options.ts';

export function addImportCommand(program: Command): void {
  const command = program.command('import').description('extract records, and store them');
  addStoreOption(addInputOptions(command)).action(async (inputs: string[], flags: InputFlags & StoreFlags) => {
    const { runImport } = await import('../run-import.ts');
    await runImport(inputs, flags);
  });
}
