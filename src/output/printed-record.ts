import type { Evidence, Explanation, Fields, PageResult } from '../extract/types.ts';
import type { Listing } from '../store/listing.ts';

/** A record as every format receives it: fresh from a page, or from the store. */
export interface PrintedRecord {
  domain: string;
  language: string;
  url?: string;
  fields: Fields;
  country?: string;
  /** Of a record fresh from a page. */
  source?: string;
  evidence?: Record<string, Evidence | null>;
  explanation?: Explanation;
  /** Of a stored listing. */
  id?: number;
  site?: string;
  firstSeen?: string;
  lastSeen?: string;
  goneAt?: string;
  group?: number;
}

/** With evidence where the page was extracted with `explain`. */
export function recordsOf({ domain, language, country, source, explanation, records }: PageResult): PrintedRecord[] {
  return records.map(({ url, fields, evidence }) => ({
    domain: domain!,
    language,
    url,
    fields,
    country,
    source,
    ...(explanation && { evidence, explanation }),
  }));
}

export function recordOf(listing: Listing): PrintedRecord {
  const { domain, language, url, fields, country, site, id, firstSeen, lastSeen, goneAt, group } = listing;
  return { domain, language, url, fields, country, site, id, firstSeen, lastSeen, goneAt, group };
}
