/**
 * Runs a user's pattern within bounds. One search by RE2 is linear, but finding all matches is not (`a*b|a` reads to
 * the end for each `a`), and a large pattern is slow on any text.
 */
import type { RE2JS } from 're2js';
import type { Pattern, PatternMatch } from './pattern.ts';

const MAX_INSTRUCTIONS = 20_000;
/** Text is searched a stretch at a time, which bounds each search. */
const STRETCH = 8192;
/** No value is longer, and so rewrites cannot multiply one without end. */
const MAX_VALUE_LENGTH = 1000;
/** Some fifty times what an ordinary pattern takes. */
const ALLOWED_MS_PER_CHARACTER = 0.01;
const MAX_OVERRUN_MS = 2000;
/** One long step may be a pause of the process, so it never exhausts the allowance alone. */
const MAX_COUNTED_STEP_MS = 700;

export class SlowPatternError extends Error {
  override readonly name = 'SlowPatternError';
}

export class LinearPattern implements Pattern {
  readonly #expression: RE2JS;
  #overrunMs = 0;

  constructor(expression: RE2JS) {
    if (expression.programSize() > MAX_INSTRUCTIONS)
      throw new Error('the pattern is too large; lower its counts of repeats, or list words under terms');
    this.#expression = expression;
  }

  matches(text: string): PatternMatch[] {
    const found: PatternMatch[] = [];
    const hasGroup = this.#expression.groupCount() > 0;
    for (const [from, to] of stretchesOf(text)) {
      const matcher = this.#expression.matcher(text.slice(from, to));
      this.#allow(to - from);
      while (this.#timed(() => matcher.find())) {
        const [start, end] = [from + matcher.start(), from + matcher.end()];
        if (end === start || start === found.at(-1)?.start) continue;
        const group = hasGroup && this.#timed(() => matcher.start(1)) >= 0 ? 1 : 0;
        found.push({ start, end, groupStart: from + matcher.start(group), groupEnd: from + matcher.end(group) });
      }
    }
    return found;
  }

  replace(text: string, replacement: string): string {
    const value = text.slice(0, MAX_VALUE_LENGTH);
    this.#allow(value.length);
    return this.#timed(() => this.#expression.matcher(value).replaceAll(replacement)).slice(0, MAX_VALUE_LENGTH);
  }

  #allow(characters: number): void {
    this.#overrunMs = Math.max(-MAX_OVERRUN_MS, this.#overrunMs - characters * ALLOWED_MS_PER_CHARACTER);
  }

  #timed<Result>(step: () => Result): Result {
    const started = performance.now();
    const result = step();
    this.#overrunMs += Math.min(performance.now() - started, MAX_COUNTED_STEP_MS);
    if (this.#overrunMs <= MAX_OVERRUN_MS) return result;
    this.#overrunMs = 0;
    throw new SlowPatternError(`the pattern ${this.#expression.pattern().slice(0, 80)} is too slow; simplify it`);
  }
}

/** Stretches end at a line break, which both sides get, or else at a space. */
function* stretchesOf(text: string): Generator<[number, number]> {
  let from = 0;
  while (text.length - from > STRETCH) {
    const stretch = text.slice(from, from + STRETCH);
    const gap = [stretch.lastIndexOf('\n'), stretch.lastIndexOf(' '), STRETCH - 1].find((at) => at > 0)!;
    yield [from, from + gap + 1];
    from += gap;
  }
  yield [from, text.length];
}
