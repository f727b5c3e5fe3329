import type { Page } from '../../page/page.ts';
import type { Tree } from '../../page/tree.ts';
import { ATTRIBUTE } from './attributes.ts';

const SCRIPTED_LINK = /(?:location(?:\.href)?\s*=|open\()\s*['"]([^'"]+)/;
const PATH_AND_QUERY = /^(?:(?:https?:)?\/\/[^/]*)?([^?#]*)[?#]?(.{0,200})/;
const FIRST_STEP = /^\/*([a-z_-]{1,12})\//i;
const LAST_STEP = /(?:^|\/)([a-z_-]+(?:\.\w+)?)\/*$/i;
const ID = /\d{4}/;
const DATA_LINKS = [ATTRIBUTE['data-href'], ATTRIBUTE['data-url'], ATTRIBUTE['data-link']];
const HREF = ATTRIBUTE.href;

/** Where a link leads, as written, unless that is this page or no page. */
export function hrefOf(tree: Tree, node: number): string | undefined {
  const href = tree.attribute(node, HREF)?.trim();
  return href && (href[0] === '/' || href.startsWith('http') || !/^(#(?![!/])|(?!https?:)[a-z][a-z+]*:)/i.test(href))
    ? href
    : undefined;
}

/** Where a click leads on an element that is a link only by script. */
export function scriptedHrefOf(tree: Tree, node: number): string | undefined {
  const href = DATA_LINKS.map((key) => tree.attribute(node, key)).find((value) => value && /^(\/|https?:)/.test(value));
  return href ?? SCRIPTED_LINK.exec(tree.attribute(node, ATTRIBUTE.onclick) ?? '')?.[1];
}

/** An http(s) address. Where the page's own is unknown, a relative link stays as written. */
export function resolveLink(href: string, { base }: Pick<Page, 'base'>): string | undefined {
  const url = URL.parse(href, base);
  if (!url) return base || /^[a-z][a-z+]*:/i.test(href.trim()) ? undefined : href;
  if (!/^#[!/]/.test(url.hash)) url.hash = '';
  return url.protocol === 'http:' || url.protocol === 'https:' ? url.href : undefined;
}

/** The same for links that one template made: the depth of the path, and which steps hold an id. */
export function linkShape(href: string): string {
  const [, path, query] = PATH_AND_QUERY.exec(href)!;
  let steps = 0;
  for (let at = 0; at < path.length; at++) if (path[at] !== '/' && (at === 0 || path[at - 1] === '/')) steps++;
  const stem = steps > 1 ? (FIRST_STEP.exec(path)?.[1] ?? '') : '';
  const script = query ? (LAST_STEP.exec(path)?.[1] ?? '') : '';
  return `${stem}/${steps}${script}${ID.test(path) ? '#' : query && ID.test(query) ? '?' : ''}`;
}
