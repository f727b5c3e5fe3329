import { escapeText } from 'entities/escape';
import type { Reading } from '../reading.ts';
import { writeLeaf } from './declared-values.ts';
import { CODE_KEY, type Item, leavesOf } from './items.ts';

const MIN_ITEMS = 4;
const MIN_KEYS = 6;
const MAX_LISTS = 2;
const MAX_VALUES = 24;
const MAX_VALUE_LENGTH = 100;

/** The lists in a page's embedded data whose items have facts of some attribute, the richest first. */
export function findItemLists(reading: Reading): Item[][] {
  const { schemaItems, stateItems } = reading.embedded;
  const lists = new Set([...schemaItems, ...stateItems].map(({ peers }) => peers));
  return [...lists]
    .filter(
      (items) =>
        items.length >= MIN_ITEMS && Object.keys(items[0].data).length >= (items[0].origin === 'schema' ? 4 : MIN_KEYS),
    )
    .map((items) => ({ items, facts: factsOf(reading, items[items.length >> 1]).length }))
    .filter(({ facts }) => facts >= 2)
    .sort((a, b) => b.facts * Math.sqrt(b.items.length) - a.facts * Math.sqrt(a.items.length))
    .slice(0, MAX_LISTS)
    .map(({ items }) => items);
}

/** An item's values whose keys name some attribute, each with those keys. */
function factsOf({ elements, knowledge }: Reading, item: Item): [string, string][] {
  const { roles } = knowledge.vocabulary;
  const facts = new Map<string, [string, string]>();
  for (const leaf of leavesOf(item.data)) {
    const keys = `${leaf.parentKey} ${leaf.key}`;
    const named = [...elements.hintsOfNames(leaf.key).roles, ...elements.hintsOfNames(leaf.parentKey).roles].map(
      (id) => roles[id].attribute,
    );
    // What is kept as text is meant for readers, whatever else its key says.
    const attribute =
      named.find(({ type, role }) => type !== 'image' && role === undefined) ??
      (/_text$|Text$|Label$/.test(leaf.key) ? roles[0].attribute : undefined);
    const text = attribute && !CODE_KEY.test(leaf.key) ? writeLeaf(attribute, leaf) : '';
    const isFact =
      text && text !== item.name && text.length <= MAX_VALUE_LENGTH && !/^(https?:)?\/|^-?\d+\.\d{5}/.test(text);
    if (isFact && facts.size < MAX_VALUES && !facts.has(keys)) facts.set(keys, [keys, text]);
  }
  return [...facts.values()];
}

/** Writes items as the cards that a browser would have shown, so that they are read as any list is. */
export function renderCards(reading: Reading, items: Item[]): string {
  const quoted = (text: string): string => `"${escapeText(text).replaceAll('"', '&quot;')}"`;
  const cards = items.map((item) => {
    const name = escapeText(item.name);
    const facts = factsOf(reading, item).map(
      ([keys, text]) => `<div class=${quoted(keys.trim())}>${escapeText(text)}</div>`,
    );
    return `<li class="item"><h2 class="title">${item.href ? `<a href=${quoted(item.href)}>${name}</a>` : name}</h2>${facts.join('')}</li>`;
  });
  return `<h1>${escapeText(reading.page.head.title?.text ?? '')}</h1><ul>${cards.join('')}</ul>`;
}
