import { hash } from 'node:crypto';
import type { QueryResult } from 'kysely';
import type { Connection, Submittable } from 'pg';

type Row = Record<string, unknown>;
type Parser = (text: string) => unknown;

const toWire = (value: unknown): string | Buffer | null => {
  if (value === null || value === undefined) return null;
  return value instanceof Uint8Array ? Buffer.from(value.buffer, value.byteOffset, value.length) : String(value);
};

/** Runs a prepared statement once for each list of values, all in one round trip. pg calls the `handle` methods. */
export class BatchQuery implements Submittable {
  readonly name: string;
  readonly text: string;
  readonly result: Promise<QueryResult<Row>>;
  readonly #runs: unknown[][];
  readonly #parserFor: (type: number) => Parser;
  readonly #rows: Row[] = [];
  #columns: { name: string; parse: Parser }[] = [];
  #affected = 0;
  #resolve!: (result: QueryResult<Row>) => void;
  handleError!: (error: Error) => void;

  constructor(text: string, runs: unknown[][], parserFor: (type: number) => Parser) {
    this.name = hash('sha1', text, 'base64url');
    this.text = text;
    this.#runs = runs;
    this.#parserFor = parserFor;
    this.result = new Promise((resolve, reject) => {
      this.#resolve = resolve;
      this.handleError = reject;
    });
  }

  submit(connection: Connection): void {
    const { name, text } = this;
    // pg notes each named statement that the server has accepted.
    const { parsedStatements } = connection as unknown as { parsedStatements: Record<string, string> };
    connection.stream.cork();
    if (!parsedStatements[name]) connection.parse({ name, text, types: [] }, true);
    for (const [index, values] of this.#runs.entries()) {
      connection.bind({ statement: name, values: values.map(toWire) }, true);
      if (index === 0) connection.describe({ type: 'P' }, true);
      connection.execute({}, true);
    }
    connection.sync();
    connection.stream.uncork();
  }

  handleRowDescription({ fields }: { fields: { name: string; dataTypeID: number }[] }): void {
    this.#columns = fields.map(({ name, dataTypeID }) => ({ name, parse: this.#parserFor(dataTypeID) }));
  }

  handleDataRow({ fields }: { fields: (string | null)[] }): void {
    const row: Row = {};
    for (const [index, { name, parse }] of this.#columns.entries()) {
      row[name] = fields[index] === null ? null : parse(fields[index]!);
    }
    this.#rows.push(row);
  }

  handleCommandComplete({ text }: { text: string }): void {
    this.#affected += Number(/\d+$/.exec(text) ?? 0);
  }

  handleReadyForQuery(): void {
    this.#resolve({ rows: this.#rows, numAffectedRows: BigInt(this.#affected) });
  }
}
