/** Takes each group of duplicates once. */
import { LISTING_ATTRIBUTES } from '../../query/syntax.ts';
import { type Key, keyAt } from './arrange.ts';
import type { Rows } from './bits.ts';
import type { CodedColumn } from './columns.ts';
import type { Scan } from './scan.ts';

/** Code 0 is a listing with no duplicate. */
export const groupsOf = (scan: Scan): Promise<CodedColumn> =>
  scan.column({ attribute: LISTING_ATTRIBUTES.group, part: 'value' }, 'codes');

function precedes(a: number, b: number, order: Key[]): boolean {
  for (const key of order) {
    const [ours, theirs] = [keyAt(key, a), keyAt(key, b)];
    if (ours !== theirs) return ours < theirs;
  }
  return false;
}

/** Keeps, of each group's members among the rows, the first in this order. It overwrites `rows`. */
export function firstOfEachGroup(rows: Rows, { codes, dictionary }: CodedColumn, order: Key[]): Rows {
  // Each group's place in `rows`, plus one.
  const places = new Int32Array(dictionary.size);
  let count = 0;
  for (let at = 0; at < rows.length; at++) {
    const row = rows[at]!;
    const group = codes[row]!;
    if (group === 0) rows[count++] = row;
    else if (places[group] === 0) {
      rows[count++] = row;
      places[group] = count;
    } else if (precedes(row, rows[places[group]! - 1]!, order)) rows[places[group]! - 1] = row;
  }
  return rows.subarray(0, count);
}

/** A set of listings, in which one member stands for its whole group. */
export class UnitSet {
  readonly #codes: Int32Array;
  readonly #rows: Uint8Array;
  readonly #groups: Uint8Array;

  constructor(size: number, { codes, dictionary }: CodedColumn) {
    this.#codes = codes;
    this.#rows = new Uint8Array(size);
    this.#groups = new Uint8Array(dictionary.size);
  }

  add(rows: Rows): void {
    for (let at = 0; at < rows.length; at++) {
      const row = rows[at]!;
      this.#rows[row] = this.#groups[this.#codes[row]!] = 1;
    }
    this.#groups[0] = 0;
  }

  /** The rows that are not in it. It overwrites `rows`. */
  keepOthers(rows: Rows): Rows {
    let count = 0;
    for (let at = 0; at < rows.length; at++) {
      const row = rows[at]!;
      rows[count] = row;
      count += 1 - (this.#rows[row]! | this.#groups[this.#codes[row]!]!);
    }
    return rows.subarray(0, count);
  }
}

/** Rows that count as units: each alone or, from `firstGrouped` on, together with the neighbours of its group. */
export interface Units {
  rows: Rows;
  firstGrouped: number;
  groups: Int32Array;
}

export const eachAlone = (rows: Rows): Units => ({ rows, firstGrouped: rows.length, groups: new Int32Array() });

/** A counting sort by group. */
export function inGroups(rows: Rows, { codes, dictionary }: CodedColumn): Units {
  const next = new Int32Array(dictionary.size + 1);
  for (let at = 0; at < rows.length; at++) next[codes[rows[at]!]! + 1]!++;
  for (let group = 1; group < next.length; group++) next[group]! += next[group - 1]!;
  const firstGrouped = next[1]!;
  const sorted = new Int32Array(rows.length);
  for (let at = 0; at < rows.length; at++) sorted[next[codes[rows[at]!]!]!++] = rows[at]!;
  return { rows: sorted, firstGrouped, groups: codes };
}
