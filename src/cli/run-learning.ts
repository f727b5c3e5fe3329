import { accessSync, constants, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Readable } from 'node:stream';
import { causeOf } from '../input/input-error.ts';
import { CorpusError, readCorpus } from '../learn/corpus.ts';
import { type CorpusReport, evaluateCorpora } from '../learn/evaluation/evaluate-corpora.ts';
import { trainCorpora } from '../learn/evaluation/train-corpora.ts';
import { OutputError } from '../output/formats.ts';
import { Destination } from './destination.ts';
import { evaluationText } from './evaluation-text.ts';
import { EXIT_FAILED, tell, UsageError } from './failure.ts';
import type { ReportFlags, WeightsFlags } from './options.ts';
import { Progress } from './progress.ts';

export interface EvalFlags extends ReportFlags, WeightsFlags {
  domain?: string[];
}

export interface TrainFlags extends ReportFlags {
  domain?: string[];
  output: string;
}

export async function runEvaluation(folders: string[], flags: EvalFlags): Promise<void> {
  const progress = new Progress();
  const options = {
    domains: flags.domain,
    weights: flags.weights,
    onProgress: (step: string): void => progress.say(step),
  };
  const reports = await withCorpora(folders, () => evaluateCorpora(folders, options)).finally(() => progress.clear());
  await printReports(reports, flags, '');
}

export async function runTraining(folders: string[], flags: TrainFlags): Promise<void> {
  const { output, domain: domains } = flags;
  if (output === '-') throw new UsageError('--output needs a file, since the report goes to standard output.');
  const reports = await withCorpora(folders, async () => {
    const labelFiles = folders.flatMap((folder) => readCorpus(folder).map(({ id }) => join(folder, `${id}.json`)));
    const destination = new Destination({ format: 'json', output }, labelFiles);
    checkWritable(output);
    const onProgress = (step: string): void => tell(`${process.uptime().toFixed(0).padStart(4)} s  ${step}`);
    const { weights, reports } = await trainCorpora(folders, { domains, onProgress });
    await destination.write(Readable.from([`${JSON.stringify(weights)}\n`]));
    return reports;
  });
  tell(`Wrote ${output}. Use it with --weights.`);
  await printReports(reports, flags, ', cross-validated by site');
}

/** A fault in a corpus is wrong usage. */
async function withCorpora(folders: string[], work: () => Promise<CorpusReport[]>): Promise<CorpusReport[]> {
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
  await new Destination({}, []).write(Readable.from([`${text}\n`]));
}
