import { stringify } from 'csv-stringify/sync';
import type { Column } from './columns.ts';
import type { PrintedRecord } from './printed-record.ts';

const ROWS_PER_CHUNK = 200;

/** Text that a spreadsheet would run as a formula gets an apostrophe before it. A negative number stays a number. */
export async function* csv(
  records: AsyncIterable<PrintedRecord>,
  columns: Column[],
  bom: boolean,
): AsyncGenerator<string> {
  const options = {
    record_delimiter: 'windows',
    quoted_match: /[\r\n;\t]/,
    escape_formulas: true,
    cast: { number: (value: number) => ({ value: String(value), escape_formulas: false }) },
  } as const;
  yield stringify([columns.map(({ name }) => name)], { ...options, bom });
  const rows = [];
  for await (const record of records) {
    rows.push(columns.map(({ cell }) => cell(record)));
    if (rows.length === ROWS_PER_CHUNK) yield stringify(rows.splice(0), options);
  }
  yield stringify(rows, options);
}
