/** Tells a template again on another page. */
import type { Page } from '../../page/page.ts';
import { siteName } from '../../page/site-name.ts';
import { hashName } from '../../page/tags.ts';
import type { Tree } from '../../page/tree.ts';
import { elementName } from '../layout/names.ts';
import { best, spread, tally } from '../model/features.ts';
import { PAGE_IN_ADDRESS } from '../next-page.ts';
import type { Reading } from '../reading.ts';
import { LIST_FEATURES } from '../segment/list-features.ts';
import type { List } from '../segment/lists.ts';
import { type Region, regionOf } from '../segment/region.ts';
import type { Template } from './types.ts';

const SAMPLE = 4;
const MAX_NODES = 120;
/** The share of their elements' names that two pages of one template have in common. */
const MIN_LIKENESS = 0.5;

export function siteOf({ url }: Pick<Page, 'url'>): string {
  return siteName(URL.parse(url ?? '')?.host ?? '');
}

/** The same for all pages of one list. */
export function addressOf({ url }: Page): string {
  const { pathname = '', search = '' } = URL.parse(url ?? '') ?? {};
  return (pathname + search)
    .replace(PAGE_IN_ADDRESS, '')
    .replace(/[?&]/g, '?')
    .replace(/\/(?=\?|$)/, '');
}

function namesIn(tree: Tree, first: number, end: number): Set<string> {
  const names = new Set<string>();
  for (let node = first; node < Math.min(end, first + MAX_NODES); node++)
    if (tree.textLength(node) > 0) names.add(elementName(tree, node));
  return names;
}

/** The template of a list's members or, without any, of a detail page. */
export function templateOf({ tree, outline }: Reading, members?: Region[]): Template {
  if (!members) {
    const layout = [...namesIn(tree, outline.mainHeading, tree.size)].sort();
    return { kind: 'detail', root: elementName(tree, outline.mainHeading), layout };
  }
  const sample = spread(members, SAMPLE);
  const names = tally(sample.flatMap(({ node, endNode }) => [...namesIn(tree, node, endNode)]));
  return {
    kind: 'list',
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
export function findListLike(reading: Reading, lists: List[], template: Template, runsOn: boolean): List | undefined {
  const { tree, outline } = reading;
  const rivals = lists.filter((list) => list.runsOn === runsOn);
  const found = likest(template, rivals, ({ members }) => templateOf(reading, members));
  // A bare tag and a few others are like too much else.
  if (found || runsOn || !template.layout.some((name) => name.includes('.'))) return found;
  const members: Region[] = [];
  for (let node = 1; node < tree.size; node++) {
    if (tree.textLength(node) === 0 || elementName(tree, node) !== template.root) continue;
    const member = regionOf(tree, node);
    if (outline.isRelated(member.start) || likeness(template, templateOf(reading, [member])) < MIN_LIKENESS) continue;
    members.push(member);
    node = member.endNode - 1;
  }
  return members.length > 0 ? { members, runsOn, features: LIST_FEATURES.blank(), score: 0 } : undefined;
}
