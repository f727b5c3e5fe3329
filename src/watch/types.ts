import type { Money } from '../extract/types.ts';
import type { PrintedRecord } from '../output/printed-record.ts';

/** A search cannot be saved or changed as asked. */
export class WatchError extends Error {
  override readonly name = 'WatchError';
}

export class NoSearchError extends Error {
  override readonly name = 'NoSearchError';
}

export interface SearchSettings {
  name?: string;
  /** An http or https address that each alert is posted to. Null for none. */
  webhook?: string | null;
  /** Hosts, or `host:port`, that the webhook may be on although they are private. */
  allowHosts?: string[];
  /** Replaces the webhook's secret, as after it was lost. */
  newSecret?: boolean;
}

export interface NewSearch extends SearchSettings {
  domain: string;
  /** An empty one matches every listing. */
  query?: string;
  /** Of the query and the feed. English unless given. */
  language?: string;
  /** Of the query's amounts that name none. Unless given, that of the language's country, or EUR. */
  currency?: string;
}

export interface SavedSearch {
  id: number;
  name: string;
  domain: string;
  query: string;
  language: string;
  currency: string;
  createdAt: string;
  /** The path of its Atom feed on `polyglean serve`. Whoever knows it can read the feed. */
  feed: string;
  webhook?: {
    /** The rest of its address is often a password, and is never given out. */
    origin: string;
    /** Signs each request. It is given once, when it is made: with a new address, or by `newSecret`. */
    secret?: string;
    /** It answered 410 Gone, and gets nothing until it is retried or changed. */
    stopped: boolean;
    waiting: number;
    failed: number;
    /** Why the latest alert that has not arrived did not. */
    error?: string;
  };
  /** How many stored listings matched when it was saved. Only `add` tells it. */
  matching?: number;
  alerts: number;
  lastAlertAt?: string;
  /** Why its query can no longer be read. It misses nothing: it goes on where it stopped once that is mended. */
  problem?: string;
}

/** The body of a webhook's request. */
export interface Alert {
  /** The same in the feed, and for each attempt to deliver it. */
  id: string;
  type: 'listing.matched' | 'listing.price_cut';
  timestamp: string;
  data: {
    search: { id: number; name: string };
    listing: PrintedRecord;
    /** Of a price cut, in the ad's own currency. */
    cut?: { attribute: string; from: Money; to: Money };
  };
}

export interface StoredAlert extends Alert {
  delivery?: { state: 'waiting' | 'delivered' | 'failed'; attempts: number; nextAt?: string; error?: string };
}
