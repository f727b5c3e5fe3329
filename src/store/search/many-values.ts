import type { Attribute } from '../../ontology/types.ts';
import { columnName, LAYOUTS, type Part, type SearchRow } from '../search-columns.ts';
import { type Bits, emptyBits, withRoom } from './bits.ts';
import { CodedColumn, type Column, type Form, NumberColumn } from './columns.ts';

/** The values of a many-valued attribute, as columns of items. Those of one row lie together. */
export class ManyValues {
  /** By row. */
  starts = new Int32Array();
  counts = new Int32Array();
  /** By item: its row, or -1 once it is replaced. */
  #owners = new Int32Array();
  #size = 0;
  readonly #columns: { name: string; part: Part; form: Form; column: Column }[];

  constructor(attribute: Attribute) {
    this.#columns = LAYOUTS[attribute.type].columns.flatMap(({ part, type }) => {
      const name = columnName(attribute, part);
      const coded = { name, part, form: 'codes', column: new CodedColumn() } as const;
      return type === 'text' ? [coded] : [coded, { name, part, form: 'numbers', column: new NumberColumn() } as const];
    });
  }

  /** The number of items. */
  get size(): number {
    return this.#size;
  }

  column(part: Part, form: Form): Column {
    return this.#columns.find((one) => one.part === part && (form === 'presence' || one.form === form))!.column;
  }

  reserve(size: number): void {
    this.starts = withRoom(this.starts, size);
    this.counts = withRoom(this.counts, size);
  }

  set(row: number, items: SearchRow[]): void {
    let item = this.starts[row]!;
    for (let old = 0; old < this.counts[row]!; old++) this.#owners[item + old] = -1;
    if (items.length > this.counts[row]!) {
      item = this.starts[row] = this.#size;
      this.#size += items.length;
      if (this.#size > this.#owners.length) {
        this.#owners = withRoom(this.#owners, this.#size);
        for (const { column } of this.#columns) column.reserve(this.#owners.length);
      }
    }
    this.counts[row] = items.length;
    for (const cells of items) {
      for (const { name, column } of this.#columns) column.set(item, cells[name]!);
      this.#owners[item++] = row;
    }
  }

  /** The rows, below `size`, that have any of these items. */
  ownersOf(items: Bits, size: number): Bits {
    const [owners, end, rows] = [this.#owners, this.#size, emptyBits(size)];
    for (let word = 0; word < items.length; word++) {
      for (let rest = items[word]!; rest !== 0; rest &= rest - 1) {
        const item = word * 32 + 31 - Math.clz32(rest & -rest);
        const row = item < end ? owners[item]! : -1;
        if (row >= 0 && row < size) rows[row >>> 5]! |= 1 << row;
      }
    }
    return rows;
  }
}
