import { hash } from 'node:crypto';
import type { Fields, PageResult } from '../extract/types.ts';
import type { Domain } from '../ontology/types.ts';
import { siteName } from '../query/comparable.ts';
import { addressKey, withoutTracking } from './address.ts';

export interface Identified {
  identity: string;
  url?: string;
  site?: string;
}

/** Images are left out, since their addresses often change with each visit. */
function contentKey(fields: Fields, domain: Domain): string {
  const stated = domain.attributes.filter(({ name, type }) => type !== 'image' && fields[name] !== undefined);
  const names = stated.map(({ name }) => name).sort();
  return JSON.stringify(
    names.map((name) => [name, fields[name]]),
    (_, value) => (value?.constructor === Object ? Object.entries(value).sort() : value),
  );
}

const isHomePage = (url: URL): boolean => url.pathname === '/' && !url.search && !url.hash;

/**
 * Tells who each record of a page is: its own address where it has one, else its content. A link is not a record's own
 * where it leads to a home page, back to the list, or where a different record on the page has it too.
 */
export function identifyRecords(page: PageResult, domain: Domain): Identified[] {
  const pageUrl = withoutTracking(page.url);
  const listKey = page.kind === 'list' && pageUrl ? addressKey(pageUrl) : undefined;
  const records = page.records.map(({ url: link, fields }) => {
    const url = withoutTracking(link) ?? (page.kind === 'detail' ? pageUrl : undefined);
    const key = url && !isHomePage(url) ? addressKey(url) : undefined;
    return { url, address: key === listKey ? undefined : key, fields };
  });

  const firstAt = new Map<string, Fields>();
  const sharedAddresses = new Set<string>();
  for (const { address, fields } of records) {
    if (!address) continue;
    const first = firstAt.get(address);
    if (!first) firstAt.set(address, fields);
    else if (contentKey(first, domain) !== contentKey(fields, domain)) sharedAddresses.add(address);
  }

  const twins = new Map<string, number>();
  return records.map(({ url, address, fields }) => {
    const host = (pageUrl ?? url)?.hostname;
    const site = host && siteName(host);
    let key = address;
    if (!key) {
      const content = `${site ?? ''} ${contentKey(fields, domain)}`;
      twins.set(content, (twins.get(content) ?? 0) + 1);
      key = `${content} ${twins.get(content)}`;
    } else if (sharedAddresses.has(key)) key += ` ${contentKey(fields, domain)}`;
    return { identity: hash('sha256', key, 'base64url').slice(0, 22), url: url?.href, site };
  });
}
