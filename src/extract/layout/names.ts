import { KNOWN_TAG_COUNT, TAG } from '../../page/tags.ts';
import type { Tree } from '../../page/tree.ts';
import { ATTRIBUTE } from './attributes.ts';

const TAG_NAMES = Object.keys(TAG);
const MAX_NAME_LENGTH = 60;

export function tagName({ tag, markup, source }: Tree, node: number): string {
  if (tag[node] < KNOWN_TAG_COUNT) return TAG_NAMES[tag[node]];
  return /[\w:-]*/.exec(markup.slice(source[node] + 1, source[node] + MAX_NAME_LENGTH))![0].toLowerCase();
}

/** An element's tag and first class, without the digits that number its instances. The same on each page of a template. */
export function elementName(tree: Tree, node: number): string {
  const first = /\S+/.exec(tree.attribute(node, ATTRIBUTE.class) ?? '')?.[0];
  return tagName(tree, node) + (first ? `.${first.slice(0, MAX_NAME_LENGTH).replace(/\d+/g, '')}` : '');
}
