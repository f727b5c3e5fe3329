import type { Page } from '../../page/page.ts';
import { TAG } from '../../page/tags.ts';
import type { Tree } from '../../page/tree.ts';
import { ATTRIBUTE } from '../layout/attributes.ts';
import { collectItems, type Item } from './items.ts';
import { parseLinkedData } from './linked-data.ts';
import { dataIn, streamedChunk, streamedRows } from './script-data.ts';

const MIN_STATE_LENGTH = 1000;
const SCHEMA_TYPE = /"@type"\s*:\s*\[?\s*"(?:https?:\\?\/\\?\/schema\.org\\?\/|schema:)?(\w+)/g;
const PRICE_CURRENCY = /"(?:priceCurrency|currency)"\s*:\s*"([A-Z]{3})"/;
const CURRENCY_SETTING = /^urrency(?:_?(?:code|id|iso))?\\?["']?\s?[:=]\s?\\?["']([A-Z]{3})\\?["']/i;
const MAX_CURRENCY_KEYS = 40;
const {
  itemtype: ITEM_TYPE,
  typeof: TYPE_OF,
  type: TYPE,
  itemprop: ITEM_PROPERTY,
  property: PROPERTY,
  content: CONTENT,
} = ATTRIBUTE;

/** What a page declares to machines: schema.org items, and the state of its application. */
export class Embedded {
  /** How often each schema.org type occurs, in JSON-LD, microdata or RDFa. */
  readonly types = new Map<string, number>();
  readonly currency: string | undefined;
  readonly #tree: Tree;
  readonly #schemaScripts: [number, number][] = [];
  readonly #stateScripts: [number, number][] = [];
  #schemaItems: Item[] | undefined;
  #stateItems: Item[] | undefined;

  constructor({ tree, head }: Page) {
    this.#tree = tree;
    const count = (type: string): void => void this.types.set(type, (this.types.get(type) ?? 0) + 1);
    let currency = (head.meta.get('product:price:currency') ?? head.meta.get('og:price:currency'))?.text;
    for (const [node, span] of tree.rawContent) {
      if (tree.tag[node] !== TAG.script) continue;
      if (!tree.attribute(node, TYPE)?.toLowerCase().includes('ld+json')) {
        this.#stateScripts.push(span);
        continue;
      }
      this.#schemaScripts.push(span);
      const script = tree.markup.slice(...span);
      for (const [, type] of script.matchAll(SCHEMA_TYPE)) count(type);
      currency ??= PRICE_CURRENCY.exec(script)?.[1];
    }
    for (const node of tree.nodesWith(ITEM_TYPE, TYPE_OF)) {
      const type = tree.attribute(node, ITEM_TYPE) ?? tree.attribute(node, TYPE_OF);
      if (type) count(type.trim().replace(/^.*[/:]/, ''));
    }
    if (!currency && this.types.size > 0) currency = markedCurrency(tree);
    this.currency = /^[A-Z]{3}$/.test(currency ?? '') ? currency : undefined;
  }

  /** The currency that the page's scripts work in, where they name just one. */
  scriptCurrency(): string | undefined {
    const { markup } = this.#tree;
    const codes = new Set<string>();
    for (
      let at = markup.find('urrency', 0), tried = 0;
      at >= 0 && tried < MAX_CURRENCY_KEYS;
      at = markup.find('urrency', at + 1), tried++
    ) {
      const code = CURRENCY_SETTING.exec(markup.slice(at, at + 30))?.[1];
      if (code) codes.add(code);
    }
    return codes.size === 1 ? [...codes][0] : undefined;
  }

  /** The name of the one thing on offer, where the page declares just one. */
  get offerName(): string {
    const count = (this.types.get('Offer') ?? 0) + (this.types.get('JobPosting') ?? 0);
    const offers = count === 1 ? this.schemaItems.filter(({ data }) => data.offers || data.hiringOrganization) : [];
    return offers.length === 1 ? offers[0].name : '';
  }

  get schemaItems(): Item[] {
    if (this.#schemaItems) return this.#schemaItems;
    const items: Item[] = [];
    for (const span of this.#schemaScripts)
      collectItems(parseLinkedData(this.#tree.markup.slice(...span)), 'schema', this.#tree.markup.span(...span), items);
    this.#schemaItems = items;
    return items;
  }

  /** Parsing these costs as much as parsing the page, so it waits until they are needed. */
  get stateItems(): Item[] {
    if (this.#stateItems) return this.#stateItems;
    const items: Item[] = [];
    const chunks: string[] = [];
    for (const span of this.#stateScripts) {
      if (span[0] === span[1]) continue;
      const script = this.#tree.markup.slice(...span).trim();
      const chunk = streamedChunk(script);
      if (chunk !== undefined) chunks.push(chunk);
      else if (script.length >= MIN_STATE_LENGTH) {
        for (const value of dataIn(script)) collectItems(value, 'state', this.#tree.markup.span(...span), items);
      }
    }
    for (const row of streamedRows(chunks.join('')))
      collectItems(row, 'state', this.#tree.markup.span(this.#stateScripts[0][0], this.#tree.markup.length), items);
    this.#stateItems = items;
    return items;
  }
}

/** The first currency in microdata or RDFa. */
function markedCurrency(tree: Tree): string | undefined {
  for (const node of tree.nodesWith(ITEM_PROPERTY, PROPERTY)) {
    const name = tree.attribute(node, ITEM_PROPERTY) ?? tree.attribute(node, PROPERTY);
    const code = name === 'priceCurrency' && tree.attribute(node, CONTENT);
    if (code) return code;
  }
  return undefined;
}
