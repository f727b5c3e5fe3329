import { type Command, Option } from 'commander';
import { addReportOptions, addWeightsOption, repeated } from '../options.ts';
import type { TrainFlags } from '../run-learning.ts';

export function addTrainCommand(program: Command): void {
  const command = program
    .command('train')
    .description('fit a domain of your own to labelled pages, and report its accuracy on unseen sites')
    .argument('<corpus...>', 'folders of labelled pages')
    .option('--domain <folder>', 'the domain to train; with --output, one that the labels name (repeatable)', repeated)
    .addOption(
      new Option('--db <store>', "also learn from the links of this store's crawled pages").conflicts('output'),
    )
    .addOption(new Option('--dry-run', 'report, and change nothing').conflicts('output'))
    .option('-o, --output <file>', 'leave the domains alone, and write new weights to this file')
    .addOption(
      new Option('--facts <method>', 'with --output, write this fact extractor and not weights').choices([
        'stalker',
        'whisk',
        'bayes',
      ]),
    );
  addReportOptions(addWeightsOption(command)).action(async (folders: string[], flags: TrainFlags) => {
    const { runTraining } = await import('../run-learning.ts');
    await runTraining(folders, flags);
  });
}
