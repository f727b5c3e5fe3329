import { type Kysely, SqliteAdapter, sql } from 'kysely';
import { required } from './columns.ts';

export async function up(db: Kysely<unknown>): Promise<void> {
  const clustered = sql.raw(db.getExecutor().adapter instanceof SqliteAdapter ? 'without rowid' : '');
  await db.schema
    .alterTable('listings')
    .addColumn('dataset', 'text', (column) => column.notNull().defaultTo('files'))
    .execute();
  await db.schema.alterTable('listings').addColumn('notes', 'text').execute();
  await db.schema.alterTable('crawls').addColumn('setup', 'text').execute();
  await db.schema.createIndex('listings_dataset').on('listings').columns(['dataset', 'domain', 'gone_at']).execute();
  await db.schema
    .createTable('changes')
    .addColumn('id', 'integer', (id) => id.autoIncrement().primaryKey())
    .addColumn('listing', 'integer', required)
    .addColumn('at', 'text', required)
    .addColumn('kind', 'text', required)
    .addColumn('field', 'text')
    .addColumn('old_value', 'text')
    .addColumn('new_value', 'text')
    .addColumn('old_seen_at', 'text')
    .addColumn('reason', 'text')
    .addColumn('late', 'integer', required)
    .execute();
  await db.schema.createIndex('changes_listing').on('changes').column('listing').execute();
  await db.schema
    .createTable('likenesses')
    .addColumn('key', 'bigint', required)
    .addColumn('listing', 'integer', required)
    .addPrimaryKeyConstraint('likenesses_key', ['key', 'listing'])
    .modifyEnd(clustered)
    .execute();
  await db.schema
    .createTable('finds')
    .addColumn('crawl', 'integer', required)
    .addColumn('listing', 'integer', required)
    .addColumn('found_at', 'text', required)
    .addColumn('listed', 'integer', required)
    .addColumn('misses', 'integer', required)
    .addColumn('dead', 'integer', required)
    .addPrimaryKeyConstraint('finds_key', ['crawl', 'listing'])
    .modifyEnd(clustered)
    .execute();
}
