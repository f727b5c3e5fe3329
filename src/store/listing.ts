import type { Insertable, Selectable } from 'kysely';
import type { Evidence, Fields, PageKind } from '../extract/types.ts';
import type { ListingsTable } from './tables.ts';

/** One page on which a listing was seen, and the fields that still rest on it. */
export interface Sighting {
  /** The page's address or, without one, its source. */
  page: string;
  kind: PageKind;
  seenAt: string;
  /** By field. Null where the extractor gave none. */
  evidence: Record<string, Evidence | null>;
}

export interface Listing {
  id: number;
  domain: string;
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
}

export type ListingFacts = Omit<Listing, 'id'>;

export function listingFromRow(row: Selectable<ListingsTable>): Listing {
  return {
    id: row.id,
    domain: row.domain,
    language: row.language,
    url: row.url ?? undefined,
    site: row.site ?? undefined,
    country: row.country ?? undefined,
    firstSeen: row.first_seen,
    lastSeen: row.last_seen,
    goneAt: row.gone_at ?? undefined,
    group: row.group_id ?? undefined,
    fields: JSON.parse(row.fields),
    sightings: JSON.parse(row.sightings),
  };
}

export function listingToRow(identity: string, listing: ListingFacts): Insertable<ListingsTable> {
  return {
    identity,
    domain: listing.domain,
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
  };
}
