/**
 * Most pages of a site are no listings, and many are about the same things, so a crawl meets far more near misses than
 * someone who hands the extractor a page. It also knows more: how a page was reached, and what the site's real listings
 * look like. A page of which the extractor is not sure needs such support.
 */
import type { PageResult } from '../extract/types.ts';
import { webAddress } from './links/address.ts';
import type { Role } from './links/link-model.ts';

export const SURE = 0.9;
const LIKELY = 0.8;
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

export function isBelieved({ kind, records, confidence, url }: PageResult, support: Support): boolean {
  const { role, isAskedFor, hasSurePages, mayOpenDetails, isListingAddress } = support;
  const continuesList = role === 'next' || role === 'paging';
  const leadsToListing = (address?: string): boolean => {
    const target = address ? webAddress(address) : undefined;
    return target !== undefined && isListingAddress?.(target) === true;
  };
  if (isAskedFor) return true;
  if (kind === 'list') {
    const linked = records.filter((record) => record.url);
    if (continuesList || 2 * linked.filter((record) => leadsToListing(record.url)).length > records.length) return true;
    // More is asked of cards that can still prove themselves by their detail pages.
    if (mayOpenDetails && 2 * linked.length > records.length) return confidence >= (hasSurePages ? SURE : LIKELY);
    return confidence >= (hasSurePages ? LIKELY : EVEN);
  }
  if (role === 'record') return true;
  // A list with one result reads as a detail page. Its listing is found by its link, where listings have links.
  if (continuesList) return !isListingAddress;
  if (role === 'facet' || role === 'onward') return false;
  if (role !== 'seed' && leadsToListing(url)) return confidence >= EVEN;
  if (role === 'hinted') return confidence >= (hasSurePages ? PROBABLE : EVEN);
  return confidence >= (hasSurePages || role === 'seed' ? SURE : PROBABLE);
}
