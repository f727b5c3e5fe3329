import { setTimeout as sleep } from 'node:timers/promises';
import type { Cluster } from '../cluster/cluster.ts';
import { jsonLog } from '../cluster/operations/log.ts';
import { persist } from '../cluster/persist.ts';
import { grid } from '../output/grid.ts';
import { printable } from '../output/value-text.ts';
import { EXIT_FAILED } from './failure.ts';
import { intervalText } from './interval.ts';
import { print, printJsonLines } from './print.ts';

const POLL_MS = 500;
const SHOWN_FAILURES = 50;
const COLUMNS = ['workers', 'waiting', 'active', 'delayed', 'failed'] as const;

export async function printJobs(cluster: Cluster, { wait, json }: { wait?: boolean; json?: boolean }): Promise<void> {
  const [never, log] = [new AbortController().signal, jsonLog()];
  while (wait && !(await persist(() => cluster.isIdle(), never, log))) await sleep(POLL_MS);
  const [queues, schedules, failed] = await Promise.all([cluster.state(), cluster.schedules(), cluster.failed()]);
  if (wait && failed.length > 0) process.exitCode = EXIT_FAILED;
  if (json) return void printJsonLines([{ queues, schedules, failed }]);

  const counts = queues.map((queue) => [queue.name, ...COLUMNS.map((name) => queue[name])]);
  const lines = grid([['queue', ...COLUMNS], ...counts]).split('\n');
  if (schedules.length > 0) lines.push('', 'Schedules');
  for (const { id, about, everyMs, nextAt } of schedules)
    lines.push(`  ${id}  ${about}, every ${intervalText(everyMs)}, next at ${nextAt}`);
  if (failed.length > 0) lines.push('', 'Set aside. "polyglean jobs retry" queues them again.');
  for (const { id, about, reason, failedAt } of failed.slice(0, SHOWN_FAILURES))
    lines.push(`  ${id}  ${about}, at ${failedAt}`, `    ${reason}`);
  if (failed.length > SHOWN_FAILURES) lines.push(`  and ${failed.length - SHOWN_FAILURES} more, which --json lists`);
  print(`${lines.map(printable).join('\n')}\n`);
}
