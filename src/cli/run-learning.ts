import { accessSync, constants, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Readable } from 'node:stream';
import type { Method } from '../extract/facts/methods.ts';
import { causeOf } from '../input/input-error.ts';
import { CorpusError, readCorpus } from '../learn/corpus.ts';
import { type CorpusReport, evaluateCorpora } from '../learn/evaluation/evaluate-corpora.ts';
import { trainCorpora } from '../learn/evaluation/train-corpora.ts';
import { trainFacts } from '../learn/evaluation/train-facts.ts';
import { OutputError } from '../output/formats.ts';
import { Destination } from './destination.ts';
import { evaluationText } from './evaluation-text.ts';
import { EXIT_FAILED, tell, UsageError } from './failure.ts';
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
  const reports = await withCorpora(folders, () => evaluateCorpora(folders, options)).finally(() => progress.clear());
  await printReports(reports, flags, '');
}

export async function runTraining(folders: string[], flags: TrainFlags): Promise<void> {
  const { output, domain: domains, facts, weights } = flags;
  if (output === undefined) return runDomainTraining(folders, flags);
  if (output === '-') throw new UsageError('--output needs a file, since the report goes to standard output.');
  if (weights && !facts) throw new UsageError('New weights do not build on others: leave out --weights.');
  const reports = await withCorpora(folders, async () => {
    const labelFiles = folders.flatMap((folder) => readCorpus(folder).map(({ id }) => join(folder, `${id}.json`)));
    const destination = new Destination({ format: 'json', output }, labelFiles);
    checkWritable(output);
    const onProgress = (step: string): void => tell(`${process.uptime().toFixed(0).padStart(4)} s  ${step}`);
    const trained = facts
      ? { weights: await trainFacts(facts, folders, { domains, weights }), reports: [] }
      : await trainCorpora(folders, { domains, onProgress });
    await destination.write(Readable.from([`${JSON.stringify(trained.weights)}\n`]));
    return trained.reports;
  });
  tell(`Wrote ${output}. Use it with ${facts ? '--facts' : '--weights'}.`);
  if (!facts) await printReports(reports, flags, ', cross-validated by site');
}

async function runDomainTraining(folders: string[], flags: TrainFlags): Promise<void> {
  const { domain: [folder, ...more] = [], db, weights, dryRun, format, errors } = flags;
  if (flags.facts) throw new UsageError('--facts needs --output, the file to write.');
  if (!folder || more.length > 0)
    throw new UsageError('Name the one domain to train with --domain FOLDER, or a file for new weights with --output.');
  const [{ trainDomain }, { Store }] = await Promise.all([
    import('../author/train/train-domain.ts'),
    import('../store/store.ts'),
  ]);
  const store = db === undefined ? undefined : await Store.open(db, { create: false });
  const progress = new Progress();
  const onProgress = (step: string): void => progress.say(step);
  try {
    const training = await withCorpora(folders, () =>
      trainDomain(folder, folders, { store, weights, dryRun, onProgress }),
    );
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

/** A fault in a corpus is wrong usage. */
async function withCorpora<Result>(folders: string[], work: () => Promise<Result>): Promise<Result> {
  const file = folders.find((folder) => statSync(folder, { throwIfNoEntry: false })?.isFile());
  if (file) throw new UsageError(`${file} is a file, and a corpus is a folder of labelled pages.`);
  try {
    return await work();
  } catch (error) {
    throw error instanceof CorpusError ? new UsageError(error.message) : error;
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
  for (const { corpus, failures } of reports) {
    for (const { page, error } of failures) tell(`${join(corpus, page)}: ${error}`);
    if (failures.length > 0) process.exitCode = EXIT_FAILED;
  }
  const shown = reports.map((report) => ({ ...report, errors: errors ? report.errors : undefined }));
  const text =
    format === 'json' ? JSON.stringify(shown) : shown.map((report) => evaluationText(report, method)).join('\n\n');
  await print(`${text}\n`);
}
