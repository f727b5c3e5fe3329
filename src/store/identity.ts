import type { Fields, PageResult } from '../extract/types.ts';
import type { Domain } from '../ontology/types.ts';
import { siteName } from '../page/site-name.ts';
import { addressKey, itemKey, pagesThrough, withoutTracking } from './address.ts';
import { abridges, sameValue, valueKey } from './compare-values.ts';
import { digestOf } from './digest.ts';
import { contentKeys, likenessKey } from './likeness.ts';

export interface Identified {
  identity: string;
  url?: string;
  site?: string;
  /** What the identity rests on. A shared address is one that a different record on the page has too. */
  basis: 'address' | 'shared-address' | 'content';
  /** The identity that its address alone gives. */
  address?: string;
}

/** Images are left out, since their addresses often change with each visit. */
function contentOf(fields: Fields, domain: Domain): string {
  const stated = domain.attributes.filter(({ name, type }) => type !== 'image' && fields[name] !== undefined);
  return JSON.stringify(stated.map(({ name }) => [name, valueKey(fields[name]!)]).sort());
}

/** A list may show one listing twice, once as a teaser that says less. */
function repeats(a: Fields, b: Fields, domain: Domain): boolean {
  return domain.attributes.every((attribute) => {
    const [ours, theirs] = [a[attribute.name], b[attribute.name]];
    if (ours === undefined || theirs === undefined || attribute.type === 'image') return true;
    const isCut = (short: typeof ours, full: typeof ours): boolean =>
      /(…|\.{3})$/.test(String(short)) && abridges(short, full, attribute);
    return sameValue(ours, theirs) || isCut(ours, theirs) || isCut(theirs, ours);
  });
}

const isHomePage = (url: URL): boolean => url.pathname === '/' && !url.search && !url.hash;

/** The identity of the listing whose own page this is. */
export function identityOfAddress(address: string): string | undefined {
  const url = withoutTracking(address);
  return url && digestOf(addressKey(url));
}

/**
 * Tells who each record of a page is: its own address where it has one, else its content. A link is not a record's own
 * where it leads to a home page, back to the list, or where a different record on the page has it too.
 */
export function identifyRecords(page: PageResult, domain: Domain): Identified[] {
  const pageUrl = withoutTracking(page.url);
  const listKey = page.kind === 'list' && pageUrl ? addressKey(pageUrl) : undefined;
  // The last of a list's text ads may take in a link of the pager below it.
  const hasOneLink = listKey !== undefined && page.records.filter(({ url }) => url).length === 1;
  const records = page.records.map(({ url: link, fields }) => {
    const target = withoutTracking(link);
    const isPager = hasOneLink && target && (link === page.next || pagesThrough(target, pageUrl!));
    const url = isPager ? undefined : (target ?? (page.kind === 'detail' ? pageUrl : undefined));
    const key = url && !isHomePage(url) ? addressKey(url) : undefined;
    return { url, address: key === listKey ? undefined : key, fields };
  });

  const firstAt = new Map<string, Fields>();
  const sharedAddresses = new Set<string>();
  for (const { address, fields } of records) {
    if (!address) continue;
    const first = firstAt.get(address);
    if (!first) firstAt.set(address, fields);
    else if (!repeats(first, fields, domain)) sharedAddresses.add(address);
  }

  const twins = new Map<string, number>();
  return records.map(({ url, address, fields }): Identified => {
    const host = (pageUrl ?? url)?.host;
    const place = { url: url?.href, site: host && siteName(host) };
    if (!address) {
      const content = `${place.site ?? ''} ${contentOf(fields, domain)}`;
      twins.set(content, (twins.get(content) ?? 0) + 1);
      return { identity: digestOf(`${content} ${twins.get(content)}`), ...place, basis: 'content' };
    }
    const own = digestOf(address);
    if (!sharedAddresses.has(address)) return { identity: own, ...place, basis: 'address', address: own };
    const identity = digestOf(`${address} ${contentOf(fields, domain)}`);
    return { identity, ...place, basis: 'shared-address', address: own };
  });
}

/** Filed with each listing that has no address, so that one look tells whether a site has any. */
export const linklessKey = (site?: string): number => likenessKey('linkless', site);

/** The keys under which a record's listing is filed, to be found after its identity has changed. */
export function likenessesOf({ basis, address, url, site }: Identified, fields: Fields, domain: Domain): number[] {
  if (basis === 'content') return contentKeys(fields, domain, site);
  if (basis === 'shared-address') return [likenessKey(address)];
  const item = itemKey(new URL(url!));
  return item ? [likenessKey(item)] : [];
}
