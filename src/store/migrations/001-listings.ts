import type { Kysely } from 'kysely';

export async function up(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('listings')
    .addColumn('id', 'integer', (id) => id.autoIncrement().primaryKey())
    .addColumn('identity', 'text', (column) => column.notNull())
    .addColumn('domain', 'text', (column) => column.notNull())
    .addColumn('url', 'text')
    .addColumn('site', 'text')
    .addColumn('country', 'text')
    .addColumn('language', 'text', (column) => column.notNull())
    .addColumn('first_seen', 'text', (column) => column.notNull())
    .addColumn('last_seen', 'text', (column) => column.notNull())
    .addColumn('gone_at', 'text')
    .addColumn('group_id', 'integer')
    .addColumn('fields', 'text', (column) => column.notNull())
    .addColumn('sightings', 'text', (column) => column.notNull())
    .addUniqueConstraint('listings_identity', ['identity', 'domain'])
    .execute();
  await db.schema.createIndex('listings_domain').on('listings').columns(['domain', 'id']).execute();
  await db.schema
    .createTable('domains')
    .addColumn('name', 'text', (column) => column.primaryKey())
    .addColumn('parent', 'text')
    .addColumn('folder', 'text')
    .addColumn('fingerprint', 'text')
    .addColumn('revision', 'integer', (column) => column.notNull().defaultTo(0))
    .execute();
}
