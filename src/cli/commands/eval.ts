import type { Command } from 'commander';
import { addReportOptions, addWeightsOption, repeated } from '../options.ts';
import type { EvalFlags } from '../run-learning.ts';

export function addEvalCommand(program: Command): void {
  const command = program
    .command('eval')
    .description('measure precision, recall, F1 and calibration on labelled pages')
    .argument('<corpus...>', 'folders of labelled pages')
    .option('--domain <domain>', 'consider only this domain, a built-in name or a folder (repeatable)', repeated)
    .option('--facts <file>', 'assign roles with the fact extractor that "polyglean train --facts" wrote')
    .option('--compare', 'also set the default beside STALKER, WHISK and Naive Bayes, on sites left out of training')
    .option('--retrain', 'as --compare, and train the default without those sites too');
  addReportOptions(addWeightsOption(command)).action(async (folders: string[], flags: EvalFlags) => {
    const { runEvaluation } = await import('../run-learning.ts');
    await runEvaluation(folders, flags);
  });
}
