import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import type { CrawlOrdersTable } from './cluster-tables.ts';
import { pick, statement } from './statement.ts';
import type { Database } from './tables.ts';

export type OrderName = Pick<CrawlOrdersTable, 'site' | 'key'>;
export type DueOrder = CrawlOrdersTable & { ticket: string };

/** An order that is still due keeps its ticket, so asking twice makes one pass. */
const putOrder = statement<DueOrder>()((db, row) =>
  db
    .insertInto('crawl_orders')
    .values(pick(row, 'site', 'key', 'ticket', 'request'))
    .onConflict((conflict) =>
      conflict
        .columns(['site', 'key'])
        .doUpdateSet({ request: row.request, ticket: sql`coalesce(crawl_orders.ticket, excluded.ticket)` }),
    ),
);

export async function placeOrders(db: Database, orders: Omit<CrawlOrdersTable, 'ticket'>[]): Promise<void> {
  const ticket = randomUUID();
  await putOrder(
    db,
    orders.map((order) => ({ ...order, ticket })),
  );
}

/** Tells whether the order is still on record. */
export async function repeatOrder(db: Database, { site, key }: OrderName): Promise<boolean> {
  const { numUpdatedRows } = await db
    .updateTable('crawl_orders')
    .set({ ticket: sql`coalesce(ticket, ${randomUUID()})` })
    .where((row) => row.and({ site, key }))
    .executeTakeFirstOrThrow();
  return numUpdatedRows > 0n;
}

export function dueOrders(db: Database, site: string): Promise<DueOrder[]> {
  const due = db.selectFrom('crawl_orders').selectAll().where('site', '=', site).where('ticket', 'is not', null);
  return due.orderBy('key').$castTo<DueOrder>().execute();
}

export async function sitesWithDueOrders(db: Database): Promise<string[]> {
  const due = db.selectFrom('crawl_orders').select('site').distinct().where('ticket', 'is not', null);
  return (await due.orderBy('site').execute()).map(({ site }) => site);
}

export async function closeOrder(db: Database, { site, key, ticket }: DueOrder): Promise<void> {
  await db
    .updateTable('crawl_orders')
    .set({ ticket: null })
    .where((row) => row.and({ site, key, ticket }))
    .execute();
}

/** Closes an order that must not stay on record. */
export async function forgetOrder(db: Database, { site, key, ticket }: DueOrder): Promise<void> {
  await db
    .deleteFrom('crawl_orders')
    .where((row) => row.and({ site, key, ticket }))
    .execute();
}

/** Gives whether the site had any. */
export async function dropOrders(db: Database, site: string): Promise<boolean> {
  return (await db.deleteFrom('crawl_orders').where('site', '=', site).executeTakeFirst()).numDeletedRows > 0n;
}
