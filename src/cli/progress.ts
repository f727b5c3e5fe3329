import { counted } from './wording.ts';

/** Jobs shorter than this show nothing. */
const QUIET_MS = 500;
const REDRAW_MS = 100;
const BAR_WIDTH = 20;

/** One line on a terminal's standard error. It is drawn by the work itself, since extraction leaves timers no turn. */
export class Progress {
  pages = 0;
  records = 0;
  /** From 0 to 1, where the input's size is known. */
  share: number | undefined;
  /** Added to the line. */
  remark = '';
  readonly #startedAt = performance.now();
  #nextDrawAt = this.#startedAt + QUIET_MS;
  #isShown = false;

  get isDue(): boolean {
    return process.stderr.isTTY && performance.now() >= this.#nextDrawAt;
  }

  draw(): void {
    if (!this.isDue) return;
    const now = performance.now();
    this.#nextDrawAt = now + REDRAW_MS;
    const seconds = (now - this.#startedAt) / 1000;
    let line = `${counted(this.pages, 'page')}, ${counted(this.records, 'record')}, ${Math.round(this.pages / seconds)} pages/s${this.remark}`;
    if (this.share) {
      const bar = '█'.repeat(Math.round(this.share * BAR_WIDTH)).padEnd(BAR_WIDTH, '░');
      line = `${bar} ${line}, ${Math.ceil(seconds / this.share - seconds)} s left`;
    }
    this.say(line);
  }

  /** Draws any line, at once. */
  say(line: string): void {
    if (!process.stderr.isTTY) return;
    process.stderr.write(`\r${line.slice(0, (process.stderr.columns || 80) - 1)}\u001b[K`);
    this.#isShown = true;
  }

  /** Call it before anything else is written to the terminal. */
  clear(): void {
    if (this.#isShown) process.stderr.write('\r\u001b[K');
    this.#isShown = false;
  }
}
