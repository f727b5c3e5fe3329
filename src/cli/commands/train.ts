import type { Command } from 'commander';
import { addReportOptions, repeated } from '../options.ts';
import type { TrainFlags } from '../run-learning.ts';

export function addTrainCommand(program: Command): void {
  const command = program
    .command('train')
    .description('learn weights from labelled pages, and report their accuracy on unseen sites')
    .argument('<corpus...>', 'folders of labelled pages')
    .requiredOption('-o, --output <file>', 'write the weights to this file')
    .option('--domain <folder>', 'a domain of your own that the labels name (repeatable)', repeated);
  addReportOptions(command).action(async (folders: string[], flags: TrainFlags) => {
    const { runTraining } = await import('../run-learning.ts');
    await runTraining(folders, flags);
  });
}
