import { stringify } from 'csv-stringify/sync';
import type { Column } from './columns.ts';
import type { PrintedRecord } from './printed-record.ts';

const ROWS_PER_CHUNK = 200;

/**
 * A sign that begins a formula, where a cell may begin. A spreadsheet that splits at semicolons or tabs, as Excel does
 * in much of Europe, does not heed the quotes around a cell and so also begins one after those, and after a line break.
 */
const FORMULA_START = /(^\s*|[;\t\r\n]"*)([=+\-@＝＋－＠])/g;

/** Text that a spreadsheet would run as a formula gets an apostrophe before it. A negative number stays a number. */
export async function* csv(
  records: AsyncIterable<PrintedRecord>,
  columns: Column[],
  bom: boolean,
): AsyncGenerator<string> {
  const options = {
    record_delimiter: 'windows',
    quoted_match: /[\r\n;\t]/,
    cast: { string: (text: string) => text.replace(FORMULA_START, "$1'$2") },
  } as const;
  yield stringify([columns.map(({ name }) => name)], { ...options, bom });
  const rows = [];
  for await (const record of records) {
    rows.push(columns.map(({ cell }) => cell(record)));
    if (rows.length === ROWS_PER_CHUNK) yield stringify(rows.splice(0), options);
  }
  yield stringify(rows, options);
}
