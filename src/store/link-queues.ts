import type { LinkQueuesTable } from './crawl-tables.ts';
import { type Database, statementSized } from './tables.ts';

/** What a crawl has learned of one kind of link. */
export type LinkQueueRow = Omit<LinkQueuesTable, 'crawl'>;

const COLUMNS = 9;

export function readLinkQueues(db: Database, crawl: number): Promise<LinkQueueRow[]> {
  return db
    .selectFrom('link_queues')
    .select(['number', 'role', 'family', 'kind', 'tries', 'paid', 'held', 'misses'])
    .where('crawl', '=', crawl)
    .orderBy('number')
    .execute();
}

export async function saveLinkQueues(db: Database, crawl: number, queues: LinkQueueRow[]): Promise<void> {
  for (const some of statementSized(queues, COLUMNS)) {
    const rows = some.map(({ number, role, family, kind, tries, paid, held, misses }) => {
      return { crawl, number, role, family, kind, tries, paid, held, misses };
    });
    await db
      .insertInto('link_queues')
      .values(rows)
      .onConflict((conflict) =>
        conflict.columns(['crawl', 'number']).doUpdateSet(({ ref }) => ({
          tries: ref('excluded.tries'),
          paid: ref('excluded.paid'),
          held: ref('excluded.held'),
          misses: ref('excluded.misses'),
        })),
      )
      .execute();
  }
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
