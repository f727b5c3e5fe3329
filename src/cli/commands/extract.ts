import type { Command } from 'commander';
import { addInputOptions, addOutputOptions } from '../options.ts';
import type { ExtractFlags } from '../print-extraction.ts';

export function addExtractCommand(program: Command): void {
  const command = program.command('extract').description('print the records of saved pages, archives or URLs');
  addOutputOptions(addInputOptions(command))
    .option('--pages', 'print one JSON line a page, in input order, with or without records')
    .option('--explain', 'tell why each page got its language, its domain and each value')
    .option('--mentions', 'add all that was recognized in the text, with its place; implies --pages')
    .action(async (inputs: string[], flags: ExtractFlags) => {
      const { printExtraction } = await import('../print-extraction.ts');
      await printExtraction(inputs, flags);
    });
}
