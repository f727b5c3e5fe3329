import { decodeHTML } from 'entities/decode';
import type { Span } from './markup.ts';
import { TAG } from './tags.ts';
import { attributeKey, type Tree } from './tree.ts';

const CONTENT = attributeKey('content');
const HREF = attributeKey('href');
const HTTP_EQUIV = attributeKey('http-equiv');
const LANG = attributeKey('lang');
const NAME = attributeKey('name');
const PROPERTY = attributeKey('property');
const REL = attributeKey('rel');
const XML_LANG = attributeKey('xml:lang');

const { base, html, link, meta: metaTag, svg, title } = TAG;
const MAX_TITLE_LENGTH = 2000;
const SAVED_FROM_REACH = 4096;

/** Browsers note where a page came from when they save it. */
const SAVED_FROM = /<!--\s*(?:saved from url=\(\d+\)|Page saved with SingleFile\s+url: )(https?:\/\/\S+)/i;

export interface Stated {
  text: string;
  span: Span;
}

/** What a page says about itself. */
export interface Head {
  title?: Stated;
  lang?: string;
  base?: string;
  /** The address that the page gives as its own. */
  address?: string;
  /** By lower-case `name`, `property` or `http-equiv`. */
  meta: Map<string, MetaContent>;
}

export function readHead(tree: Tree): Head {
  const head: Head = { title: undefined, lang: undefined, base: undefined, address: undefined, meta: new Map() };
  let canonical: string | undefined;
  for (let node = 1; node < tree.size; node++) {
    const tag = tree.tag[node];
    if (tag === metaTag) readMeta(tree, node, head.meta);
    else if (tag === link && !canonical && tree.attribute(node, REL)?.toLowerCase() === 'canonical') {
      canonical ??= tree.attribute(node, HREF);
    } else if (tag === html) head.lang ||= tree.attribute(node, LANG) ?? tree.attribute(node, XML_LANG);
    else if (tag === base) head.base ??= tree.attribute(node, HREF);
    else if (tag === title && !head.title && tree.tag[tree.parent[node]] !== svg) {
      const [start, end] = tree.rawContent.get(node)!;
      const text = tidy(decodeHTML(tree.markup.slice(start, end).slice(0, MAX_TITLE_LENGTH)));
      head.title = { text, span: tree.markup.span(start, end) };
    }
  }
  const savedFrom = SAVED_FROM.exec(tree.markup.slice(0, SAVED_FROM_REACH))?.[1];
  head.address = [savedFrom, canonical, head.meta.get('og:url')?.text, head.base]
    .map((address) => address?.trim().replace(/^\/\//, 'https://'))
    .find((address) => address && /^https?:\/\//i.test(address) && URL.canParse(address));
  return head;
}

function readMeta(tree: Tree, node: number, meta: Map<string, MetaContent>): void {
  const content = tree.findAttribute(node, CONTENT);
  if (content < 0 || tree.attributes[content + 1] === tree.attributes[content + 2]) return;
  const name = (
    tree.attribute(node, PROPERTY) ??
    tree.attribute(node, NAME) ??
    tree.attribute(node, HTTP_EQUIV)
  )?.toLowerCase();
  if (name && !meta.has(name)) meta.set(name, new MetaContent(tree, node));
}

/** Most are never asked for. */
export class MetaContent implements Stated {
  readonly #tree: Tree;
  readonly #node: number;
  #text: string | undefined;

  constructor(tree: Tree, node: number) {
    this.#tree = tree;
    this.#node = node;
  }

  get text(): string {
    this.#text ??= tidy(this.#tree.attribute(this.#node, CONTENT)!);
    return this.#text;
  }

  get span(): Span {
    return this.#tree.attributeSpan(this.#node, CONTENT);
  }
}

export function tidy(text: string): string {
  return text.replace(/\s{2,}|[^\S ]/g, ' ').trim();
}
