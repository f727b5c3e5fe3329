import { parseHtml } from '../page/parse.ts';
import { essence } from '../recognize/characters.ts';
import { findItemLists, renderCards } from './declared/item-lists.ts';
import type { Item } from './declared/items.ts';
import type { Interpretation } from './interpret.ts';
import { Reading } from './reading.ts';
import { SHORT_LIST } from './records/assemble.ts';
import { locate } from './records/evidence.ts';
import type { Finished } from './records/record.ts';

/** A page with less text than this is a shell that its scripts fill. */
const SHELL_LENGTH = 2500;
const MIN_UNSHOWN = 4;

/** Adds the records that exist only in a page's embedded data: all of them, or those that it has not yet shown. */
export function withEmbeddedRecords(
  reading: Reading,
  shown: Interpretation,
  interpret: (reading: Reading) => Interpretation,
): Interpretation {
  const isList = shown.found.length > 0 && shown.isList;
  if (isList ? shown.found.length > SHORT_LIST : !mayHideList(reading, shown)) return shown;
  const titles = new Set(shown.found.map(titleKey));
  const { text } = reading.tree;
  for (const items of findItemLists(reading)) {
    const unshown = items.filter(({ name }) => !text.includes(name.trim().slice(0, 20)));
    const continuesList = items.filter(({ name }) => titles.has(essence(name))).length >= shown.found.length / 2;
    if (isList && (!continuesList || unshown.length < Math.max(MIN_UNSHOWN, shown.found.length / 2))) continue;
    const cards = new Reading(
      { ...reading.page, tree: parseHtml(renderCards(reading, items)) },
      reading.knowledge,
      reading.input,
    );
    const hidden = interpret(cards);
    if (!hidden.isList || hidden.found.length === 0 || (isList && hidden.domain !== shown.domain)) continue;
    const found = hidden.found
      .filter((one) => !isList || !titles.has(titleKey(one)))
      .map((one) => traceToData(reading, one, items));
    return isList ? { ...shown, found: [...shown.found, ...found] } : { ...hidden, found };
  }
  return shown;
}

function mayHideList({ tree, about, knowledge }: Reading, shown: Interpretation): boolean {
  if (shown.found.length > 0) return false;
  return (
    tree.text.length < SHELL_LENGTH ||
    knowledge.ontology.domains.some((_, domain) => about.phrases.hits('keyword', domain).length > 1)
  );
}

function titleKey({ choices }: Finished): unknown {
  return [...choices.values()].find(({ role }) => role.attribute.role === 'title')?.key;
}

/** Points a record's evidence at the page's own data, and not at the cards made from it. */
function traceToData({ tree }: Reading, { record }: Finished, items: Item[]): Finished {
  const [start, end] = items[0].span;
  const title = Object.values(record.evidence)[0].text;
  const near = locate(tree, title, [start, end])[0];
  for (const evidence of Object.values(record.evidence)) {
    if (evidence.source !== 'text') continue;
    evidence.source = 'markup';
    evidence.span = locate(tree, evidence.text, [near, Math.min(end, near + 5000)], [start, end]);
  }
  return { record, choices: new Map(), gathered: [] };
}
