import { randomBytes } from 'node:crypto';
import type { Selectable, Updateable } from 'kysely';
import type { Ontology } from '../ontology/types.ts';
import { defaultsFor } from '../output/localize.ts';
import { checkLanguage } from '../query/parse-query.ts';
import type { AlertsTable, SearchesTable } from '../store/alert-tables.ts';
import { currentRevision } from '../store/current-revision.ts';
import { lastRevision } from '../store/revisions.ts';
import type { Store } from '../store/store.ts';
import { withStoredDomains } from '../store/stored-domains.ts';
import type { Database } from '../store/tables.ts';
import { STOPPED } from './deliver.ts';
import { noteMatches, queryOf } from './raise-alerts.ts';
import {
  type NewSearch,
  NoSearchError,
  type SavedSearch,
  type SearchSettings,
  type StoredAlert,
  WatchError,
} from './types.ts';
import { checkWebhook, newSecret } from './webhook.ts';

type Row = Selectable<SearchesTable>;

const MAX_NAME_LENGTH = 200;

async function columnsOf(settings: SearchSettings): Promise<Updateable<SearchesTable>> {
  const { name, webhook, allowHosts } = settings;
  if (name !== undefined && (name.trim() === '' || name.length > MAX_NAME_LENGTH))
    throw new WatchError(`A name has from 1 to ${MAX_NAME_LENGTH} characters.`);
  const checked = webhook ? await checkWebhook(webhook, allowHosts) : undefined;
  return {
    ...(name !== undefined && { name: name.trim() }),
    ...(webhook !== undefined && {
      webhook: checked?.url ?? null,
      may_be_private: Number(checked?.mayBePrivate ?? 0),
      send_after: null,
    }),
    ...(settings.newSecret && { secret: newSecret() }),
  };
}

async function rowOf(db: Database, id: number): Promise<Row> {
  const row = await db.selectFrom('searches').selectAll().where('id', '=', id).executeTakeFirst();
  if (!row) throw new NoSearchError(`There is no saved search ${id}.`);
  return row;
}

async function described(db: Database, row: Row, tellsSecret = false): Promise<SavedSearch> {
  const { id, name, domain, query, language, currency } = row;
  const alerts = db.selectFrom('alerts').where('search', '=', id);
  const tallies = await alerts
    .select(({ fn }) => ['delivery', fn.countAll<number>().as('count')])
    .groupBy('delivery')
    .execute();
  const count = (state: AlertsTable['delivery']): number =>
    tallies.find(({ delivery }) => delivery === state)?.count ?? 0;
  const latest = alerts.select(['at', 'error']).orderBy('id', 'desc').limit(1);
  const failing = latest.where('delivery', 'in', ['waiting', 'failed']).where('error', 'is not', null);
  const webhook = row.webhook && {
    origin: new URL(row.webhook).origin,
    ...(tellsSecret && { secret: row.secret }),
    stopped: row.send_after === STOPPED,
    waiting: count('waiting'),
    failed: count('failed'),
    error: (await failing.executeTakeFirst())?.error ?? undefined,
  };
  return {
    ...{ id, name, domain, query, language, currency },
    createdAt: row.created_at,
    feed: `/feeds/${row.feed}.atom`,
    webhook: webhook || undefined,
    alerts: tallies.reduce((sum, tally) => sum + tally.count, 0),
    lastAlertAt: (await latest.executeTakeFirst())?.at,
    problem: row.problem ?? undefined,
  };
}

function alertFromRow({
  body,
  delivery: state,
  attempts,
  due_at: nextAt,
  error,
}: Selectable<AlertsTable>): StoredAlert {
  const delivery = state ? { state, attempts, nextAt: nextAt ?? undefined, error: error ?? undefined } : undefined;
  return { ...JSON.parse(body), delivery };
}

/** The saved searches of a store. `keepUp` raises and delivers their alerts. */
export class SavedSearches {
  readonly #store: Store;

  constructor(store: Store) {
    this.#store = store;
  }

  /** What matches already is not told, but its price cuts are. */
  async add(search: NewSearch, ontology?: Ontology): Promise<SavedSearch> {
    const { domain, query: text = '', language = 'en' } = search;
    checkLanguage(language);
    const known = await withStoredDomains(this.#store, ontology, [domain]);
    const currency = search.currency?.toUpperCase() ?? defaultsFor(language, known).currency;
    const asked = { domain, query: text, language, currency };
    const now = new Date();
    const query = queryOf(asked, known, now);
    const settings = await columnsOf(search);
    await currentRevision(this.#store, query);
    return this.#store.write(async (db) => {
      const row = await db
        .insertInto('searches')
        .values({
          ...asked,
          name: (text.trim() || domain).slice(0, MAX_NAME_LENGTH),
          may_be_private: 0,
          ...settings,
          feed: randomBytes(24).toString('base64url'),
          secret: newSecret(),
          created_at: now.toISOString(),
          revision: await lastRevision(db),
        })
        .returningAll()
        .executeTakeFirstOrThrow();
      const matching = await noteMatches(db, row.id, query);
      return { ...(await described(db, row, true)), matching };
    });
  }

  list(): Promise<SavedSearch[]> {
    return this.#store.snapshot(async (db) => {
      const searches: SavedSearch[] = [];
      for (const row of await db.selectFrom('searches').selectAll().orderBy('id').execute())
        searches.push(await described(db, row));
      return searches;
    });
  }

  get(id: number): Promise<SavedSearch> {
    return this.#store.snapshot(async (db) => described(db, await rowOf(db, id)));
  }

  /** @internal By the unguessable part of its feed's address. */
  withFeed(feed: string): Promise<SavedSearch | undefined> {
    return this.#store.snapshot(async (db) => {
      const row = await db.selectFrom('searches').selectAll().where('feed', '=', feed).executeTakeFirst();
      return row && described(db, row);
    });
  }

  /** What is left out stays. Alerts that still wait go to the new webhook, which gets a secret of its own. */
  async change(id: number, settings: SearchSettings): Promise<SavedSearch> {
    const { name, webhook } = await this.#store.read((db) => rowOf(db, id));
    const isSame = !!settings.webhook && URL.parse(settings.webhook)?.href === webhook;
    const newSecret = settings.newSecret || (!!settings.webhook && !isSame);
    // An address that is given again keeps what it was allowed.
    const kept = isSame && !settings.allowHosts?.length && { webhook: undefined };
    const columns = await columnsOf({ ...settings, ...kept, newSecret });
    return this.#store.write(async (db) => {
      await db
        .updateTable('searches')
        .set({ name, ...columns })
        .where('id', '=', id)
        .execute();
      return described(db, await rowOf(db, id), newSecret);
    });
  }

  /** With its alerts, delivered or not. */
  remove(id: number): Promise<void> {
    return this.#store.write(async (db) => {
      await rowOf(db, id);
      for (const table of ['alerts', 'search_matches'] as const)
        await db.deleteFrom(table).where('search', '=', id).execute();
      await db.deleteFrom('searches').where('id', '=', id).execute();
    });
  }

  /** Newest first. */
  alerts(id: number, limit = 100): Promise<StoredAlert[]> {
    return this.#store.snapshot(async (db) => {
      await rowOf(db, id);
      const rows = db.selectFrom('alerts').selectAll().where('search', '=', id).orderBy('id', 'desc').limit(limit);
      return (await rows.execute()).map(alertFromRow);
    });
  }

  /** Makes every alert that has not arrived due now, with a new round of attempts. */
  retry(id: number): Promise<void> {
    return this.#store.write(async (db) => {
      await rowOf(db, id);
      await db.updateTable('searches').set({ send_after: null }).where('id', '=', id).execute();
      await db
        .updateTable('alerts')
        .set((row) => ({ delivery: 'waiting', attempts: 0, due_at: row.ref('at') }))
        .where('search', '=', id)
        .where('delivery', 'in', ['waiting', 'failed'])
        .execute();
    });
  }
}
