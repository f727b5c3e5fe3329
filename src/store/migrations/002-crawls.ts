import type { ColumnDefinitionBuilder, Kysely } from 'kysely';

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();

export async function up(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('sites')
    .addColumn('name', 'text', required)
    .addColumn('domain', 'text', required)
    .addColumn('url', 'text', required)
    .addColumn('fit', 'integer', required)
    .addColumn('fit_page', 'text')
    .addColumn('language', 'text')
    .addColumn('found_by', 'text', required)
    .addColumn('checked_at', 'text', required)
    .addPrimaryKeyConstraint('sites_key', ['name', 'domain'])
    .execute();
}
