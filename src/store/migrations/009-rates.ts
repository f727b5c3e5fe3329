import type { Kysely } from 'kysely';

export async function up(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('rates')
    .addColumn('day', 'text', (column) => column.primaryKey())
    .addColumn('rates', 'text', (column) => column.notNull())
    .execute();
}
