import type { Kysely } from 'kysely';
import { required } from './columns.ts';

export async function up(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('wrappers')
    .addColumn('site', 'text', required)
    .addColumn('domain', 'text', required)
    .addColumn('template', 'text', required)
    .addColumn('origin', 'text', required)
    .addColumn('updated_at', 'text', required)
    .addColumn('body', 'text', required)
    .addPrimaryKeyConstraint('wrappers_key', ['site', 'domain', 'template', 'origin'])
    .execute();
}
