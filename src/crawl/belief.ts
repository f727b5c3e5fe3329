/**
 * Most pages of a site are no listings, and many are about the same things, so a crawl meets far more near misses than
 * someone who hands the extractor a page. It also knows more: how a page was reached, and what the site's real listings
 * look like. A page of which the extractor is not sure needs such support.
 */
import type { PageResult } from '../extract/types.ts';
import { webAddress } from './links/address.ts';
import type { Role } from './links/link-model.ts';

export const SURE = 0.9;
export const LIKELY = 0.8;
/** A list that is believed also vouches for its next pages and its cards' pages, so it needs more. */
const BEYOND_DOUBT = 0.98;
const PROBABLE = 0.7;
const EVEN = 0.5;

export interface Support {
  role: Role;
  /** The user asked for this very page. */
  isAskedFor: boolean;
  /** The site has shown pages of which the extractor was sure, so its real listings are easy to read. */
  hasSurePages: boolean;
  mayOpenDetails: boolean;
  /** Whether an address has the shape of the site's known listings. Undefined while none are known. */
  isListingAddress?: (url: URL) => boolean;
}

function holdsForMost<T>(items: T[], test: (item: T) => boolean): boolean {
  return 2 * items.filter(test).length > items.length;
}

export function isBelieved({ kind, records, confidence, url }: PageResult, support: Support): boolean {
  const { role, isAskedFor, hasSurePages, mayOpenDetails, isListingAddress } = support;
  const continuesList = role === 'next' || role === 'paging';
  const leadsToListing = (address?: string): boolean => {
    const target = address ? webAddress(address) : undefined;
    return target !== undefined && isListingAddress?.(target) === true;
  };
  if (isAskedFor) return true;
  if (kind === 'list') {
    if (continuesList) return true;
    const hasLinks = holdsForMost(records, (record) => Boolean(record.url));
    if (!hasLinks || !mayOpenDetails) return confidence >= (hasSurePages ? LIKELY : EVEN);
    // Doubt costs cards with links little, since their detail pages can still prove them.
    // Articles' addresses may have the listings' shape, so that counts only where no page of the site is plain.
    const leadsToListings = holdsForMost(records, (record) => leadsToListing(record.url));
    return confidence >= (leadsToListings && !hasSurePages ? LIKELY : BEYOND_DOUBT);
  }
  if (role === 'record') return true;
  // A list with one result reads as a detail page. Its listing is found by its link, where listings have links.
  if (continuesList) return !isListingAddress;
  if (role === 'facet' || role === 'onward') return false;
  if (role === 'seed') return confidence >= SURE;
  if (role === 'hinted' || leadsToListing(url)) return confidence >= (hasSurePages ? LIKELY : PROBABLE);
  return confidence >= (hasSurePages ? SURE : LIKELY);
}
