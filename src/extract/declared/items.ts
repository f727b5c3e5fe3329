/** A named thing in a page's embedded data. */
export interface Item {
  name: string;
  href?: string;
  types: string[];
  data: Record<string, unknown>;
  /** Search engines are shown schema.org; application state is the site's own. */
  origin: 'schema' | 'state';
  /** Where the data stands in the HTML. */
  span: [number, number];
  /** The items of the same list, itself included. */
  peers: Item[];
}

export interface Leaf {
  key: string;
  parentKey: string;
  /** The keys above the parent's. */
  outerKeys: string[];
  value: string | number;
  /** The object that holds it, whose other members may give its unit. */
  owner: Record<string, unknown>;
}

const NAME_KEYS = [
  'title',
  'name',
  'subject',
  'headline',
  'jobTitle',
  'job_title',
  'jobName',
  'job_name',
  'productName',
  'product_name',
  'displayName',
];
const COMPOUND_NAME_KEY = /(listing|property|vehicle|car|offer|position|item|goods|ad)_?(name|title)$/i;
const LINK_KEY =
  /^(?:|job_?|detail_?|canonical_?|seo_?|product_?|listing_?|ad_?|share_?|relative_?)(?:url|href|link|permalink|path)$/i;
/** Keys whose values are for machines. */
export const CODE_KEY: RegExp =
  /(^|[a-z_])(Id|Ids|ID|Url|URL|Key|Slug|Code|Currency|Unit|Count|Country)$|(^|_)(id|ids|url|href|key|slug|currency|unit|count|path)$|^@|^__/;
const LABEL_KEYS = ['key', 'label', 'name', 'type', 'code'];
export const MAX_DEPTH = 40;
const MAX_LEAF_DEPTH = 4;
const MAX_LEAVES = 300;
const MAX_LEAF_LENGTH = 300;

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

function typesOf(data: Record<string, unknown>): string[] {
  return [data['@type']].flat().flatMap((type) => (typeof type === 'string' ? type.replace(/^.*[/:]/, '') : []));
}

function nameOf(data: Record<string, unknown>): string | undefined {
  for (const key of NAME_KEYS) {
    const name = data[key];
    if (typeof name === 'string' && name.length > 1 && name.length <= MAX_LEAF_LENGTH) return name;
  }
  return undefined;
}

function compoundName(data: Record<string, unknown>, keys: string[]): string | undefined {
  const key =
    keys.length < 8 ? undefined : keys.find((name) => typeof data[name] === 'string' && COMPOUND_NAME_KEY.test(name));
  return key && (data[key] as string).slice(0, MAX_LEAF_LENGTH);
}

/** Collects the named objects of a JSON value. Each is visited once, however often it is referred to. */
export function collectItems(root: unknown, origin: Item['origin'], span: [number, number], items: Item[]): void {
  const seen = Array.isArray(root) ? new Set<unknown>() : undefined;
  const visit = (value: Record<string, unknown>, depth: number, peers: Item[] | undefined): void => {
    if (depth > MAX_DEPTH || seen?.has(value)) return;
    seen?.add(value);
    if (Array.isArray(value)) {
      const list: Item[] = [];
      for (const member of value) if (isObject(member)) visit(member, depth + 1, list);
      return;
    }
    const keys = Object.keys(value);
    const name =
      keys.length >= (origin === 'schema' ? 2 : 5)
        ? (nameOf(value) ?? (peers && compoundName(value, keys)))
        : undefined;
    if (name) {
      const link = keys.find(
        (key) => typeof value[key] === 'string' && LINK_KEY.test(key) && (value[key] as string).includes('/'),
      );
      const item = {
        name,
        href: link && (value[link] as string),
        types: origin === 'schema' ? typesOf(value) : [],
        data: value,
        origin,
        span,
        peers: peers ?? [],
      };
      item.peers.push(item);
      items.push(item);
    }
    // A nameless wrapper, such as `{position, item}`, stands in the list for what it holds.
    const inherited = name || keys.length > 4 ? undefined : peers;
    for (const key of keys) {
      const member = value[key];
      if (isObject(member)) visit(member, depth + 1, inherited);
    }
  };
  if (isObject(root)) visit(root, 0, undefined);
}

/** An item's plain values, nearest first. A pair such as `{label: "mileage", value: 5}` is keyed by its label. */
export function leavesOf(data: Record<string, unknown>): Leaf[] {
  const leaves: Leaf[] = [];
  const queue = [{ owner: data, parentKey: '', outerKeys: [] as string[] }];
  for (const { owner, parentKey, outerKeys } of queue) {
    for (const [key, member] of Object.entries(owner)) {
      if (leaves.length + queue.length > MAX_LEAVES) return leaves;
      for (const value of Array.isArray(member) ? member.slice(0, 30) : [member]) {
        if (typeof value === 'number' || (typeof value === 'string' && value && value.length <= MAX_LEAF_LENGTH)) {
          if (value !== parentKey) leaves.push({ key, parentKey, outerKeys, value, owner });
        } else if (isObject(value) && outerKeys.length < MAX_LEAF_DEPTH) {
          const label =
            'value' in value
              ? LABEL_KEYS.map((name) => value[name]).find((name) => typeof name === 'string')
              : undefined;
          const isAnotherItem = Array.isArray(member) && member.length > 2 && !label && nameOf(value);
          const ownKey = /^(value|values|data|amount)$/.test(key) && parentKey ? parentKey : key;
          if (!isAnotherItem)
            queue.push({
              owner: value,
              parentKey: Array.isArray(member) && label ? label : ownKey,
              outerKeys: [...outerKeys, parentKey],
            });
        }
      }
    }
  }
  return leaves;
}
