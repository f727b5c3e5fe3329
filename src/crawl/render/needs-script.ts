import { ATTRIBUTE } from '../../extract/layout/attributes.ts';
import { IN } from '../../extract/layout/elements.ts';
import { PART } from '../../extract/layout/hints.ts';
import { nodesWithin } from '../../extract/layout/outline.ts';
import type { Reading } from '../../extract/reading.ts';
import { TAG } from '../../page/tags.ts';
import type { Tree } from '../../page/tree.ts';
import type { View } from '../view.ts';

/** A shell may have a heading and a line that says "loading" or "enable JavaScript". */
const MAX_OWN_TEXT = 250;
const MAX_PLACEHOLDER_TEXT = 30;
const MIN_LINKS = 3;
const FURNITURE = IN.link | IN.styledAway | PART.chrome | PART.button;
const CONTAINERS = new Set(['div', 'main', 'section', 'ul', 'ol', 'tbody', 'table'].map((name) => TAG[name]));
/** What programmers call the element that a script fills. */
const MOUNT = /root|app|next|nuxt|main|content|result|list|item|grid|feed|view|page|catalog|product|search|outlet/i;

const isProgram = (tree: Tree, node: number): boolean =>
  tree.tag[node] === TAG.script && /^$|script|module/i.test(tree.attribute(node, ATTRIBUTE.type) ?? '');

/** The element has a name that scripts mount at, and no content but a heading or a word such as "loading". */
function isMount({ tree, outline }: Reading, node: number): boolean {
  const isNamed =
    tree.tag[node] === TAG.main ||
    /^<[a-z]+-root\b/i.test(tree.markup.slice(tree.source[node], tree.source[node] + 30)) ||
    (CONTAINERS.has(tree.tag[node]) && MOUNT.test(tree.attribute(node, ATTRIBUTE.id) ?? ''));
  if (!isNamed) return false;
  const headings = nodesWithin(outline.headings, node, tree.end[node]);
  const length = headings.reduce((rest, heading) => rest - tree.textLength(heading), tree.textLength(node));
  return length <= (headings.length > 0 ? MAX_PLACEHOLDER_TEXT / 2 : MAX_PLACEHOLDER_TEXT);
}

/** Whether a page is empty without JavaScript: it has a script, nothing of its own to read, and no links or a gap. */
export function needsScript({ result, reading, links }: View): boolean {
  const { tree, elements } = reading;
  if (result.records.length > 0) return false;
  let ownText = 0;
  for (let run = 0; run < tree.runNode.length; run++) {
    if (!(elements.zone(tree.runNode[run]) & FURNITURE)) ownText += tree.runEnd[run] - tree.runStart[run];
    if (ownText > MAX_OWN_TEXT) return false;
  }
  if (!tree.tag.some((_, node) => isProgram(tree, node))) return false;
  return links.length < MIN_LINKS || tree.tag.some((_, node) => node > 0 && isMount(reading, node));
}
