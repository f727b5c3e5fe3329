import { CommanderError } from 'commander';
import type { PageFailure } from '../extract/types.ts';
import { printable } from '../output/value-text.ts';

export const EXIT_FAILED = 1;
const EXIT_USAGE = 2;

/** The command line asks for something that cannot be done. */
export class UsageError extends Error {
  override readonly name = 'UsageError';
}

/** By name, so that the modules that throw them need not be loaded. */
const EXPECTED_ERRORS: Record<string, number> = {
  UsageError: EXIT_USAGE,
  QueryError: EXIT_USAGE,
  DomainError: EXIT_USAGE,
  AuthorError: EXIT_USAGE,
  TranslatorError: EXIT_FAILED,
  ChangedOnDiskError: EXIT_FAILED,
  WriteError: EXIT_FAILED,
  SlowPatternError: EXIT_FAILED,
  PluginError: EXIT_USAGE,
  WeightsError: EXIT_USAGE,
  CorpusError: EXIT_USAGE,
  CrawlError: EXIT_USAGE,
  ClusterError: EXIT_USAGE,
  DatasetError: EXIT_USAGE,
  ServeError: EXIT_USAGE,
  RatesError: EXIT_FAILED,
  WatchError: EXIT_USAGE,
  NoSearchError: EXIT_USAGE,
  NoListingError: EXIT_USAGE,
  StoreError: EXIT_FAILED,
  OutputError: EXIT_FAILED,
};

/** Writes a message to standard error. */
export function tell(message: string): void {
  process.stderr.write(`${message.split('\n').map(printable).join('\n')}\n`);
}

/** Tells what went wrong with a part of the work. The rest goes on, and the command then fails. */
export function tellFailure(failure: PageFailure | string): void {
  tell(typeof failure === 'string' ? failure : printable(`${failure.source}: ${failure.error}`));
  process.exitCode = EXIT_FAILED;
}

/** The one error boundary: an expected error gets its message, and only a fault of ours gets a stack. */
export function exitStatusFor(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : EXIT_USAGE;
  const { name, message, stack } = error as Error;
  const status = EXPECTED_ERRORS[name];
  tell(status ? message : (stack ?? String(error)));
  return status ?? EXIT_FAILED;
}
