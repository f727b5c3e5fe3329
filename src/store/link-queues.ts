import type { LinkQueuesTable } from './crawl-tables.ts';
import { pick, statement } from './statement.ts';
import type { Database } from './tables.ts';

/** What a crawl has learned of one kind of link. */
export type LinkQueueRow = Omit<LinkQueuesTable, 'crawl'>;

const putQueue = statement<LinkQueuesTable>()((db, row) => {
  const counts = pick(row, 'tries', 'paid', 'held', 'misses');
  return db
    .insertInto('link_queues')
    .values({ ...pick(row, 'crawl', 'number', 'role', 'family', 'kind'), ...counts })
    .onConflict((conflict) => conflict.columns(['crawl', 'number']).doUpdateSet(counts));
});

export function readLinkQueues(db: Database, crawl: number): Promise<LinkQueueRow[]> {
  return db
    .selectFrom('link_queues')
    .select(['number', 'role', 'family', 'kind', 'tries', 'paid', 'held', 'misses'])
    .where('crawl', '=', crawl)
    .orderBy('number')
    .execute();
}

export async function saveLinkQueues(db: Database, crawl: number, queues: LinkQueueRow[]): Promise<void> {
  await putQueue(
    db,
    queues.map((queue) => ({ ...queue, crawl })),
  );
}

/** Before a new pass: what was learned counts half, and what has faded is forgotten. */
export async function ageLinkQueues(db: Database, crawl: number): Promise<void> {
  await db
    .updateTable('link_queues')
    .set((row) => ({ tries: row('tries', '/', 2), paid: row('paid', '/', 2), held: row('held', '/', 2), misses: 0 }))
    .where('crawl', '=', crawl)
    .execute();
  await db.deleteFrom('link_queues').where('crawl', '=', crawl).where('tries', '<', 0.2).execute();
}

/** After an outage, whose failures said nothing of the links. */
export async function forgiveMisses(db: Database, crawl: number): Promise<void> {
  await db.updateTable('link_queues').set({ misses: 0 }).where('crawl', '=', crawl).execute();
}
