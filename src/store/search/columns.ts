/** The forms in which a column of a search table is held in memory, each with the test that it is fast at. */
import { crc32 } from 'node:zlib';
import type { Comparison } from '../../query/syntax.ts';
import type { Cell } from '../search-columns.ts';
import { type Bits, emptyBits, hasBit, merge, rowsOf, setBit, withRoom } from './bits.ts';
import { Dictionary } from './dictionary.ts';
import { Ranking } from './ranking.ts';
import { WordIndex } from './word-index.ts';

/** As it stands, it knows only which cells are not null. */
export class Column {
  known: Bits = new Int32Array();

  /** How many values it holds on to, replaced ones too. */
  get held(): number {
    return 0;
  }

  reserve(size: number): void {
    this.known = withRoom(this.known, Math.ceil(size / 32));
  }

  set(row: number, cell: Cell): void {
    setBit(this.known, row, cell !== null);
  }
}

export class NumberColumn extends Column {
  /** NaN for null. */
  values = new Float64Array();

  override reserve(size: number): void {
    super.reserve(size);
    const { length } = this.values;
    this.values = withRoom(this.values, size).fill(Number.NaN, length);
  }

  override set(row: number, cell: Cell): void {
    super.set(row, cell);
    this.values[row] = (cell as number | null) ?? Number.NaN;
  }

  compare(operator: Comparison, bound: number, size: number): Bits {
    const { values } = this;
    const bits = emptyBits(size);
    const sign = operator.startsWith('<') ? 1 : -1;
    const [limit, orEqual] = [sign * bound, operator.length - 1];
    for (let word = 0, row = 0; word < bits.length; word++) {
      let passing = 0;
      // No branch, since the processor could not guess it.
      for (let bit = 0; bit < 32; bit++) {
        const value = sign * values[row++]!;
        passing |= (+(value < limit) | (+(value === limit) & orEqual)) << bit;
      }
      bits[word] = passing;
    }
    return bits;
  }
}

export class CodedColumn extends Column {
  readonly dictionary = new Dictionary();
  readonly ranking = new Ranking(this.dictionary);
  codes = new Int32Array();

  override get held(): number {
    return this.dictionary.size;
  }

  override reserve(size: number): void {
    super.reserve(size);
    this.codes = withRoom(this.codes, size);
  }

  override set(row: number, cell: Cell): void {
    super.set(row, cell);
    this.codes[row] = cell === null ? 0 : this.dictionary.add(String(cell));
  }

  withCodes(wanted: number[], size: number): Bits {
    const { codes } = this;
    const bits = emptyBits(size);
    if (!wanted.some(Boolean)) return bits;
    const isWanted = new Uint8Array(this.dictionary.size);
    for (const code of wanted) isWanted[code] = code === 0 ? 0 : 1;
    for (let word = 0, row = 0; word < bits.length; word++) {
      let passing = 0;
      for (let bit = 0; bit < 32; bit += 4, row += 4) {
        const low = isWanted[codes[row]!]! | (isWanted[codes[row + 1]!]! << 1);
        const high = isWanted[codes[row + 2]!]! | (isWanted[codes[row + 3]!]! << 1);
        passing |= (low | (high << 2)) << bit;
      }
      bits[word] = passing;
    }
    return bits;
  }
}

export class WordColumn extends Column {
  readonly #index = new WordIndex();
  /** Each row's number in the index, and the row that each number was made for. */
  #entries = new Int32Array();
  #rows = new Int32Array();
  /** A listing that is seen again mostly has the text that it had, which then is not indexed again. */
  #checksums = new Int32Array();

  override get held(): number {
    return this.#index.size;
  }

  override reserve(size: number): void {
    super.reserve(size);
    this.#entries = withRoom(this.#entries, size);
    this.#checksums = withRoom(this.#checksums, size);
  }

  override set(row: number, cell: Cell): void {
    if (typeof cell === 'string') {
      const checksum = crc32(cell) | 0;
      if (!hasBit(this.known, row) || checksum !== this.#checksums[row]) {
        const entry = this.#index.add(cell);
        this.#entries[row] = entry;
        this.#rows = withRoom(this.#rows, entry + 1);
        this.#rows[entry] = row;
      }
      this.#checksums[row] = checksum;
    }
    super.set(row, cell);
  }

  containing(text: string, size: number): Bits {
    const [found, entries, rows, bits] = [rowsOf(this.#index.search(text)), this.#entries, this.#rows, emptyBits(size)];
    for (let at = 0; at < found.length; at++) {
      const row = rows[found[at]!]!;
      if (row < size && entries[row] === found[at]) bits[row >>> 5]! |= 1 << row;
    }
    return merge(bits, 'and', this.known);
  }
}

export const FORMS = { presence: Column, numbers: NumberColumn, codes: CodedColumn, words: WordColumn };
export type Form = keyof typeof FORMS;
export type ColumnIn<Held extends Form> = InstanceType<(typeof FORMS)[Held]>;
