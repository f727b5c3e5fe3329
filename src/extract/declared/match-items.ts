import { essence } from '../../recognize/characters.ts';
import { overlap } from '../layout/outline.ts';
import type { Reading } from '../reading.ts';
import { linksOf } from '../segment/card.ts';
import type { Region } from '../segment/region.ts';
import type { Item } from './items.ts';

const SITE_TYPES =
  /^(WebSite|WebPage|ItemPage|\w*(Organization|Agent|Business|Dealer|Store)|ListItem|BreadcrumbList|Brand|ImageObject|Person|Question|Review|SiteNavigationElement)$/;
const MAX_MAIN_ITEMS = 3;

function pathOf(href: string): string {
  return href.replace(/^(https?:)?\/\/[^/]*/, '').replace(/\/?(#.*|\?.*)?$/, (rest) => (/id=/i.test(rest) ? rest : ''));
}

/** The items that describe what a detail page is about, and not its publisher or a related offer. */
export function mainItems(reading: Reading, domain: number): Item[] {
  const { embedded, outline, tree, knowledge } = reading;
  const { schemaTypes } = knowledge.ontology.domains[domain];
  const heading = outline.mainHeading ? essence(tree.textOf(outline.mainHeading)) : '';
  const echo = ({ name }: Item): number => {
    const words = essence(name);
    return words.length < 6
      ? 0
      : Math.max(
          overlap(words, heading) * Math.min(1, (2 * words.length) / heading.length),
          overlap(words, outline.titleEssence) * Math.min(1, words.length / 20),
        );
  };
  const typed = embedded.schemaItems.filter(({ types }) => types.some((type) => schemaTypes.includes(type)));
  const schema = embedded.schemaItems.filter(
    (item) =>
      (typed.length === 1 &&
        typed[0] === item &&
        (heading.length < 12 ||
          echo(item) > 0.35 ||
          overlap(heading, outline.titleEssence) < 0.5 ||
          !item.data.offers)) ||
      (!item.types.some((type) => SITE_TYPES.test(type)) && echo(item) > 0.75),
  );
  // Application state is slow to parse, and adds little to a schema.org item of the right type.
  const state = (schema.some((item) => typed.includes(item)) ? [] : embedded.stateItems).filter(
    (item) => item.name.length >= heading.length / 2 && Object.keys(item.data).length >= 8 && echo(item) > 0.9,
  );
  return [...schema.slice(0, MAX_MAIN_ITEMS), ...state.slice(0, 2)];
}

/** For each card, the items that have its link or, failing that, its title. */
export function itemsOfCards(reading: Reading, items: Item[], cards: Region[]): Item[][] {
  if (items.length === 0) return cards.map(() => []);
  const { tree } = reading;
  const byPath = new Map<string, Item[]>();
  const byName = new Map<string, Item | undefined>();
  for (const item of items) {
    const path = item.href && pathOf(item.href);
    if (path) byPath.set(path, [...(byPath.get(path) ?? []).slice(0, 1), item]);
    if (item.peers.length > 2) byName.set(item.name.trim(), byName.has(item.name.trim()) ? undefined : item);
  }
  return cards.map((card) => {
    const link = linksOf(reading, card)[0];
    const linked = link && byPath.get(pathOf(link.href));
    if (linked) return linked;
    for (let run = tree.runAt(card.start); tree.runStart[run] < card.end; run++) {
      const named =
        tree.runEnd[run] - tree.runStart[run] > 12 && byName.get(tree.text.slice(tree.runStart[run], tree.runEnd[run]));
      if (named) return [named];
    }
    return [];
  });
}
