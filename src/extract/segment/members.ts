import { best, median, spread, tally } from '../../common/statistics.ts';
import { firstAbove } from '../../page/tree.ts';
import type { Reading } from '../reading.ts';
import { likeness, linksOf, shapeOf, sketchOf } from './card.ts';
import type { List } from './lists.ts';
import { type Region, region, regionOf } from './region.ts';

const MAX_HEADING_LENGTH = 600;
const MAX_STRAYS_TRIED = 400;

/** What the typical member of a list is like. */
export class Template {
  readonly length: number;
  readonly shape: string | undefined;
  readonly #reading: Reading;
  readonly #sketches: number[][];

  constructor(reading: Reading, members: Region[]) {
    const sample = spread(members, 5);
    this.#reading = reading;
    this.#sketches = sample.map((member) => sketchOf(reading, member));
    this.length = median(members.map(({ start, end }) => end - start));
    const shapes = sample.flatMap((member) => linksOf(reading, member).slice(0, 1).map(shapeOf));
    this.shape = best(tally(shapes), ([, count]) => count)?.[0];
  }

  likenessOf(region: Region): number {
    const sketch = sketchOf(this.#reading, region);
    return median(this.#sketches.map((other) => likeness(sketch, other)));
  }
}

/** A list's members with the look-alikes around them, such as promoted cards in markup of their own, in page order. */
export function completeMembers(reading: Reading, list: List, others: List[], template: Template): Region[] {
  const { tree } = reading;
  const members = list.members.slice();
  if (list.runsOn) return members;
  const strays = new Set<number>();
  for (const parent of new Set(members.map(({ node }) => tree.parent[node]))) {
    for (let node = parent + 1; node < tree.end[parent]; node = tree.end[node]) strays.add(node);
  }
  for (const other of others) if (!other.runsOn) for (const { node } of other.members) strays.add(node);
  const nodes = members.map(({ node }) => node);
  const isFree = (node: number): boolean => {
    const next = firstAbove(nodes, node);
    return !(next > 0 && tree.contains(nodes[next - 1], node)) && !(nodes[next] < tree.end[node]);
  };
  const isSized = (node: number): boolean =>
    tree.textLength(node) > template.length / 4 && tree.textLength(node) < template.length * 3;
  for (const node of [...strays]
    .filter((stray) => isSized(stray) && isFree(stray))
    .sort((a, b) => a - b)
    .slice(0, MAX_STRAYS_TRIED)) {
    if (!isFree(node)) continue;
    const stray = regionOf(tree, node);
    const alike = template.likenessOf(stray);
    if (alike < 0.15) continue;
    const linked = linksOf(reading, stray).filter((link) => shapeOf(link) === template.shape);
    if (template.shape ? linked.length === 0 || (linked.length > 1 && alike < 0.7) : alike < 0.7) continue;
    const at = firstAbove(nodes, node);
    nodes.splice(at, 0, node);
    members.splice(at, 0, stray);
  }
  return withHeadings(reading, members);
}

/** Where a list's members fall into groups, what opens each group holds for its members. */
function withHeadings({ tree }: Reading, members: Region[]): Region[] {
  const opensGroup = members.map(
    (member, index) =>
      index === 0 ||
      (member.start - members[index - 1].end > 2 && tree.parent[member.node] !== tree.parent[members[index - 1].node]),
  );
  const openers = members.filter((_, index) => opensGroup[index]);
  if (openers.length < 3) return members;
  let heading: Region | undefined;
  return members.map((member, index) => {
    if (opensGroup[index]) {
      const outsider = members[index - 1] ?? openers[1];
      let group = member.node;
      while (!tree.contains(tree.parent[group], outsider.node)) group = tree.parent[group];
      const [start, end] = [tree.textStart[group], member.start - 1];
      heading = end > start && end - start <= MAX_HEADING_LENGTH ? region(group, member.node, start, end) : undefined;
    }
    return heading ? region(member.node, member.endNode, member.start, member.end, heading) : member;
  });
}
