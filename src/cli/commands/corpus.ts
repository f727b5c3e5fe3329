import type { Command } from 'commander';
import { addStoreOption, addWeightsOption, repeated, wholeNumber } from '../options.ts';
import type { CorpusFlags } from '../run-corpus.ts';

export const DEFAULT_CORPUS = 'polyglean-corpus';

export function addCorpusCommand(program: Command): void {
  const command = program
    .command('corpus')
    .description('choose pages to label: balanced over sites and languages, uncertain ones first')
    .argument('[input...]', "saved pages, folders or a crawl's WARC file (default: the store's kept pages)")
    .option('-o, --output <folder>', 'the corpus to add them to', DEFAULT_CORPUS)
    .option('--domain <domain>', 'consider only this domain, a built-in name or a folder (repeatable)', repeated)
    .option('--pages <count>', 'how many to add (default: 40)', wholeNumber(1, 10_000))
    .option('--test <percent>', 'of the sites, to keep apart for testing (default: 25)', wholeNumber(0, 90));
  addStoreOption(addWeightsOption(command)).action(async (inputs: string[], flags: CorpusFlags) => {
    const { runCorpus } = await import('../run-corpus.ts');
    await runCorpus(inputs, flags);
  });
}
