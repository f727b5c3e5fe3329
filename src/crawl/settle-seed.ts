import type { Robots } from './fetch/robots.ts';
import { keyOf, webAddress } from './links/address.ts';
import type { Candidate } from './links/picking.ts';
import { type Scope, sectionOf } from './scope.ts';
import type { View } from './view.ts';

/** Marks a sitemap that nothing named, so that its absence is no failure. */
export const GUESSED_RANK = -1000;

/** Widens the scope by what a seed turned out to be, and gives the sitemaps to read. */
export function settleSeed(
  scope: Scope,
  seed: URL,
  { url, result, links, reading }: View,
  robots: Robots,
): Candidate[] {
  scope.adopt(url);
  if (!scope.isWholeSite) {
    // A seed without records is a section's front page, or a search that finds nothing today.
    const section = sectionOf(url);
    const mayBeSection = result.records.length === 0 && !seed.search && section !== '/';
    if (mayBeSection && links.some(({ href }) => webAddress(href, reading.page.base)?.pathname.startsWith(section))) {
      scope.openSection(section);
    }
    return [];
  }
  if (!scope.isOnSite(url)) return [];
  const isGuessed = robots.sitemaps.length === 0;
  return (isGuessed ? [`${url.origin}/sitemap.xml`] : robots.sitemaps).flatMap((address) => {
    const file = webAddress(address);
    if (!file || scope.isExcluded(file)) return [];
    const shape = { family: 'sitemap', kind: '' };
    return { key: keyOf(file, scope.site), url: file.href, role: 'sitemap', shape, rank: isGuessed ? GUESSED_RANK : 0 };
  });
}
