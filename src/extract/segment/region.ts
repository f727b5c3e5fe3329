import type { Tree } from '../../page/tree.ts';
import type { CardLink } from './card.ts';

/** The part of a page that one record may fill: a range of elements and their range of text. */
export interface Region {
  node: number;
  endNode: number;
  start: number;
  end: number;
  /** What stands above several records and holds for them all, as a building does for its flats. */
  heading: Region | undefined;
  /** Kept by `linksOf` and `sketchOf`. */
  links: CardLink[] | undefined;
  sketch: number[] | undefined;
}

export function region(node: number, endNode: number, start: number, end: number, heading?: Region): Region {
  return { node, endNode, start, end, heading, links: undefined, sketch: undefined };
}

export function regionOf(tree: Tree, node: number): Region {
  return region(node, tree.end[node], tree.textStart[node], tree.textEnd[node]);
}
