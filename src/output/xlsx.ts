import writeExcelFile, { type Cell } from 'write-excel-file/node';
import type { Column } from './columns.ts';
import { OutputError } from './formats.ts';
import type { PrintedRecord } from './printed-record.ts';

/** A workbook is built in memory, at some 7 KB a row. Excel's own limit is ten times this. */
const MAX_ROWS = 100_000;
const MAX_CELL_LENGTH = 32_767;

function cellOf(value: string | number | undefined, type: Column['type']): Cell {
  if (typeof value !== 'string') return value ?? null;
  if (type === 'time') return { value: new Date(value), format: 'yyyy-mm-dd hh:mm' };
  // Excel has no dates before 1900, and none without a day.
  if (type === 'date' && /^(19|2\d)\d\d-\d\d-\d\d$/.test(value))
    return { value: new Date(value), format: 'yyyy-mm-dd' };
  return value.slice(0, MAX_CELL_LENGTH);
}

export async function* xlsx(records: AsyncIterable<PrintedRecord>, columns: Column[]): AsyncGenerator<Buffer> {
  const rows: Cell[][] = [columns.map(({ name }) => ({ value: name, fontWeight: 'bold' }))];
  for await (const record of records) {
    if (rows.length > MAX_ROWS) throw new OutputError(`xlsx takes ${MAX_ROWS} records at most. Use csv or parquet.`);
    rows.push(columns.map(({ cell, type }) => cellOf(cell(record), type)));
  }
  const widths = columns.map(({ name, type }) => ({ width: Math.max(name.length + 2, type === 'number' ? 10 : 18) }));
  yield await writeExcelFile(rows, { sheet: 'records', stickyRowsCount: 1, columns: widths }).toBuffer();
}
