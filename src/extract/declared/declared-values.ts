import { decodeHTML } from 'entities/decode';
import type { Attribute } from '../../ontology/types.ts';
import { tidy } from '../../page/head.ts';
import { TAG } from '../../page/tags.ts';
import type { Role } from '../../recognize/vocabulary.ts';
import { isFreeText, isSelfEvident, readValues } from '../assign/values.ts';
import { ATTRIBUTE } from '../layout/attributes.ts';
import type { Reading } from '../reading.ts';
import type { Region } from '../segment/region.ts';
import type { Value } from '../types.ts';
import { CODE_KEY, type Item, type Leaf, leavesOf } from './items.ts';

/** A value that a page declares for an attribute in its markup. */
export interface Declared {
  role: Role;
  value: Value;
  text: string;
  origin: Item['origin'] | 'meta';
  /** The markup that holds it. */
  span: [number, number];
  /** Its key names the attribute and nothing more. */
  isExactKey: boolean;
  /** How many values were declared for the attribute before it. */
  rank: number;
}

export interface Statement {
  leaves: Leaf[];
  origin: Declared['origin'];
  span: [number, number];
}

const PLAIN_KEY =
  /^(value|values|value_?label|amount|raw|name|label|text|display\w*|formatted\w*|localized\w*|minValue|min|from)$/i;
/** The UN/CEFACT codes that schema.org gives units in. */
const UNIT_CODES: Record<string, string> = {
  KMT: 'km',
  SMI: 'mi',
  MTK: 'm2',
  FTK: 'sqft',
  INH: 'in',
  CMT: 'cm',
  KGM: 'kg',
  KWT: 'kW',
  BHP: 'hp',
};
const ADDRESS_PARTS = ['streetAddress', 'addressLocality', 'addressRegion'];
const MAX_PER_ROLE = 4;

export function statementOf({ data, origin, span }: Item): Statement {
  return { leaves: leavesOf(data), origin, span };
}

export function metaStatements({ page }: Reading): Statement[] {
  return [...page.head.meta]
    .filter(([name]) => /^(og|product):/.test(name) && !/site_name|image|url|currency/.test(name))
    .map(([name, { text, span }]) => {
      const [key, parentKey = ''] = name.split(':').slice(1).reverse();
      return { leaves: [{ key, parentKey, outerKeys: [], value: text, owner: {} }], origin: 'meta', span };
    });
}

/** Microdata and RDFa whose value is in an attribute. Those with visible text are found through their names. */
export function microdataStatements(
  { tree, embedded }: Reading,
  region: Region,
  isOwn?: (position: number) => boolean,
): Statement[] {
  const statements: Statement[] = [];
  const { content: CONTENT, itemprop: ITEM_PROPERTY, property: PROPERTY } = ATTRIBUTE;
  const propertyOf = (node: number): string =>
    tree.attribute(node, ITEM_PROPERTY) ?? tree.attribute(node, PROPERTY) ?? '';
  for (let node = region.node; embedded.types.size > 0 && node < region.endNode; node++) {
    const source = tree.tag[node] === TAG.link ? ATTRIBUTE.href : CONTENT;
    const value = tree.attribute(node, source);
    const key = value && propertyOf(node);
    if (
      !key ||
      /^(og|product|fb|twitter):|^(url|image)$/.test(key) ||
      isOwn?.(tree.textStart[tree.parent[node]]) === false
    )
      continue;
    const leaves = [{ key, parentKey: propertyOf(tree.parent[node]), outerKeys: [], value, owner: {} }];
    statements.push({ leaves, origin: 'schema', span: tree.attributeSpan(node, source) });
  }
  return statements;
}

/** Reads what each record's statements declare. All their values are recognized as one text. */
export function readDeclared(reading: Reading, roles: Role[], statementsByRecord: Statement[][]): Declared[][] {
  const claims: { claim: Declared; record: number; start: number }[] = [];
  let text = '';
  statementsByRecord.forEach((statements, record) => {
    const ranks = new Map<Role, number>();
    for (const { leaves, origin, span } of statements) {
      for (const leaf of leaves) {
        for (const role of rolesNamedBy(reading, roles, leaf)) {
          const rank = ranks.get(role) ?? 0;
          if (rank >= MAX_PER_ROLE * statements.length) continue;
          ranks.set(role, rank + 1);
          const line = writeLeaf(role.attribute, leaf);
          const key = (PLAIN_KEY.test(leaf.key) && leaf.parentKey) || leaf.key;
          const isExactKey = [role.attribute.name, ...role.attribute.markup].some(
            (word) => word.replaceAll(' ', '') === key.toLowerCase().replace(/[\W_]/g, ''),
          );
          const claim = { role, value: line, text: line, origin, span, isExactKey, rank };
          claims.push({ claim, record, start: text.length });
          if (!isFreeText(role, reading)) text += `${line}\n`;
        }
      }
    }
  });
  const declared = statementsByRecord.map((): Declared[] => []);
  const mentions = text ? reading.recognize(text) : undefined;
  for (const { claim, record, start } of claims) {
    const { role } = claim;
    const isNameOrText =
      isFreeText(role, reading) || role.attribute.names || (role.attribute.type === 'text' && claim.isExactKey);
    const found = isFreeText(role, reading)
      ? []
      : readValues(reading, mentions!, role, start, start + claim.text.length);
    // A bare number inside other text is part of an id or a date.
    const value = found.find(
      (one) => !one.isBare || isSelfEvident(role.attribute) || one.end - one.start >= claim.text.trim().length,
    )?.value;
    claim.value = value ?? claim.text;
    if (value !== undefined || (isNameOrText && isWording(claim))) declared[record].push(claim);
  }
  return declared;
}

function isWording({ role: { attribute }, text }: Declared): boolean {
  return !attribute.ownType && (/\p{L}/u.test(text) || attribute.type === 'text') && !text.includes('://');
}

function rolesNamedBy({ elements }: Reading, roles: Role[], { key, parentKey, outerKeys }: Leaf): Role[] {
  const [own, parent] = [elements.hintsOfNames(key), elements.hintsOfNames(parentKey)];
  if (
    (own.roles.length === 0 && parent.roles.length === 0) ||
    (CODE_KEY.test(key) && !/^(course|product)Code$/.test(key))
  )
    return [];
  const isPlain = parentKey !== '' && PLAIN_KEY.test(key);
  return roles.filter(({ id, attribute }) => {
    if (attribute.role === 'title' && parentKey) return false;
    return (
      (isPlain ? parent : own).roles.includes(id) &&
      !own.rivals.includes(id) &&
      !parent.rivals.includes(id) &&
      !outerKeys.some((outer) => elements.hintsOfNames(outer).rivals.includes(id))
    );
  });
}

/** Writes a leaf as a page would, with the unit that stands beside it in the data. */
export function writeLeaf(attribute: Attribute, { key, value, owner }: Leaf): string {
  const beside = (pattern: RegExp): string => {
    const found = Object.keys(owner).find((name) => pattern.test(name) && typeof owner[name] !== 'object');
    return found ? String(owner[found]) : '';
  };
  if (attribute.type === 'place' && ADDRESS_PARTS.includes(key)) {
    return [
      ...new Set(
        ADDRESS_PARTS.map((part) => owner[part]).filter((part) => typeof part === 'string' && part.length > 1),
      ),
    ].join(', ');
  }
  const text = tidy(decodeHTML(String(value))).replace(/^https?:\/\/schema\.org\//, '');
  if (!/^\d+(\.\d+)?$/.test(text) || attribute.type === 'text') return text;
  // Data has no grouping, so three decimals must not be read as thousands.
  const number = /\.\d{3}$/.test(text) ? `${text}0` : text;
  if (attribute.type === 'quantity') return `${number} ${UNIT_CODES[beside(/^unit/i)] ?? beside(/^unit/i)}`;
  if (attribute.type !== 'money') return number;
  const upper = /^(min|from)/i.test(key) && beside(/^(max|to$)/i);
  const period = beside(/^(unitText|period|frequency)$/i);
  return `${number}${upper ? ` - ${upper}` : ''} ${beside(/currency/i)}${period && ` / ${period}`}`;
}
