import { type Kysely, SqliteAdapter, sql } from 'kysely';
import { required } from './columns.ts';

export async function up(db: Kysely<unknown>): Promise<void> {
  const sqlite = db.getExecutor().adapter instanceof SqliteAdapter;
  // In SQLite this keeps the rows in their key's own index.
  const clustered = sql.raw(sqlite ? 'without rowid' : '');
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
  await db.schema
    .createTable('crawls')
    .addColumn('id', 'integer', (id) => id.autoIncrement().primaryKey())
    .addColumn('key', 'text', (column) => column.notNull().unique())
    .addColumn('batch', 'text', required)
    .addColumn('runner', 'text', required)
    .addColumn('site', 'text', required)
    .addColumn('state', 'text', required)
    .addColumn('updated_at', 'text', required)
    .addColumn('progress', 'text', required)
    .execute();
  await db.schema
    .createTable('frontier')
    .addColumn('crawl', 'integer', required)
    .addColumn('key', 'bigint', required)
    .addColumn('state', 'integer', required)
    .addColumn('queue', 'integer', required)
    .addColumn('rank', 'integer', required)
    .addColumn('url', 'text', required)
    .addColumn('trail', 'text', required)
    .addPrimaryKeyConstraint('frontier_key', ['crawl', 'key'])
    .modifyEnd(clustered)
    .execute();
  await db.schema
    .createIndex('frontier_waiting')
    .on('frontier')
    .columns(['crawl', 'queue', 'rank', 'key'])
    .where(sql.ref('state'), '=', 0)
    .execute();
  await db.schema
    .createTable('crawl_marks')
    .addColumn('crawl', 'integer', required)
    .addColumn('key', 'bigint', required)
    .addPrimaryKeyConstraint('crawl_marks_key', ['crawl', 'key'])
    .modifyEnd(clustered)
    .execute();
  await db.schema
    .createTable('link_queues')
    .addColumn('crawl', 'integer', required)
    .addColumn('number', 'integer', required)
    .addColumn('role', 'text', required)
    .addColumn('family', 'text', required)
    .addColumn('kind', 'text', required)
    .addColumn('tries', 'double precision', required)
    .addColumn('paid', 'double precision', required)
    .addColumn('held', 'double precision', required)
    .addColumn('misses', 'integer', required)
    .addPrimaryKeyConstraint('link_queues_key', ['crawl', 'number'])
    .modifyEnd(clustered)
    .execute();
  await db.schema
    .createTable('pages')
    .addColumn('site', 'text', required)
    .addColumn('key', 'bigint', required)
    .addColumn('part', 'integer', required)
    .addColumn('digest', 'text', required)
    .addColumn('source', 'text', required)
    .addColumn('url', 'text')
    .addColumn('card_url', 'text')
    .addColumn('domain', 'text', required)
    .addColumn('kind', 'text', required)
    .addColumn('edition', 'text', required)
    .addColumn('listings', 'text', required)
    .addColumn('charset', 'text')
    .addColumn('encoding', 'text', required)
    .addColumn('etag', 'text')
    .addColumn('last_modified', 'text')
    .addColumn('robots_tag', 'text')
    .addColumn('fetched_at', 'text')
    .addColumn('seen_at', 'text', required)
    .addColumn('body', 'blob', required)
    .addPrimaryKeyConstraint('pages_key', ['site', 'key', 'part'])
    .execute();
  await db.schema.createIndex('pages_digest').on('pages').column('digest').execute();
  await db.schema.createIndex('pages_edition').on('pages').columns(['site', 'domain', 'edition']).execute();
}
