import { firstAbove } from '../../page/tree.ts';
import { mix } from '../layout/elements.ts';
import { hrefOf } from '../layout/links.ts';
import { nodesWithin } from '../layout/outline.ts';
import type { Reading } from '../reading.ts';
import type { Region } from './region.ts';

const MAX_LINKS = 24;
const MAX_NODES = 150;

export interface CardLink {
  href: string;
  /** How much of the card leads there: its links' text, with more for a heading or a picture. */
  weight: number;
}

/** The places that a region links to, the most prominent first. */
export function linksOf(reading: Reading, region: Region): CardLink[] {
  region.links ??= findLinks(reading, region);
  return region.links;
}

function findLinks({ tree, outline }: Reading, region: Region): CardLink[] {
  const links = new Map<string, CardLink>();
  for (const node of nodesWithin(outline.links, region.node, region.endNode).slice(0, MAX_LINKS)) {
    const href = hrefOf(tree, node);
    if (!href) continue;
    const heading = outline.headings[firstAbove(outline.headings, node) - 1];
    const holds = (nodes: number[]): boolean => nodes[firstAbove(nodes, node)] < tree.end[node];
    const isHeading = holds(outline.headings) || (heading !== undefined && tree.contains(heading, node));
    const fragment = href.indexOf('#');
    const page = fragment > 0 ? href.slice(0, fragment) : href;
    const link = links.get(page) ?? { href, weight: /\d{4}/.test(href) ? 20 : 0 };
    link.weight += 10 + Math.min(tree.textLength(node), 60) + (isHeading ? 60 : 0) + (holds(outline.images) ? 20 : 0);
    links.set(page, link);
  }
  return [...links.values()].sort((a, b) => b.weight - a.weight);
}

/** A sketch of a region's template: a bit for each kind of element that holds text in it. */
export function sketchOf({ tree, elements }: Reading, region: Region): number[] {
  if (region.sketch) return region.sketch;
  const bits = [0, 0, 0, 0, 0, 0, 0, 0];
  for (let node = region.node + 1; node < Math.min(region.endNode, region.node + MAX_NODES); node++) {
    if (tree.textLength(node) === 0) continue;
    const hash = mix(elements.signature(node), tree.tag[tree.parent[node]]) % 239;
    bits[hash & 7] |= 1 << (hash >> 3);
  }
  region.sketch = bits;
  return bits;
}

export function likeness(a: number[], b: number[]): number {
  let shared = 0;
  let all = 0;
  for (let word = 0; word < a.length; word++) {
    shared += countBits(a[word] & b[word]);
    all += countBits(a[word] | b[word]);
  }
  return all === 0 ? 1 : shared / all;
}

function countBits(word: number): number {
  let count = 0;
  for (let rest = word; rest !== 0; rest &= rest - 1) count++;
  return count;
}
