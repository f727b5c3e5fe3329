import { firstAbove, type Tree } from '../../page/tree.ts';
import { essence } from '../../recognize/characters.ts';
import { mix } from '../layout/elements.ts';
import { hrefOf, linkShape } from '../layout/links.ts';
import type { Reading } from '../reading.ts';
import type { Region } from './region.ts';

const MAX_LINKS = 24;
const MAX_NODES = 150;
const HOLDS_ID = /\d{4}/;

export interface CardLink {
  href: string;
  /** The same without its fragment. */
  page: string;
  /** How much of the card leads there: its links' text, with more for a heading or a picture. */
  weight: number;
  /** Kept by `shapeOf` and `wordsOfLink`. */
  shape: string | undefined;
  words: string | undefined;
}

export function shapeOf(link: CardLink): string {
  link.shape ??= linkShape(link.href);
  return link.shape;
}

export function wordsOfLink(link: CardLink): string {
  link.words ??= essence(link.href);
  return link.words;
}

/** The places that a region links to, the most prominent first. */
export function linksOf(reading: Reading, region: Region): CardLink[] {
  region.links ??= findLinks(reading, region);
  return region.links;
}

function findLinks({ tree, outline }: Reading, region: Region): CardLink[] {
  const { links: nodes, headings, images } = outline;
  const links: CardLink[] = [];
  const first = firstAbove(nodes, region.node - 1);
  const last = Math.min(nodes.length, first + MAX_LINKS);
  for (let index = first; index < last && nodes[index] < region.endNode; index++) {
    const node = nodes[index];
    const href = hrefOf(tree, node);
    if (!href) continue;
    const page = withoutFragment(href);
    let link = links.find((known) => known.page === page);
    if (!link) {
      link = { href, page, weight: HOLDS_ID.test(href) ? 20 : 0, shape: undefined, words: undefined };
      links.push(link);
    }
    const before = firstAbove(headings, node) - 1;
    const isHeading = holdsAny(tree, node, headings) || (before >= 0 && tree.contains(headings[before], node));
    link.weight +=
      10 + Math.min(tree.textLength(node), 60) + (isHeading ? 60 : 0) + (holdsAny(tree, node, images) ? 20 : 0);
  }
  return links.length > 1 ? links.sort((a, b) => b.weight - a.weight) : links;
}

export function withoutFragment(href: string): string {
  const fragment = href.indexOf('#');
  return fragment > 0 ? href.slice(0, fragment) : href;
}

function holdsAny(tree: Tree, node: number, nodes: number[]): boolean {
  if (tree.end[node] === node + 1) return false;
  const next = firstAbove(nodes, node);
  return next < nodes.length && nodes[next] < tree.end[node];
}

/** A sketch of a region's template: a bit for each kind of element that holds text in it. */
export function sketchOf({ tree, elements }: Reading, region: Region): number[] {
  if (region.sketch) return region.sketch;
  const bits = [0, 0, 0, 0, 0, 0, 0, 0];
  const end = Math.min(region.endNode, region.node + MAX_NODES);
  for (let node = region.node + 1; node < end; node++) {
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
