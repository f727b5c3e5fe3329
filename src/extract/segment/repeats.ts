import { TAG } from '../../page/tags.ts';
import type { Tree } from '../../page/tree.ts';
import { type Elements, mix } from '../layout/elements.ts';
import { NodeSets } from './node-sets.ts';
import { type Region, region, regionOf } from './region.ts';

/** Parts of a page that look alike, and so may be the records of a list. */
export interface Repeat {
  members: Region[];
  /** Each member runs on to the next, as the ads between rules or the rows under a title row do. */
  runsOn: boolean;
}

const MAX_REPEATS = 20;
const MIN_MEAN_LENGTH = 14;
/** More members than this make a repeat no likelier to be a list of records. */
const MANY = 30;
const KEYS_PER_NODE = 3;
const MAX_NODES_FROM_RULE = 100;

/**
 * Finds the repeats of the semantic hierarchy: the tree without its empty elements and mere wrappers.
 * Elements repeat as siblings of one tag, or as elements of one name at one depth or anywhere.
 */
export function findRepeats(tree: Tree, elements: Elements): Repeat[] {
  const { parent, tag, textStart, textEnd } = tree;
  const sets = new NodeSets(tree, KEYS_PER_NODE * tree.size);
  const paths = new Int32Array(tree.size);
  for (let node = 1; node < tree.size; node++) {
    const above = parent[node];
    const length = textEnd[node] - textStart[node];
    if (length === 0) {
      if (tag[node] === TAG.hr) sets.add(mix(mix(1, above), TAG.hr), node);
      else if (tag[node] === TAG.br && tree.textLength(above) > 120) {
        sets.add(mix(mix(1, above), TAG.br), node);
        if (tag[node - 1] === TAG.br && textStart[node - 1] === textStart[node]) sets.add(mix(4, above), node);
      }
      node = tree.end[node] - 1;
      continue;
    }
    paths[node] = mix(paths[above], tag[node]);
    if (length < 4 || length === textEnd[above] - textStart[above]) continue;
    const signature = elements.signature(node);
    sets.add(mix(mix(1, above), tag[node]), node);
    sets.add(
      mix(mix(2, paths[above]), signature === tag[node] + 1 ? mix(signature, elements.signature(above)) : signature),
      node,
    );
    if (signature !== tag[node] + 1 && length >= MIN_MEAN_LENGTH) sets.add(mix(3, signature), node);
  }
  return mostPromising(tree, sets.repeated);
}

function mostPromising(tree: Tree, sets: number[][]): Repeat[] {
  const seen = new Set<number>();
  const found: { nodes: number[]; runsOn: boolean; promise: number }[] = [];
  for (const nodes of sets) {
    const last = nodes[nodes.length - 1];
    const isSeparator = tree.textLength(last) === 0;
    let identity = 0;
    let length = 0;
    let weight = 0;
    let areSiblings = true;
    for (const node of nodes) {
      identity = mix(identity, node);
      length += tree.textLength(node);
      weight += Math.min(tree.textLength(node), 160) * Math.min(tree.end[node] - node, 8);
      areSiblings &&= tree.parent[node] === tree.parent[last];
    }
    if (seen.has(identity)) continue;
    seen.add(identity);
    if (length >= nodes.length * MIN_MEAN_LENGTH)
      found.push({ nodes, runsOn: false, promise: weight * Math.min(1, MANY / nodes.length) });
    const reach = isSeparator ? tree.textLength(tree.parent[last]) : tree.textEnd[last] - tree.textStart[nodes[0]];
    if (
      areSiblings &&
      reach - length > Math.max(nodes.length * MIN_MEAN_LENGTH, length / 3) &&
      (isSeparator || (nodes.length > 2 && !alternates(tree, nodes) && !startsAmidRules(tree, nodes)))
    ) {
      found.push({ nodes, runsOn: true, promise: Math.min(reach, Math.min(nodes.length, MANY) * 160) * 5 });
    }
  }
  // Lists that overlap share their members, and so what is worked out about each.
  const regions = new Array<Region | undefined>(tree.size);
  const memberAt = (node: number): Region => {
    regions[node] ??= regionOf(tree, node);
    return regions[node];
  };
  return found
    .sort((a, b) => b.promise - a.promise)
    .slice(0, MAX_REPEATS)
    .map(({ nodes, runsOn }) => ({ runsOn, members: runsOn ? runOn(tree, nodes) : nodes.map(memberAt) }))
    .filter(({ members }) => members.length >= 2);
}

/** Striped rows have two names, but each is a record of its own and not the rest of the one before. */
function alternates(tree: Tree, nodes: number[]): boolean {
  const cellsOf = (node: number): number => {
    let cells = 0;
    for (let child = node + 1; child < tree.end[node]; child = tree.end[child]) cells++;
    return cells;
  };
  return nodes.slice(0, 2).every((node) => {
    const next = tree.end[node];
    const ratio = tree.textLength(next) / tree.textLength(node);
    const isSibling = tree.parent[next] === tree.parent[node] && tree.tag[next] === tree.tag[node];
    return (
      isSibling &&
      !nodes.includes(next) &&
      cellsOf(node) > 1 &&
      cellsOf(next) === cellsOf(node) &&
      ratio > 0.6 &&
      ratio < 1.7
    );
  });
}

/** Where rules part the ads, an element in the middle or at the end of each would cut them at the wrong place. */
function startsAmidRules(tree: Tree, [first, second]: number[]): boolean {
  const [one, other] = [textSinceRule(tree, first, tree.parent[first]), textSinceRule(tree, second, first)];
  return one > 0 && other < one * 3 && one < other * 3;
}

/** How much text parts a node from the last rule among its siblings after `earliest`; 0 where there is none. */
function textSinceRule({ tag, parent, textStart }: Tree, node: number, earliest: number): number {
  for (let at = node - 1; at > Math.max(earliest, node - MAX_NODES_FROM_RULE); at--)
    if (tag[at] === TAG.hr && parent[at] === parent[node]) return Math.max(0, textStart[node] - textStart[at] - 1);
  return 0;
}

export function runOn(tree: Tree, nodes: number[]): Region[] {
  const parent = tree.parent[nodes[0]];
  const members = nodes.map((node, index) => {
    const next = nodes[index + 1];
    const end = next ? Math.min(tree.textStart[next] - 1, tree.textEnd[parent]) : tree.textEnd[parent];
    return region(node, next ?? tree.end[parent], tree.textStart[node], end);
  });
  const longest = members.slice(0, -1).reduce((most, { start, end }) => Math.max(most, end - start), 0);
  const last = members[members.length - 1];
  if (longest > 0 && last.end - last.start > longest * 1.5) {
    // What follows the list in the same parent is not part of its last record.
    const lineEnd = tree.text.lastIndexOf('\n', last.start + longest * 1.2);
    if (lineEnd > last.start) last.end = lineEnd;
    while (tree.textStart[last.endNode - 1] > last.end) last.endNode--;
  }
  if (tree.textLength(nodes[0]) === 0) {
    const first = region(parent + 1, nodes[0], tree.textStart[parent], members[0].start - 1);
    if (longest === 0 || first.end - first.start <= longest * 3) members.unshift(first);
  }
  return members.filter(({ start, end }) => end - start >= 8);
}
