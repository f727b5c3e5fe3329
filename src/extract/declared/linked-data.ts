import { isObject, MAX_DEPTH } from './items.ts';
import { parseJson } from './script-data.ts';

type Node = Record<string, unknown>;

/** What describes a part of an offer. A reference to anything else, such as the site or its publisher, is not followed. */
const PART_TYPES = /(?:Offer|Brand|Place|PostalAddress|PriceSpecification|QuantitativeValue|MonetaryAmount)$/;

/** Parses JSON-LD, and writes in place what its other forms wrap or only refer to. */
export function parseLinkedData(text: string): unknown {
  const root = parseJson(text);
  const parts = new Map<unknown, Node>();
  const references: [holder: Node, key: string, id: unknown][] = [];
  const visit = (holder: Node, depth: number): void => {
    if (holder['@id'] && typeof holder['@type'] === 'string' && PART_TYPES.test(holder['@type']))
      parts.set(holder['@id'], holder);
    for (const key of Object.keys(holder)) {
      const member = holder[key];
      if (!isObject(member) || depth > MAX_DEPTH) continue;
      if ('@value' in member) holder[key] = member['@value'];
      else if ('@id' in member && Object.keys(member).length === 1) references.push([holder, key, member['@id']]);
      else visit(member, depth + 1);
    }
    if (Array.isArray(holder.name)) holder.name = holder.name[0];
  };
  if (isObject(root)) visit(root, 0);
  for (const [holder, key, id] of references) holder[key] = parts.get(id) ?? holder[key];
  // Only in an array does `collectItems` expect one object at several places.
  return references.length > 0 && !Array.isArray(root) ? [root] : root;
}
