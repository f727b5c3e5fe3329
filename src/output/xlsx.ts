import { Zip, ZipDeflate } from 'fflate';
import type { Column } from './columns.ts';
import { OutputError } from './formats.ts';
import type { PrintedRecord } from './printed-record.ts';
import { rowXml, SHEET_END, sheetPath, sheetStart, workbookParts } from './xlsx-parts.ts';

/** Excel's limit, with the header. */
const SHEET_ROWS = 1_048_576;
/** A zip file counts bytes in 32 bits, and a character takes up to three. */
const [SHEET_CHARACTERS, FILE_BYTES] = [1.4e9, 4.2e9];
const CHUNK_CHARACTERS = 2 ** 16;

/** Records that one sheet cannot hold go on in the next. */
export async function* xlsx(
  records: AsyncIterable<PrintedRecord>,
  columns: Column[],
  sheetRows = SHEET_ROWS,
): AsyncGenerator<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let bytes = 0;
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    bytes += chunk.length;
    chunks.push(chunk);
  });
  const begin = (path: string): ZipDeflate => {
    const part = new ZipDeflate(path, { level: 1 });
    zip.add(part);
    return part;
  };

  let sheets = 1;
  let sheet = begin(sheetPath(sheets));
  let [waiting, rows, written] = [sheetStart(columns), 1, 0];
  for await (const record of records) {
    if (rows === sheetRows || written > SHEET_CHARACTERS) {
      sheet.push(Buffer.from(waiting + SHEET_END), true);
      sheet = begin(sheetPath(++sheets));
      [waiting, rows, written] = [sheetStart(columns), 1, 0];
    }
    waiting += rowXml(record, columns, ++rows);
    if (waiting.length < CHUNK_CHARACTERS) continue;
    sheet.push(Buffer.from(waiting));
    [waiting, written] = ['', written + waiting.length];
    if (bytes > FILE_BYTES) throw new OutputError('An xlsx file holds 4 GB at most. Use csv or parquet.');
    yield* chunks.splice(0);
  }
  sheet.push(Buffer.from(waiting + SHEET_END), true);
  for (const [path, xml] of Object.entries(workbookParts(sheets))) begin(path).push(Buffer.from(xml), true);
  zip.end();
  yield* chunks;
}
