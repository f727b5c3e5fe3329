import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { onTestFinished } from 'vitest';

/** Commands that go on until they are stopped, and what they say once they are at work. */
const LASTING = /^(npx )?polyglean (serve|worker|crawl .*--every)\b/;
const AT_WORK = /Polyglean is at|worker started|The next crawl is at/;

/** A reader's shell, for as long as the test runs. */
export class Terminal {
  readonly #cwd: string;
  readonly #env: NodeJS.ProcessEnv;
  readonly #earlier: string[];

  /** `profile` is read before each line, as are the `export` lines that came before it. */
  constructor(cwd: string, env: NodeJS.ProcessEnv, profile: string) {
    this.#cwd = cwd;
    this.#env = env;
    this.#earlier = ['set -eo pipefail', profile];
  }

  /** Gives what the line printed on standard output, and throws if it fails. */
  async run(line: string): Promise<string> {
    if (line.startsWith('export ')) this.#earlier.push(line);
    const script = [...this.#earlier, line, 'wait'].join('\n');
    const shell = spawn('bash', ['-c', script], { cwd: this.#cwd, env: this.#env, detached: true });
    let [printed, told, isRunning] = ['', '', true];
    const ended = once(shell, 'close').finally(() => {
      isRunning = false;
    });
    onTestFinished(async () => {
      if (isRunning) process.kill(-shell.pid!, 'SIGKILL');
      await ended;
    });
    shell.stdin.end();
    shell.stdout.setEncoding('utf8').on('data', (text) => {
      printed += text;
    });
    const atWork = new Promise<[0]>((resolve) =>
      shell.stderr.setEncoding('utf8').on('data', (text) => {
        told += text;
        if (LASTING.test(line) && AT_WORK.test(told)) resolve([0]);
      }),
    );
    const [status] = await Promise.race([ended, atWork]);
    if (status !== 0) throw new Error(`"${line}" ended with ${status}:\n${told}`);
    return printed;
  }
}
