import type { Generated } from 'kysely';

export interface SearchesTable {
  id: Generated<number>;
  name: string;
  domain: string;
  /** As it was typed, so that "since yesterday" moves with the days. `language` and `currency` tell how to read it. */
  query: string;
  language: string;
  currency: string;
  /** The unguessable part of its feed's address. */
  feed: string;
  webhook: string | null;
  /** Signs its webhook's requests. */
  secret: string;
  /** 1 where the user allowed its webhook's host to have a private address. */
  may_be_private: number;
  created_at: string;
  /** The last of `revisions` that it has looked at. */
  revision: number;
  /** Why its query can no longer be read. */
  problem: string | null;
  /** Nothing goes to its webhook before then: another process is sending, or the receiver has just failed. */
  send_after: string | null;
}

export interface AlertsTable {
  id: Generated<number>;
  /** The id that its readers see. */
  key: string;
  search: number;
  at: string;
  /** JSON: `Alert`. Each attempt sends these very bytes. */
  body: string;
  /** Null where the search had no webhook. */
  delivery: 'waiting' | 'delivered' | 'failed' | null;
  attempts: number;
  due_at: string | null;
  /** Of the last attempt. */
  error: string | null;
}

export interface AlertTables {
  searches: SearchesTable;
  /** The listings that a search has matched, each with the last of `changes` when it last did. */
  search_matches: { listing: number; search: number; change: number };
  alerts: AlertsTable;
}
