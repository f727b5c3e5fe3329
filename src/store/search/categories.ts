import type { Place } from '../../extract/types.ts';
import type { Attribute } from '../../ontology/types.ts';
import { foldName, isOrdered } from '../../query/comparable.ts';
import { readListings } from '../find-listings.ts';
import type { ColumnRef } from '../query-plan.ts';
import { LAYOUTS, valuesOf } from '../search-columns.ts';
import { arrange } from './arrange.ts';
import type { CodedColumn } from './columns.ts';
import type { Dictionary } from './dictionary.ts';
import type { Units } from './groups.ts';
import type { ManyValues } from './many-values.ts';
import type { Scan } from './scan.ts';

/** By code: how many units have the value, and a row that does. */
export interface Tally {
  counts: Float64Array;
  examples: Int32Array;
}

const SPELLINGS = new WeakMap<Dictionary, Map<number, string>>();

/** The values by which an attribute divides listings. A place is its city, and a term also stands for broader ones. */
export class Categories {
  readonly #scan: Scan;
  readonly #ref: ColumnRef;
  readonly #column: CodedColumn;
  readonly #many: ManyValues | undefined;
  /** The ids of the domain's terms, by code. */
  readonly #terms = new Map<number, string>();
  readonly #parents = new Map<number, number>();

  static async of(scan: Scan, attribute: Attribute): Promise<Categories> {
    const ref: ColumnRef = { attribute, part: attribute.type === 'place' ? 'city' : 'value' };
    const column = await scan.column(ref, 'codes');
    return new Categories(scan, ref, column, attribute.many ? await scan.many(attribute) : undefined);
  }

  private constructor(scan: Scan, ref: ColumnRef, column: CodedColumn, many?: ManyValues) {
    this.#scan = scan;
    this.#ref = ref;
    this.#column = column;
    this.#many = many;
    const { terms, within } = ref.attribute;
    const codeOf = (id: string): number => column.dictionary.add(foldName(id));
    for (const { id } of terms) this.#terms.set(codeOf(id), id);
    // Under `within`, a parent is a term of another attribute.
    for (const { id, parent } of within ? [] : terms) {
      if (parent && this.#terms.has(codeOf(parent))) this.#parents.set(codeOf(id), codeOf(parent));
    }
  }

  get dictionary(): Dictionary {
    return this.#column.dictionary;
  }

  /** Counts a unit once for each value that any of its rows has. `visit` is told of each such value. */
  tally({ rows, firstGrouped, groups }: Units, visit?: (code: number, row: number) => void): Tally {
    const { codes, dictionary } = this.#column;
    const [counts, examples] = [new Float64Array(dictionary.size), new Int32Array(dictionary.size)];
    const lastUnits = new Int32Array(dictionary.size);
    const parents = new Int32Array(dictionary.size);
    for (const [code, parent] of this.#parents) parents[code] = parent;
    const [starts, lengths] = [this.#many?.starts, this.#many?.counts];
    for (let at = 0, unit = 0; at < rows.length; at++) {
      const row = rows[at]!;
      if (at <= firstGrouped || groups[row] !== groups[rows[at - 1]!]) unit++;
      let item = starts ? starts[row]! : row;
      for (const end = item + (lengths ? lengths[row]! : 1); item < end; item++) {
        for (let code = codes[item]!; code !== 0 && lastUnits[code] !== unit; code = parents[code]!) {
          lastUnits[code] = unit;
          if (counts[code]!++ === 0) examples[code] = row;
          visit?.(code, row);
        }
      }
    }
    return { counts, examples };
  }

  /** Of these codes or else of all, those with the highest counts. */
  commonest({ counts }: Tally, limit: number, among?: Iterable<number>): number[] {
    const occurring: number[] = [];
    for (const code of among ?? counts.keys()) if (counts[code]! > 0) occurring.push(code);
    const codes = Int32Array.from(occurring);
    // Codes count up as values are met, which settles ties the same way each time.
    const met = new Float64Array(counts.length);
    for (const code of codes) met[code] = code;
    arrange(codes, [{ values: counts, descending: true }, { values: met }], 0, limit);
    return [...codes.subarray(0, limit)];
  }

  /** The values as people read them. Columns hold only folded text, so a spelling comes from a listing that has it. */
  async spell(codes: number[], { examples }: Tally): Promise<(string | number)[]> {
    const { attribute, part } = this.#ref;
    const { dictionary } = this;
    if (isOrdered(attribute)) return codes.map((code) => Number(dictionary.text(code)));
    const spellings = SPELLINGS.get(dictionary) ?? new Map<number, string>();
    SPELLINGS.set(dictionary, spellings);
    const known = (code: number): string | undefined => this.#terms.get(code) ?? spellings.get(code);
    const { store, table, query } = this.#scan;
    const ids = codes.filter((code) => known(code) === undefined).map((code) => table.ids[examples[code]!]!);
    const { columns, cells } = LAYOUTS[attribute.type];
    const index = columns.findIndex((column) => column.part === part);
    for (const listing of await readListings(store, [...new Set(ids)])) {
      const place = listing.fields.place as Place | undefined;
      for (const value of valuesOf(listing, attribute)) {
        const code = dictionary.find(String(cells(value, attribute, query.ontology, place)[index]));
        if (!spellings.has(code)) spellings.set(code, String((part === 'city' && place?.city) || value));
      }
    }
    return codes.map((code) => known(code) ?? dictionary.text(code));
  }
}
