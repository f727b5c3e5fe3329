import type { Insertable, Selectable } from 'kysely';
import type { Evidence, Fields, PageKind } from '../extract/types.ts';
import type { ListingsTable } from './tables.ts';

/** One page on which a listing was seen, and the fields that still rest on it. */
export interface Sighting {
  /** The page's address or, without one, its source. */
  page: string;
  kind: PageKind;
  seenAt: string;
  /** Names the kept copy that the evidence's spans count in. See `pageOfSighting`. */
  digest?: string;
  /** By field. Null where the extractor gave none. */
  evidence: Record<string, Evidence | null>;
}

/** What merging must remember of a listing. */
export interface Notes {
  /** When fields were first stated, where that was well after the listing was first seen. */
  since?: Record<string, string>;
  /** By field, hashes of other forms in which pages state its value. */
  forms?: Record<string, string[]>;
  /** Fields that a card has changed, and that the detail page has not stated since. */
  unconfirmed?: string[];
  /** It has been seen both in a list and on its own page. */
  onBothKinds?: true;
  /** Its page went while a list still showed it, so no card brings it back. */
  outlivedByCard?: true;
}

/** The dataset of pages that came without an address. */
export const FILES_DATASET = 'files';

export interface Listing {
  id: number;
  domain: string;
  /** Its source: the site that was crawled or imported. */
  dataset?: string;
  language: string;
  url?: string;
  site?: string;
  country?: string;
  firstSeen: string;
  lastSeen: string;
  /** When it was found to be no longer on offer. */
  goneAt?: string;
  /** Shared by its duplicates. */
  group?: number;
  fields: Fields;
  /** Oldest first. */
  sightings: Sighting[];
  /** @internal */
  notes?: Notes;
}

export type ListingFacts = Omit<Listing, 'id'>;

export const BARE_COLUMNS = [
  ...(['id', 'domain', 'dataset', 'language', 'url', 'site', 'country'] as const),
  ...(['first_seen', 'last_seen', 'gone_at', 'group_id', 'fields', 'notes'] as const),
];

export type BareRow = Pick<Selectable<ListingsTable>, (typeof BARE_COLUMNS)[number]>;

/** Without its sightings, which take longer to read than all the rest. */
export function bareListingFromRow(row: BareRow): Listing {
  return {
    id: row.id,
    domain: row.domain,
    dataset: row.dataset,
    language: row.language,
    url: row.url ?? undefined,
    site: row.site ?? undefined,
    country: row.country ?? undefined,
    firstSeen: row.first_seen,
    lastSeen: row.last_seen,
    goneAt: row.gone_at ?? undefined,
    group: row.group_id ?? undefined,
    fields: JSON.parse(row.fields),
    sightings: [],
    notes: row.notes ? JSON.parse(row.notes) : undefined,
  };
}

export function listingFromRow(row: BareRow & { sightings: string }): Listing {
  const listing = bareListingFromRow(row);
  listing.sightings = JSON.parse(row.sightings);
  return listing;
}

const SIGHTING_START = /\{"page":("(?:[^"\\]|\\.)*"),"kind":"(\w+)"/g;

/** Reads only how each stored sighting begins, since parsing its evidence would take ten times as long. */
export function sightedPages(sightings: string): Pick<Sighting, 'page' | 'kind'>[] {
  return Array.from(sightings.matchAll(SIGHTING_START), ([, page, kind]) => ({
    page: JSON.parse(page!),
    kind: kind as PageKind,
  }));
}

export function listingToRow(identity: string, listing: ListingFacts): Insertable<ListingsTable> {
  return {
    identity,
    domain: listing.domain,
    dataset: listing.dataset ?? listing.site ?? FILES_DATASET,
    language: listing.language,
    url: listing.url ?? null,
    site: listing.site ?? null,
    country: listing.country ?? null,
    first_seen: listing.firstSeen,
    last_seen: listing.lastSeen,
    gone_at: listing.goneAt ?? null,
    group_id: listing.group ?? null,
    fields: JSON.stringify(listing.fields),
    sightings: JSON.stringify(listing.sightings),
    notes: listing.notes ? JSON.stringify(listing.notes) : null,
  };
}
