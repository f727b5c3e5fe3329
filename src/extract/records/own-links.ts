import { best, tally } from '../../common/statistics.ts';
import { firstAbove } from '../../page/tree.ts';
import type { Draft } from '../assign/candidate.ts';
import { type Choices, titleOf } from '../assign/choose.ts';
import { hrefOf, resolveLink, scriptedHrefOf } from '../layout/links.ts';
import type { Reading } from '../reading.ts';
import { shapeOf, withoutFragment } from '../segment/card.ts';

const MAX_SCRIPTED_NODES = 30;

/**
 * Each record's own link. Records link to sellers and categories too, but those links repeat from card to card,
 * so the shape of link that gives the most records one of their own counts most, and then the title's link.
 */
export function findOwnLinks(
  { tree, outline, page }: Reading,
  drafts: Draft[],
  choices: Choices[],
): (string | undefined)[] {
  const uses = tally(drafts.flatMap(({ links }) => links.map(({ href }) => href)));
  const isOwn = (href: string | undefined): href is string =>
    href !== undefined && (uses.get(href) ?? 0) <= Math.max(2, drafts.length / 3);
  const shapes = drafts.map(({ links }) => links.map(shapeOf));
  const owners = new Map<string, Set<string>>();
  drafts.forEach(({ links }, index) => {
    for (const shape of new Set(shapes[index]))
      owners.set(shape, (owners.get(shape) ?? new Set<string>()).add(links[shapes[index].indexOf(shape)].href));
  });
  return drafts.map(({ links, region }, index) => {
    const title = titleOf(choices[index]);
    const node = title && title.start >= region.start ? outline.nodeAt(title.start) : 0;
    const around = outline.links[firstAbove(outline.links, node) - 1];
    const titleHref = around !== undefined && tree.contains(around, node) ? hrefOf(tree, around) : undefined;
    const titleLink = titleHref && withoutFragment(titleHref);
    const merit = (at: number): number =>
      owners.get(shapes[index][at])!.size / drafts.length +
      (links.some(({ href }) => addsParameters(links[at].href, href)) ? 0.1 : 0) +
      (links[at].page === titleLink ? 1 : 0) +
      Math.min(links[at].weight, 150) / 1500;
    const own = best(
      [...links.keys()].filter((at) => isOwn(links[at].href)),
      merit,
    );
    let href = own === undefined ? undefined : links[own].href;
    for (let at = region.node; !isOwn(href) && at < Math.min(region.endNode, region.node + MAX_SCRIPTED_NODES); at++)
      href = scriptedHrefOf(tree, at);
    return href && resolveLink(href, page);
  });
}

function addsParameters(longer: string, href: string): boolean {
  return longer.length > href.length && longer[href.length] === '&' && longer.startsWith(href);
}
