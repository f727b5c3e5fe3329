import type { Generated } from 'kysely';
import type { Sketch } from './blocking.ts';

export interface IdPair {
  a: number;
  b: number;
}

export interface GroupingsTable {
  /** The broadest of some related domains. */
  family: string;
  /** The last of `revisions` that was compared. */
  revision: number;
  /** Of the definitions that its keys were made by. */
  fingerprint: string;
  /** JSON: the exchange rates that its keys were made with. */
  rates: string;
}

export interface DuplicateTables {
  /** Each listing once, in the order in which they last changed. */
  revisions: { id: Generated<number>; listing: number };
  groupings: GroupingsTable;
  /** Has a row while the user wants no groups. */
  grouping_off: { since: string };
  duplicate_keys: Sketch & { key: number; listing: number };
  /** Pairs that are or come near to being the same. This and `separations` hold each pair both ways round. */
  duplicate_links: IdPair;
  separations: IdPair;
}
