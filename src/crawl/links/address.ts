import { hash } from 'node:crypto';
import { addressKey, withoutTracking } from '../../store/address.ts';

/** 52 bits, which a number and a database integer both hold. */
export const hashOf = (text: string): number => Number.parseInt(hash('sha256', text).slice(0, 13), 16);

/** Two multiplicative hashes in 52 bits. Ten times as fast as `hashOf`, for what is only remembered and never stored. */
export function quickHash(text: string): number {
  let high = 0x811c9dc5;
  let low = text.length;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    high = Math.imul(high ^ code, 0x01000193);
    low = Math.imul(low ^ (low >>> 15) ^ code, 0x5bd1e995);
  }
  return (high >>> 12) * 2 ** 32 + (low >>> 0);
}

/** ASP.NET keeps sessions in the path. */
const SESSION_STEP = /\/\((?:[A-Z]\([\w-]+\))+\)(?=\/)/;

export function withoutSession(url: URL, sessions: string[]): URL {
  if (sessions.length === 0 && !url.pathname.includes('/(')) return url;
  const clean = new URL(url);
  clean.pathname = url.pathname.replace(SESSION_STEP, '');
  const parameters = url.search.slice(1).split('&');
  clean.search = parameters.filter((parameter) => !sessions.includes(parameter.split('=')[0]!)).join('&');
  return clean;
}

/**
 * The same number for all spellings of an address within one site. `isList` keeps parameters such as `page` and
 * `from`, which after an item's id only track the visitor.
 */
export function keyOf(url: URL, site: string, sessions: string[] = [], isList = false): number {
  let clean = withoutSession(url, sessions);
  if (clean.search || clean.hash || clean.pathname.includes(';')) {
    const search = isList ? withoutTracking(`${clean.origin}/${clean.search}`)!.search : undefined;
    clean = withoutTracking(clean.href)!;
    if (search !== undefined) clean.search = search;
  }
  const key = addressKey(clean);
  return hashOf(key.startsWith(site) ? key.slice(site.length) : ` ${key}`);
}

/** The path, query and route with their escapes undone. */
export function readablePath({ pathname, search, hash }: URL): string {
  const path = pathname + search + hash;
  if (!path.includes('%')) return path;
  return path.replace(/(%[\da-f]{2})+/gi, (bytes) => Buffer.from(bytes.replaceAll('%', ''), 'hex').toString());
}

export function webAddress(href: string, base?: string): URL | undefined {
  // A base is parsed anew for each link, also where it is not needed.
  const url = URL.parse(href, /^https?:\/\//.test(href) ? undefined : base);
  if (!url || (url.protocol !== 'https:' && url.protocol !== 'http:')) return undefined;
  if (url.username || url.password) url.username = url.password = '';
  if (href.includes('#') && !/^#[!/]/.test(url.hash)) url.hash = '';
  return url;
}
