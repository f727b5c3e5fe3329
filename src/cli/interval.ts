import { InvalidArgumentError } from 'commander';
import { DAY_MS } from '../common/days.ts';

const UNITS: [name: string, ms: number][] = [
  ['weeks', 604_800_000],
  ['days', DAY_MS],
  ['hours', 3_600_000],
  ['minutes', 60_000],
  ['seconds', 1000],
];
const LONGEST_MS = 366 * DAY_MS;

/** `30m`, `1.5h`, `2 days` or `day`, in milliseconds. */
export function readInterval(text: string): number {
  const [, count = '1', unit = ''] = /^\s*(\d+(?:\.\d+)?)?\s*([a-z]+)\s*$/.exec(text.toLowerCase()) ?? [];
  const size =
    unit === 'ms'
      ? 0
      : (UNITS.find(([name]) => unit && name.startsWith(unit.replace(/(?<=.)r?s$|(?<=h)r$/, '')))?.[1] ?? 0);
  const ms = Math.round(Number(count) * size);
  if (ms >= 1000 && ms <= LONGEST_MS) return ms;
  throw new InvalidArgumentError('Give an interval from a second to a year, such as 30m, 6h or 1d.');
}

export function intervalText(ms: number): string {
  const [name, size] = UNITS.find(([, size]) => ms % size === 0) ?? UNITS.at(-1)!;
  return `${ms / size}${name[0]}`;
}
