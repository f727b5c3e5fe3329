/** Statements that run for every page are built and prepared once, which costs more than running them. */
import type { Compilable, CompiledQuery, QueryResult } from 'kysely';
import { Batch } from './engine.ts';
import type { Database } from './tables.ts';

/** Stands for one of a row's values while a statement is built. */
class Slot {
  readonly name: string;

  constructor(name: string) {
    this.name = name;
  }
}

const SLOTS = new Proxy({}, { get: (_, name) => new Slot(String(name)) });

function binderOf<Row>(parameters: readonly unknown[]): (row: Row) => unknown[] {
  // An array is read far faster by a number than by its spelling.
  const keys = parameters.map((value) => {
    if (!(value instanceof Slot)) return undefined;
    return (/^\d+$/.test(value.name) ? Number(value.name) : value.name) as keyof Row;
  });
  return (row) => keys.map((key, at) => (key === undefined ? parameters[at] : row[key]));
}

/** Runs once for each row, in one call to the database. The results come in the rows' order. */
export type Statement<Row, Result> = (db: Database, rows: readonly Row[]) => Promise<QueryResult<Result>>;

export interface StatementOptions {
  /** The table, if readers follow it in the order of commits. The statement may wait for the commit, and returns nothing. */
  log?: string;
}

/** `build` is called once for each database, with stand-ins: it may pass a row's values on, but not look at them. */
export function statement<Row>({
  log,
}: StatementOptions = {}): <Result>(build: (db: Database, row: Row) => Compilable<Result>) => Statement<Row, Result> {
  return <Result>(build: (db: Database, row: Row) => Compilable<Result>) => {
    const byDialect = new Map<unknown, { compiled: CompiledQuery<Result>; bind: (row: Row) => unknown[] }>();
    return async (db, rows) => {
      if (rows.length === 0) return { rows: [] };
      const dialect = db.getExecutor().adapter.constructor;
      if (!byDialect.has(dialect)) {
        const compiled = build(db, SLOTS as Row).compile();
        byDialect.set(dialect, { compiled, bind: binderOf(compiled.parameters) });
      }
      const { compiled, bind } = byDialect.get(dialect)!;
      return db.executeQuery({ ...compiled, parameters: [new Batch(rows.map(bind), log)] });
    };
  };
}

/** These values of a row, as an insert or update takes them. */
export function pick<Row, Name extends keyof Row>(row: Row, ...names: Name[]): Pick<Row, Name> {
  const picked = {} as Pick<Row, Name>;
  for (const name of names) picked[name] = row[name];
  return picked;
}
