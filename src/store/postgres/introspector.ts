import { type Kysely, PostgresIntrospector, sql, type TableMetadata } from 'kysely';

/** Sees the store's own schema and nothing else of the database. Tables come in the order of their making. */
export class Introspector extends PostgresIntrospector {
  readonly #db: Kysely<unknown>;

  constructor(db: Kysely<unknown>) {
    super(db);
    this.#db = db;
  }

  override async getTables(): Promise<TableMetadata[]> {
    const { rows } = await sql<TableMetadata>`
      select
        coalesce(case when relname like '%~%' then obj_description(c.oid, 'pg_class') end, relname::text) as name,
        current_schema() as schema,
        false as "isView",
        (select json_agg(json_build_object(
            'name', attname, 'dataType', format_type(atttypid, null), 'isNullable', not attnotnull,
            'isAutoIncrementing', attidentity <> '', 'hasDefaultValue', atthasdef) order by attnum)
          from pg_attribute where attrelid = c.oid and attnum > 0 and not attisdropped) as columns
      from pg_class c join pg_namespace n on n.oid = relnamespace
      where nspname = current_schema() and relkind in ('r', 'p')
      order by c.oid`.execute(this.#db);
    return rows;
  }
}
