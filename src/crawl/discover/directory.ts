import { PART } from '../../extract/layout/hints.ts';
import { TAG } from '../../page/tags.ts';
import { attributeKey, type Tree } from '../../page/tree.ts';
import { keyOf, webAddress } from '../links/address.ts';
import { sectionOf } from '../scope.ts';
import { DiscoveryError } from './discovery-error.ts';
import { isWithin, type PageLink, type Scout, siteOf, type VisitedPage } from './scout.ts';

const TARGET = attributeKey('target');
const SECTIONS = new Set([TAG.main, TAG.article, TAG.section, TAG.li]);
/** Categories, their further pages and click counters together. */
const MAX_PAGES = 200;

/** Links in menus and footers lead to the directory's own profiles and partners. */
function entriesOf({ reading: { tree, elements } }: VisitedPage, links: PageLink[]): PageLink[] {
  const isEntry = (node: number): boolean =>
    !(elements.zone(node) & (PART.chrome | PART.breadcrumb)) && !isInPageFooter(tree, node);
  return links.filter(({ nodes }) => nodes.some(isEntry));
}

/** An entry may have a footer of its own. */
function isInPageFooter(tree: Tree, node: number): boolean {
  let isInFooter = false;
  for (let at = node; at > 0; at = tree.parent[at]) {
    if (isInFooter && SECTIONS.has(tree.tag[at])) return false;
    isInFooter ||= tree.tag[at] === TAG.footer;
  }
  return isInFooter;
}

/** The sites that a directory page lists, on its further pages and in the categories below it too. */
export async function readDirectory(scout: Scout, start: URL, warn: (message: string) => void): Promise<string[]> {
  const first = await scout.visit(start);
  if (first.kind !== 'page')
    throw new DiscoveryError(`${start} cannot be read: ${first.kind === 'failure' && first.reason}`);
  const site = siteOf(first.url);
  // Where the query names the category, the path says nothing of what lies below.
  const isBelow = ({ pathname }: URL): boolean =>
    pathname.startsWith(sectionOf(first.url)) &&
    pathname !== first.url.pathname &&
    (!first.url.search || sectionOf(first.url) !== '/');
  const found: string[] = [];
  const queue: URL[] = [];
  const seen = new Set([keyOf(first.url, '', [], true)]);
  const enqueue = (url: URL | undefined): void => {
    if (!url || !isWithin(url, site) || seen.has(keyOf(url, '', [], true))) return;
    seen.add(keyOf(url, '', [], true));
    queue.push(url);
  };
  const gather = (page: VisitedPage): void => {
    for (const { url } of entriesOf(page, page.outward)) found.push(url.href);
    if (page.result.next) enqueue(webAddress(page.result.next));
    const known = new Set(page.outward.map(({ href }) => href));
    for (const { url, href, nodes } of page.inward)
      if (!known.has(href) && isBelow(url) && nodes.length > 0) enqueue(url);
    // A link of its own that opens a new window counts the click, then redirects.
    for (const { url, href, nodes } of entriesOf(page, page.inward)) {
      if (!known.has(href) && page.reading.tree.attribute(nodes[0], TARGET) === '_blank') enqueue(url);
    }
  };

  gather(first);
  for (let index = 0; index < queue.length; index++) {
    if (index + 1 === MAX_PAGES) {
      warn(`Only ${MAX_PAGES} pages of ${start} were read. Name narrower categories for the rest.`);
      break;
    }
    const visit = await scout.visit(queue[index], site);
    if (visit.kind === 'page') gather(visit);
    else if (visit.kind === 'departure') found.push(visit.url.href);
    else {
      warn(`${queue[index]} cannot be read: ${visit.reason}`);
      if (visit.scope === 'site') break;
    }
  }
  return found;
}
