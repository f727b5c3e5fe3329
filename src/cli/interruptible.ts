import { tell } from './failure.ts';

const EXIT_STATUS_OF_SIGNAL = { SIGINT: 130, SIGTERM: 143 };
const PATIENCE_MS = 2000;

/** Lets Ctrl-C or SIGTERM ask `work` to stop in good order. A second one ends the process at once. */
export async function interruptible(work: (signal: AbortSignal) => Promise<void>): Promise<void> {
  const interruption = new AbortController();
  let status: number | undefined;
  let reminder: NodeJS.Timeout | undefined;
  const stopListening = (): unknown => process.off('SIGINT', interrupt).off('SIGTERM', interrupt);
  function interrupt(name: keyof typeof EXIT_STATUS_OF_SIGNAL): void {
    stopListening();
    status = EXIT_STATUS_OF_SIGNAL[name];
    reminder = setTimeout(tell, PATIENCE_MS, 'Finishing what is under way. Another Ctrl-C stops at once.');
    interruption.abort(name);
  }
  process.on('SIGINT', interrupt).on('SIGTERM', interrupt);
  try {
    await work(interruption.signal);
  } finally {
    stopListening();
    clearTimeout(reminder);
  }
  if (status) process.exitCode = status;
}
