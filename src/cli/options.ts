/** Options that several commands share. */
import { type Command, InvalidArgumentError, Option } from 'commander';
import { FORMATS, type Format } from '../output/formats.ts';
import { UsageError } from './failure.ts';
import { readInterval } from './interval.ts';

export interface WeightsFlags {
  weights?: string;
}

export interface ReportFlags {
  format: 'table' | 'json';
  errors?: boolean;
}

export interface InputFlags extends WeightsFlags {
  domain?: string[];
  as?: string;
  url?: string;
  encoding?: string;
  facts?: string;
  threads?: number;
  allowHost?: string[];
}

export interface OutputFlags {
  format?: Format;
  output?: string;
}

export interface StoreFlags {
  db: string;
}

export interface QueueFlags {
  queue?: boolean;
  every?: number;
}

const MAX_THREADS = 256;

export function wholeNumber(least: number, most = Number.MAX_SAFE_INTEGER): (text: string) => number {
  const range = most === Number.MAX_SAFE_INTEGER ? `of ${least} or more` : `from ${least} to ${most}`;
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number ${range}.`);
  };
}

export const rowId: (text: string) => number = wholeNumber(1);

export const repeated = (value: string, earlier: string[] = []): string[] => [...earlier, value];

/** Repeatable, and each may hold several words. */
export const commaList = (text: string, earlier: string[] = []): string[] => [
  ...earlier,
  ...text.split(/[\s,;]+/).filter(Boolean),
];

export const addBrowserOptions = (command: Command): Command =>
  command
    .option('--browser <path>', 'the Chromium for pages that need JavaScript (default: POLYGLEAN_CHROMIUM, or on PATH)')
    .option('--no-browser', 'render nothing')
    .hook('preAction', async () => {
      const { browser } = command.opts();
      if (browser && !(await import('../crawl/render/chromium.ts')).findChromium(browser))
        throw new UsageError(`--browser: ${browser} is no program.`);
    });

/** `what` may then reach the host: "redirects", "crawls and webhooks". */
export const addAllowHostOption = (command: Command, what: string): Command =>
  command
    .option('--allow-host <host>', `let ${what} reach this private host, or host:port (repeatable)`, repeated)
    .hook('preAction', async () => {
      for (const host of command.opts().allowHost ?? []) {
        const { AddressGuard } = await import('../input/guard.ts');
        try {
          new AddressGuard().allow(host);
        } catch (error) {
          throw new UsageError(`--allow-host: ${(error as Error).message}.`);
        }
      }
    });

export const addExpiryOption = (command: Command): Command =>
  command.option(
    '--expire-after <time>',
    'mark every listing as gone that is unseen for this long, such as 14d',
    readInterval,
  );

export function addWeightsOption(command: Command): Command {
  return command
    .option('--weights <file>', 'use the weights that "polyglean train" wrote to this file')
    .hook('preAction', async () => {
      const { weights } = command.opts<WeightsFlags>();
      if (weights !== undefined) (await import('../learn/read-weights.ts')).readWeights(weights);
    });
}

export const reportFormatOption = (): Option =>
  new Option('-f, --format <format>', 'how the report is printed').choices(['table', 'json']).default('table');

export const addReportOptions = (command: Command): Command =>
  command.addOption(reportFormatOption()).option('--errors', 'also list the mistakes');

export function addInputOptions(command: Command): Command {
  return addAllowHostOption(addWeightsOption(command), 'redirects')
    .argument('<input...>', 'HTML, MHTML or WARC files (gzipped or not), folders, URLs, or - for standard input')
    .option('--domain <domain>', 'consider only this domain, a built-in name or a folder (repeatable)', repeated)
    .option('--as <domain>', 'skip categorization: every page belongs to this domain')
    .option('--url <url>', 'the address that the page was saved from')
    .option('--facts <file>', 'assign roles with the fact extractor that "polyglean train --facts" wrote')
    .option('--encoding <name>', 'read pages in this encoding, whatever they declare')
    .option(
      '--threads <count>',
      'use at most this many threads (default: the fastest for the input)',
      wholeNumber(1, MAX_THREADS),
    );
}

export function addOutputOptions(command: Command): Command {
  const help = "default: by the output file's name, else a table on a terminal and jsonl in a pipe";
  return command
    .addOption(new Option('-f, --format <format>', help).choices(FORMATS))
    .option('-o, --output <file>', 'write to this file');
}

export function addStoreOption(command: Command): Command {
  return command.addOption(
    new Option('--db <store>', 'a SQLite file, or postgres://…').env('POLYGLEAN_DB').default('polyglean.sqlite'),
  );
}

/** `local` names the options that mean nothing to a worker. */
export function addQueueOptions(command: Command, local: string[], repeats?: 'here'): Command {
  const every = new Option('--every <interval>', 'do it now and at this interval, such as 6h or 1d');
  if (!repeats) every.implies({ queue: true }).conflicts(local);
  return command
    .addOption(new Option('--queue', 'leave the work to the workers of a PostgreSQL store').conflicts(local))
    .addOption(every.argParser(readInterval))
    .hook('preAction', () => {
      const { queue, browser } = command.opts();
      if (queue && browser) command.error('error: each worker names its own --browser');
    });
}
