import { ATTRIBUTE } from '../../extract/layout/attributes.ts';
import { hrefOf } from '../../extract/layout/links.ts';
import type { Reading } from '../../extract/reading.ts';
import { TAG } from '../../page/tags.ts';
import { attributeKey, type Tree } from '../../page/tree.ts';
import { PRODUCT_TOKEN } from '../fetch/http-client.ts';

/** One address, and all the places in a page that lead to it. */
export interface Link {
  /** As written. */
  href: string;
  nodes: number[];
  /** No link to it may be followed. */
  nofollow: boolean;
  /** The page shows it in a frame or forwards to it, so it stands for the page. */
  isContent: boolean;
}

const [ACTION, METHOD] = [attributeKey('action'), attributeKey('method')];
const REFRESH_TARGET = /^[\d.]+\s*[;,]\s*(?:url\s*=\s*)?['"]?([^'"]+)/i;

function targetOf(tree: Tree, node: number): string | undefined {
  const tag = tree.tag[node];
  if (tag === TAG.a || tag === TAG.area) return hrefOf(tree, node);
  if (tag === TAG.frame || tag === TAG.iframe) return tree.attribute(node, ATTRIBUTE.src);
  // Some sites show their stock only to an empty search.
  if (tag === TAG.form && !/post/i.test(tree.attribute(node, METHOD) ?? '')) return tree.attribute(node, ACTION);
  return undefined;
}

export function findLinks({ tree, page }: Reading): Link[] {
  const links = new Map<string, Link>();
  for (let node = 1; node < tree.size; node++) {
    const href = targetOf(tree, node);
    if (!href) continue;
    const link = links.get(href) ?? { href, nodes: [], nofollow: true, isContent: false };
    links.set(href, link);
    link.nodes.push(node);
    link.nofollow &&= /nofollow/i.test(tree.attribute(node, ATTRIBUTE.rel) ?? '');
    link.isContent ||= tree.tag[node] === TAG.frame;
  }
  const href = REFRESH_TARGET.exec(page.head.meta.get('refresh')?.text ?? '')?.[1];
  if (href) links.set(href, { href, nodes: [], nofollow: false, isContent: true });
  return [...links.values()];
}

/** Whether the page, or its `X-Robots-Tag` header, asks that none of its links be followed. */
export function forbidsFollowing({ page }: Reading, robotsHeader = ''): boolean {
  const token = PRODUCT_TOKEN.toLowerCase();
  const stated = ['robots', token].map((name) => page.head.meta.get(name)?.text ?? '');
  let isForUs = true;
  for (const part of robotsHeader.toLowerCase().split(',')) {
    // "otherbot: noindex, nofollow" speaks to another robot; "max-snippet: 20" names none.
    const [, agent, rule] = /^\s*(?:(?!max-|unavailable_after)([\w-]+)\s*:)?(.*)/s.exec(part)!;
    if (agent) isForUs = agent === token;
    if (isForUs) stated.push(rule!);
  }
  return stated.some((rules) => /(^|[\s,;])(?<!:\s*)(nofollow|none)\b/i.test(rules));
}
