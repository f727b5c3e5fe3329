import { ByteWriter, type ColumnSource, ParquetWriter, schemaFromColumnData } from 'hyparquet-writer';
import type { Column } from './columns.ts';
import type { PrintedRecord } from './printed-record.ts';

const ROWS_PER_GROUP = 10_000;

/** A date stays ISO 8601 text, since it may be only a year or a month. */
const TYPES = { text: 'STRING', date: 'STRING', number: 'DOUBLE', id: 'INT64', time: 'TIMESTAMP' } as const;

function typed(value: string | number | undefined, type: Column['type']): unknown {
  if (value === undefined) return null;
  return type === 'time' ? new Date(value) : type === 'id' ? BigInt(value) : value;
}

export async function* parquet(records: AsyncIterable<PrintedRecord>, columns: Column[]): AsyncGenerator<Uint8Array> {
  const columnData = (group: PrintedRecord[]): ColumnSource[] =>
    columns.map(({ name, type, cell }) => ({
      name,
      type: TYPES[type],
      data: group.map(cell).map((value) => typed(value, type)),
    }));
  const writer = new ByteWriter();
  const file = new ParquetWriter({ writer, schema: schemaFromColumnData({ columnData: columnData([]) }) });
  // The writer counts file offsets apart from its place in the buffer, so the buffer can be used again.
  const drain = (): Uint8Array => {
    const bytes = writer.getBytes().slice();
    writer.index = 0;
    return bytes;
  };

  const group: PrintedRecord[] = [];
  for await (const record of records) {
    if (group.push(record) < ROWS_PER_GROUP) continue;
    await file.write({ columnData: columnData(group.splice(0)), rowGroupSize: ROWS_PER_GROUP });
    yield drain();
  }
  if (group.length > 0) await file.write({ columnData: columnData(group), rowGroupSize: ROWS_PER_GROUP });
  await file.finish();
  yield drain();
}
