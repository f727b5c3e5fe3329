import type { Kysely } from 'kysely';
import { required } from './columns.ts';

export async function up(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('profiles')
    .addColumn('name', 'text', (column) => column.primaryKey())
    .addColumn('settings', 'text', required)
    .execute();
  await db.schema
    .createTable('stereotypes')
    .addColumn('domain', 'text', required)
    .addColumn('id', 'text', required)
    .addColumn('definition', 'text', required)
    .addPrimaryKeyConstraint('stereotypes_key', ['domain', 'id'])
    .execute();
  await db.schema
    .createTable('interests')
    .addColumn('profile', 'text', required)
    .addColumn('domain', 'text', required)
    .addColumn('stereotype', 'text', required)
    .addColumn('preferences', 'text', required)
    .addPrimaryKeyConstraint('interests_key', ['domain', 'profile', 'stereotype'])
    .execute();
}
