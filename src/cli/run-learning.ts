import { accessSync, constants } from 'node:fs';
import { dirname, join } from 'node:path';
import { Readable } from 'node:stream';
import type { Method } from '../extract/facts/methods.ts';
import { causeOf } from '../input/input-error.ts';
import { readCorpus } from '../learn/corpus.ts';
import { type CorpusReport, evaluateCorpora } from '../learn/evaluation/evaluate-corpora.ts';
import { trainCorpora } from '../learn/evaluation/train-corpora.ts';
import { trainFacts } from '../learn/evaluation/train-facts.ts';
import { OutputError } from '../output/formats.ts';
import { Destination } from './destination.ts';
import { evaluationText } from './evaluation-text.ts';
import { tell, tellFailure, UsageError } from './failure.ts';
import type { ReportFlags, WeightsFlags } from './options.ts';
import { print } from './print.ts';
import { Progress } from './progress.ts';
import { trainingText } from './training-text.ts';

export interface EvalFlags extends ReportFlags, WeightsFlags {
  domain?: string[];
  facts?: string;
  compare?: boolean;
  retrain?: boolean;
}

export interface TrainFlags extends ReportFlags, WeightsFlags {
  domain?: string[];
  output?: string;
  facts?: Method;
  db?: string;
  dryRun?: boolean;
}

export async function runEvaluation(folders: string[], flags: EvalFlags): Promise<void> {
  const progress = new Progress();
  const options = {
    ...flags,
    domains: flags.domain,
    onProgress: (step: string): void => progress.say(step),
  };
  const reports = await evaluateCorpora(folders, options).finally(() => progress.clear());
  await printReports(reports, flags, '');
}

export async function runTraining(folders: string[], flags: TrainFlags): Promise<void> {
  const { output, domain: domains, facts, weights } = flags;
  if (output === undefined) return runDomainTraining(folders, flags);
  if (output === '-') throw new UsageError('--output needs a file, since the report goes to standard output.');
  if (weights && !facts) throw new UsageError('New weights do not build on others: leave out --weights.');
  const labelFiles = folders.flatMap((folder) => readCorpus(folder).map(({ id }) => join(folder, `${id}.json`)));
  const destination = new Destination({ format: 'json', output }, labelFiles);
  checkWritable(output);
  const onProgress = (step: string): void => tell(`${process.uptime().toFixed(0).padStart(4)} s  ${step}`);
  const trained = facts
    ? { weights: await trainFacts(facts, folders, { domains, weights }), reports: [] }
    : await trainCorpora(folders, { domains, onProgress });
  await destination.write(Readable.from([`${JSON.stringify(trained.weights)}\n`]));
  tell(`Wrote ${output}. Use it with ${facts ? '--facts' : '--weights'}.`);
  if (!facts) await printReports(trained.reports, flags, ', cross-validated by site');
}

async function runDomainTraining(folders: string[], flags: TrainFlags): Promise<void> {
  const { domain: [folder, ...more] = [], db, weights, dryRun, format, errors } = flags;
  if (flags.facts) throw new UsageError('--facts needs --output, the file to write.');
  if (!folder || more.length > 0)
    throw new UsageError('Name the one domain to train with --domain FOLDER, or a file for new weights with --output.');
  const [{ trainDomain }, { openStore }] = await Promise.all([
    import('../author/train/train-domain.ts'),
    import('./with-store.ts'),
  ]);
  const store = db === undefined ? undefined : await openStore(db);
  const progress = new Progress();
  const onProgress = (step: string): void => progress.say(step);
  try {
    const training = await trainDomain(folder, folders, { store, weights, dryRun, onProgress });
    progress.clear();
    const hidden = errors
      ? undefined
      : (key: string, value: unknown): unknown => (key === 'errors' ? undefined : value);
    await print(`${format === 'json' ? JSON.stringify(training, hidden) : trainingText(training, errors)}\n`);
    if (!dryRun)
      tell(`Wrote ${training.files.join(', ')} in ${folder}. Every command that is given the domain now uses them.`);
  } finally {
    progress.clear();
    await store?.close();
  }
}

/** Minutes of training should not end at a mistyped folder. */
function checkWritable(file: string): void {
  try {
    accessSync(dirname(file), constants.W_OK);
  } catch (error) {
    throw new OutputError(`${file} cannot be written: ${causeOf(error)}`);
  }
}

async function printReports(reports: CorpusReport[], { format, errors }: ReportFlags, method: string): Promise<void> {
  for (const { corpus, failures } of reports)
    for (const { page, error } of failures) tellFailure({ source: join(corpus, page), error });
  const shown = reports.map((report) => ({ ...report, errors: errors ? report.errors : undefined }));
  const text =
    format === 'json' ? JSON.stringify(shown) : shown.map((report) => evaluationText(report, method)).join('\n\n');
  await print(`${text}\n`);
}
