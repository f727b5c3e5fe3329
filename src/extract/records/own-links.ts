import { firstAbove } from '../../page/tree.ts';
import type { Draft } from '../assign/candidate.ts';
import { type Choices, titleOf } from '../assign/choose.ts';
import { hrefOf, resolveLink, scriptedHrefOf } from '../layout/links.ts';
import { tally } from '../model/features.ts';
import type { Reading } from '../reading.ts';

const MAX_SCRIPTED_NODES = 30;

/** Each record's own link: the one around its title, else its most prominent that other records do not share. */
export function findOwnLinks({ tree, outline, page }: Reading, drafts: Draft[], choices: Choices[]): (string | undefined)[] {
  const uses = tally(drafts.flatMap(({ links }) => links.map(({ href }) => href)));
  const isOwn = (href: string | undefined): boolean => href !== undefined && (uses.get(href) ?? 0) <= Math.max(2, drafts.length / 3);
  return drafts.map(({ links, region }, index) => {
    const title = titleOf(choices[index]);
    const hrefs = links.map(({ href }): string | undefined => href);
    if (title && title.start >= region.start) {
      const node = outline.nodeAt(title.start);
      const link = outline.links[firstAbove(outline.links, node) - 1];
      if (link !== undefined && tree.contains(link, node)) hrefs.unshift(hrefOf(tree, link));
    }
    const scripted = hrefs.some(isOwn) ? region.node : Math.min(region.endNode, region.node + MAX_SCRIPTED_NODES);
    for (let node = region.node; node < scripted; node++) hrefs.push(scriptedHrefOf(tree, node));
    const href = hrefs.find(isOwn);
    return href && resolveLink(href, page);
  });
}
