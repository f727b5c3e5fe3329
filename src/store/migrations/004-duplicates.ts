import { type Kysely, SqliteAdapter, sql } from 'kysely';
import { required } from './columns.ts';

export async function up(db: Kysely<unknown>): Promise<void> {
  const clustered = sql.raw(db.getExecutor().adapter instanceof SqliteAdapter ? 'without rowid' : '');
  const { schema } = db;
  await schema
    .createIndex('listings_group')
    .on('listings')
    .column('group_id')
    .where('group_id', 'is not', null)
    .execute();
  await schema
    .createTable('revisions')
    .addColumn('id', 'integer', (id) => id.autoIncrement().primaryKey())
    .addColumn('listing', 'integer', (column) => column.notNull().unique())
    .execute();
  await schema
    .createTable('groupings')
    .addColumn('family', 'text', (column) => column.primaryKey())
    .addColumn('revision', 'integer', required)
    .addColumn('fingerprint', 'text', required)
    .addColumn('rates', 'text', required)
    .execute();
  await schema.createTable('grouping_off').addColumn('since', 'text', required).execute();
  await schema
    .createTable('duplicate_keys')
    .addColumn('key', 'integer', required)
    .addColumn('listing', 'integer', required)
    .addColumn('source', 'integer', required)
    .addColumn('marks', 'integer', required)
    .addColumn('low', 'double precision')
    .addColumn('high', 'double precision')
    .addPrimaryKeyConstraint('duplicate_keys_key', ['key', 'listing'])
    .modifyEnd(clustered)
    .execute();
  await schema.createIndex('duplicate_keys_listing').on('duplicate_keys').column('listing').execute();
  await schema
    .createTable('duplicate_links')
    .addColumn('a', 'integer', required)
    .addColumn('b', 'integer', required)
    .addPrimaryKeyConstraint('duplicate_links_key', ['a', 'b'])
    .modifyEnd(clustered)
    .execute();
  await schema
    .createTable('separations')
    .addColumn('a', 'integer', required)
    .addColumn('b', 'integer', required)
    .addPrimaryKeyConstraint('separations_key', ['a', 'b'])
    .modifyEnd(clustered)
    .execute();
}
