import { type Command, InvalidArgumentError, Option } from 'commander';
import { ROLES } from '../../cluster/job-options.ts';
import { readInterval } from '../interval.ts';
import { addBrowserOptions, addStoreOption, commaList, wholeNumber } from '../options.ts';
import type { WorkerFlags } from '../run-worker.ts';

function roles(text: string, earlier?: string[]): string[] {
  const all = commaList(text.toLowerCase(), earlier);
  if (all.length > 0 && all.every((role) => ROLES.some((known) => known === role))) return all;
  throw new InvalidArgumentError(`Choose from ${ROLES.join(', ')}.`);
}

export function addWorkerCommand(program: Command): void {
  const command = program.command('worker').description('take jobs from the queue of a PostgreSQL store until stopped');
  const setting = <Value>(flags: string, help: string, parse?: (text: string, earlier: Value) => Value): void => {
    const option = new Option(flags, help);
    option.env(`POLYGLEAN_WORKER_${option.name().toUpperCase().replaceAll('-', '_')}`);
    command.addOption(parse ? option.argParser(parse) : option);
  };
  setting('--role <roles>', `some of ${ROLES.join(', ')} (default: all, or extract with the next two)`, roles);
  setting('--language <tags>', "extract these languages, which from now on no other worker's spider does", commaList);
  setting('--extractor <url>', 'hand its pages to this service; POLYGLEAN_EXTRACTOR_TOKEN holds any token');
  setting('--concurrency <count>', 'how many sites it crawls side by side (default: 32)', wholeNumber(1, 1000));
  setting('--lease <seconds>', 'how long a silent worker keeps its jobs (default: 30)', wholeNumber(1, 3600));
  setting(
    '--expire-after <time>',
    'mark every listing as gone that is unseen for this long, such as 14d',
    readInterval,
  );
  setting('--port <port>', 'serve /health, /live and /metrics here', wholeNumber(0, 65_535));
  setting('--host <address>', 'the address to serve them on (default: 127.0.0.1)');
  addStoreOption(addBrowserOptions(command)).action(async (flags: WorkerFlags) => {
    const { runWorker } = await import('../run-worker.ts');
    await runWorker(flags);
  });
}
