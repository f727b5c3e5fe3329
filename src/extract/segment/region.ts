import type { Tree } from '../../page/tree.ts';

/** The part of a page that one record may fill: a range of elements and their range of text. */
export interface Region {
  node: number;
  endNode: number;
  start: number;
  end: number;
  /** What stands above several records and holds for them all, as a building does for its flats. */
  heading?: Region;
}

export function regionOf(tree: Tree, node: number): Region {
  return { node, endNode: tree.end[node], start: tree.textStart[node], end: tree.textEnd[node] };
}
