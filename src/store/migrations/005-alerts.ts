import type { Kysely } from 'kysely';
import { required } from './columns.ts';

export async function up(db: Kysely<unknown>): Promise<void> {
  const { schema } = db;
  await schema
    .createTable('searches')
    .addColumn('id', 'integer', (id) => id.autoIncrement().primaryKey())
    .addColumn('name', 'text', required)
    .addColumn('domain', 'text', required)
    .addColumn('query', 'text', required)
    .addColumn('language', 'text', required)
    .addColumn('currency', 'text', required)
    .addColumn('feed', 'text', (column) => column.notNull().unique())
    .addColumn('webhook', 'text')
    .addColumn('secret', 'text', required)
    .addColumn('may_be_private', 'integer', required)
    .addColumn('created_at', 'text', required)
    .addColumn('revision', 'integer', required)
    .addColumn('problem', 'text')
    .addColumn('send_after', 'text')
    .execute();
  await schema
    .createTable('search_matches')
    .addColumn('listing', 'integer', required)
    .addColumn('search', 'integer', required)
    .addColumn('change', 'integer', required)
    .addPrimaryKeyConstraint('search_matches_key', ['listing', 'search'])
    .execute();
  await schema
    .createTable('alerts')
    .addColumn('id', 'integer', (id) => id.autoIncrement().primaryKey())
    .addColumn('key', 'text', (column) => column.notNull().unique())
    .addColumn('search', 'integer', required)
    .addColumn('at', 'text', required)
    .addColumn('body', 'text', required)
    .addColumn('delivery', 'text')
    .addColumn('attempts', 'integer', required)
    .addColumn('due_at', 'text')
    .addColumn('error', 'text')
    .execute();
  await schema.createIndex('alerts_search').on('alerts').columns(['search', 'id']).execute();
  await schema.createIndex('alerts_delivery').on('alerts').columns(['search', 'delivery', 'due_at']).execute();
}
