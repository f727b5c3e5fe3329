import type { ColumnDefinitionBuilder, Kysely } from 'kysely';
import { required } from './columns.ts';

const key = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.primaryKey();

export async function up(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('crawl_orders')
    .addColumn('site', 'text', required)
    .addColumn('key', 'text', required)
    .addColumn('ticket', 'text')
    .addColumn('request', 'text', required)
    .addPrimaryKeyConstraint('crawl_orders_key', ['site', 'key'])
    .execute();
  await db.schema
    .createTable('hosts')
    .addColumn('name', 'text', key)
    .addColumn('ended_at', 'bigint', required)
    .addColumn('free_at', 'bigint', required)
    .execute();
  await db.schema
    .createTable('bundles')
    .addColumn('id', 'text', key)
    .addColumn('domains', 'text', required)
    .addColumn('files', 'text', required)
    .addColumn('sent_at', 'text', required)
    .execute();
  await db.schema.createTable('routed_languages').addColumn('language', 'text', key).execute();
}
