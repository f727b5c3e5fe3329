export const FORMATS = ['table', 'jsonl', 'json', 'csv', 'xlsx', 'parquet'] as const;
export type Format = (typeof FORMATS)[number];

/** Records cannot be written as asked. */
export class OutputError extends Error {
  override readonly name = 'OutputError';
}

export function formatOfFile(path: string): Format | undefined {
  const extension = /\.(\w+)$/.exec(path)?.[1]?.toLowerCase();
  return extension === 'ndjson' ? 'jsonl' : FORMATS.find((format) => format === extension);
}
