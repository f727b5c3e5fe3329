import { hash } from 'node:crypto';
import type { QueryResult } from 'kysely';
import type { Connection, Submittable } from 'pg';

type Row = Record<string, unknown>;
type Parser = (text: string) => unknown;

/** A statement, and the values for each time that it runs. */
export interface Runs {
  text: string;
  runs: unknown[][];
}

/** The names of each connection's prepared statements. A connection on which one fails is closed. */
const PREPARED = new WeakMap<Connection, Set<string>>();

const toWire = (value: unknown): string | Buffer | null => {
  if (value === null || value === undefined) return null;
  return value instanceof Uint8Array ? Buffer.from(value.buffer, value.byteOffset, value.length) : String(value);
};

/** Runs prepared statements, each any number of times, all in one round trip. pg calls the `handle` methods. */
export class BatchQuery implements Submittable {
  readonly result: Promise<QueryResult<Row>>;
  readonly #statements: Runs[];
  readonly #parserFor: (type: number) => Parser;
  readonly #rows: Row[] = [];
  #columns: { name: string; parse: Parser }[] = [];
  #affected = 0;
  #resolve!: (result: QueryResult<Row>) => void;
  handleError!: (error: Error) => void;

  constructor(statements: Runs[], parserFor: (type: number) => Parser) {
    this.#statements = statements;
    this.#parserFor = parserFor;
    this.result = new Promise((resolve, reject) => {
      this.#resolve = resolve;
      this.handleError = reject;
    });
  }

  submit(connection: Connection): void {
    const prepared = PREPARED.get(connection) ?? new Set();
    PREPARED.set(connection, prepared);
    connection.stream.cork();
    for (const { text, runs } of this.#statements) {
      const name = hash('sha1', text, 'base64url');
      if (!prepared.has(name)) connection.parse({ name, text, types: [] }, true);
      prepared.add(name);
      for (const [index, values] of runs.entries()) {
        connection.bind({ statement: name, values: values.map(toWire) }, true);
        if (index === 0) connection.describe({ type: 'P' }, true);
        connection.execute({}, true);
      }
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
