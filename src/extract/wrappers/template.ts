/** Tells a template again on another page. */

import { best, spread, tally } from '../../common/statistics.ts';
import type { Page } from '../../page/page.ts';
import { siteName } from '../../page/site-name.ts';
import { hashName, TAG } from '../../page/tags.ts';
import type { Tree } from '../../page/tree.ts';
import { elementName } from '../layout/names.ts';
import { PAGE_IN_ADDRESS } from '../next-page.ts';
import type { Reading } from '../reading.ts';
import { LIST_FEATURES } from '../segment/list-features.ts';
import type { List } from '../segment/lists.ts';
import { regionOf } from '../segment/region.ts';
import { type Repeat, runOn } from '../segment/repeats.ts';
import type { Template } from './types.ts';

const SAMPLE = 4;
const MAX_ANCESTORS = 6;
const MAX_NODES = 120;
/** The share of their elements' names that two pages of one template have in common. */
const MIN_LIKENESS = 0.5;

export function siteOf({ url }: Pick<Page, 'url'>): string {
  return siteName(URL.parse(url ?? '')?.host ?? '');
}

/** The same for all pages of one list. */
export function addressOf({ url }: Pick<Page, 'url'>): string {
  const { pathname = '', search = '' } = URL.parse(url ?? '') ?? {};
  return (pathname + search)
    .replace(PAGE_IN_ADDRESS, '')
    .replace(/[?&]/g, '?')
    .replace(/\/(?=\?|$)/, '');
}

export function addressesOf({ page }: Reading, next: string | undefined): string[] {
  return [...new Set([addressOf(page), ...(next ? [addressOf({ url: next })] : [])])];
}

function namesIn(tree: Tree, first: number, end: number): Set<string> {
  const names = new Set<string>();
  for (let node = first; node < Math.min(end, first + MAX_NODES); node++)
    if (tree.textLength(node) > 0) names.add(elementName(tree, node));
  return names;
}

function anchorOf(tree: Tree, node: number): number {
  const names: string[] = [];
  // The classes of the body tell one page from another.
  for (let above = tree.parent[node]; above > 0 && tree.tag[above] !== TAG.body; above = tree.parent[above])
    if (names.push(elementName(tree, above)) === MAX_ANCESTORS) break;
  return hashName(names.join(' '));
}

/** The template of a list's members or, without any, of a detail page. */
export function templateOf({ tree, outline }: Reading, list?: Repeat): Template {
  if (!list) {
    const layout = [...namesIn(tree, outline.mainHeading, tree.size)].sort();
    return { kind: 'detail', root: elementName(tree, outline.mainHeading), layout };
  }
  const sample = spread(list.members, SAMPLE);
  const names = tally(sample.flatMap(({ node, endNode }) => [...namesIn(tree, node, endNode)]));
  return {
    kind: 'list',
    anchor: anchorOf(tree, sample[sample.length >> 1].node),
    runsOn: list.runsOn,
    root: best(tally(sample.map(({ node }) => elementName(tree, node))), ([, count]) => count)![0],
    layout: [...names].flatMap(([name, count]) => (count * 2 >= sample.length ? name : [])).sort(),
  };
}

export function templateId({ kind, root, layout }: Template): string {
  return `${kind} ${root} ${hashName(layout.join(' ')).toString(36)}`;
}

function likeness(a: Template, b: Template): number {
  if (a.kind !== b.kind || a.root !== b.root) return 0;
  const shared = a.layout.filter((name) => b.layout.includes(name)).length;
  const all = a.layout.length + b.layout.length - shared;
  return all === 0 ? 1 : shared / all;
}

/** The one that is most like a template, if any is like enough. */
export function likest<Known>(
  template: Template,
  known: Known[],
  templateIn: (one: Known) => Template,
): Known | undefined {
  return best(known, (one) => {
    const share = likeness(template, templateIn(one));
    return share >= MIN_LIKENESS ? share : -Infinity;
  });
}

/** The page's list of this template. It may be too short to have been found as a repeat. */
export function findListLike(reading: Reading, lists: List[], template: Template): List | undefined {
  const { tree, outline } = reading;
  const { runsOn = false, root, anchor, layout } = template;
  const found = likest(
    template,
    lists.filter((list) => list.runsOn === runsOn),
    (list) => templateOf(reading, list),
  );
  if (found) return found;
  // Bare tags are like too much else, unless they stand where the list did.
  const isBare = runsOn || !layout.some((name) => name.includes('.'));
  const nodes: number[] = [];
  for (let node = 1; node < tree.size; node++) {
    if (elementName(tree, node) !== root || (isBare && anchorOf(tree, node) !== anchor)) continue;
    if (runsOn ? nodes.length > 0 && tree.parent[node] !== tree.parent[nodes[0]] : tree.textLength(node) === 0)
      continue;
    nodes.push(node);
    if (runsOn) node = tree.end[node] - 1;
  }
  let reached = 0;
  const regions = runsOn && nodes.length > 0 ? runOn(tree, nodes) : nodes.map((node) => regionOf(tree, node));
  const members = regions.filter((member) => {
    const own = templateOf(reading, { members: [member], runsOn });
    const fits = member.start >= reached && !outline.isRelated(member.start) && likeness(template, own) >= MIN_LIKENESS;
    if (fits) reached = member.end;
    return fits;
  });
  return members.length > 0 ? { members, runsOn, features: LIST_FEATURES.blank(), score: 0 } : undefined;
}
