/** A real `polyglean worker`, for tests and benchmarks. */
import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';

export class WorkerProcess {
  readonly child: ChildProcess;
  readonly lines: string[] = [];
  /** Settles when it takes jobs, or has ended. */
  readonly started: Promise<void>;
  readonly #ended: Promise<unknown[]>;

  constructor(cli: string, db: string, flags: string[] = []) {
    const env = { PATH: process.env.PATH, TMPDIR: process.env.TMPDIR, POLYGLEAN_DB: db };
    this.child = spawn(process.execPath, [cli, 'worker', '--no-browser', ...flags], {
      env,
      stdio: ['ignore', 'ignore', 'pipe'],
    });
    this.#ended = once(this.child, 'close');
    this.started = new Promise((resolve) => {
      createInterface(this.child.stderr!)
        .on('line', (line) => this.lines.push(line) && line.includes('worker started') && resolve())
        .on('close', resolve);
    });
  }

  /** Gives its exit status, or the signal that ended it. */
  async stop(signal: 'SIGTERM' | 'SIGKILL'): Promise<unknown> {
    this.child.kill(signal);
    const [status, endedBy] = await this.#ended;
    return status ?? endedBy;
  }
}
