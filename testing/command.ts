import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { shared } from './shared.ts';

/** Starts the built command in `cwd`. `shell` is a line for `sh` in which `"$@"` is the command. */
export async function startCommand(cwd: string, words: string[], shell = 'exec "$@"') {
  const command = [process.execPath, join(await shared('package'), 'dist/cli.js'), ...words];
  const child = spawn('sh', ['-c', shell, 'sh', ...command], { cwd, env: { ...process.env, POLYGLEAN_DB: undefined } });
  onTestFinished(() => void child.kill('SIGKILL'));
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'] as const)
    child[name].setEncoding('utf8').on('data', (text) => {
      output[name] += text;
    });
  const result = once(child, 'close').then(([status, signal]) => ({ status: status ?? signal, ...output }));
  return { child, output, result };
}

export const runCommand = async (...input: Parameters<typeof startCommand>) => (await startCommand(...input)).result;
