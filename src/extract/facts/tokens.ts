/** A record as a sequence of tags, words and entities: what landmarks and patterns are made of. */
import { tidy } from '../../page/head.ts';
import { TAG } from '../../page/tags.ts';
import { firstAbove } from '../../page/tree.ts';
import type { Origin } from '../assign/candidate.ts';
import type { Surroundings } from '../assign/surroundings.ts';
import { ATTRIBUTE } from '../layout/attributes.ts';
import { headingLevelIn } from '../layout/elements.ts';
import { PART } from '../layout/hints.ts';
import type { Region } from '../segment/region.ts';
import { formsWithin, type OpenElement, openElement } from './markup-forms.ts';
import type { Token } from './types.ts';
import { Words } from './word-forms.ts';

/** A record's tokens come from this many characters, which on a detail page lie around its heading. */
const [REACH_BEFORE, REACH_AFTER] = [4000, 16_000];

export interface PlacedToken extends Token {
  /** Its range of the visible text, which is empty for a tag. */
  start: number;
  end: number;
  node: number;
  /** For a picture or link: the words that it gives as a tooltip. */
  tooltip?: Origin;
}

export class Tokenizer {
  readonly #around: Surroundings;
  readonly #words: Words;

  constructor(around: Surroundings) {
    this.#around = around;
    this.#words = new Words(around.reading, around.roles);
  }

  tokensOf(region: Region): PlacedToken[] {
    const { tree, outline } = this.#around.reading;
    const from = this.#around.isList ? region.start : tree.textStart[outline.mainHeading];
    const tokens: PlacedToken[] = [];
    if (region.heading) this.#add(region.heading, region.heading.start, region.heading.end, 1, tokens);
    const [start, end] = [Math.max(region.start, from - REACH_BEFORE), Math.min(region.end, from + REACH_AFTER)];
    this.#add(region, start, end, 0, tokens);
    addNeighbours(tokens);
    return tokens;
  }

  #add(region: Region, start: number, end: number, path: number, tokens: PlacedToken[]): void {
    const { reading, roles } = this.#around;
    const { tree } = reading;
    const stack: OpenElement[] = [{ node: -1, name: '', aliases: [], path, place: path, children: 0 }];
    let reached = start;
    const addTag = (node: number, forms: string[], tooltip?: Origin): void => {
      tokens.push({ text: '', forms, start: reached, end: reached, node, tooltip });
    };
    const closeUpTo = (node: number, isShown: boolean): void => {
      while (stack.length > 1 && !tree.contains(stack[stack.length - 1].node, node)) {
        const closed = stack.pop()!;
        if (isShown && tree.textLength(closed.node) > 0)
          addTag(closed.node, [...new Set([`</${closed.name}>`, `</${closed.aliases[0]}>`, '</>', 'Tag'])]);
      }
    };
    // A card's own classes vary with its state, and are no part of the paths inside it.
    let node = region.endNode === tree.end[region.node] ? region.node + 1 : region.node;
    for (let run = tree.runAt(start); tree.runStart[run] < end; run++) {
      // Tags that split an amount are no tokens.
      const isShown = tree.runStart[run] >= reached;
      for (; node < region.endNode && tree.source[node] < tree.textSources[tree.runStart[run]]; node++) {
        const isNear = isShown && tree.textStart[node] >= start - 1;
        closeUpTo(node, isNear);
        const element = openElement(reading, roles, node, stack[stack.length - 1]);
        stack.push(element);
        if (!isNear) continue;
        const forms = [...element.aliases.map((alias) => `<${alias}>`), '<>', 'Tag'];
        const tooltip = this.#tooltipOf(node);
        if (tree.textLength(node) === 0) forms.push('Icon');
        addTag(node, tooltip ? [...forms, 'Tooltip', ...formsWithin(stack)] : forms, tooltip);
      }
      closeUpTo(tree.runNode[run], isShown);
      reached = this.#addWords(run, Math.max(reached, tree.runStart[run]), end, formsWithin(stack), tokens);
    }
    closeUpTo(-1, true);
  }

  #addWords(run: number, from: number, limit: number, within: string[], tokens: PlacedToken[]): number {
    const { tree, elements } = this.#around.reading;
    const node = tree.runNode[run];
    const zone = elements.zone(node);
    const last = Math.min(limit, tree.runEnd[run]);
    let start = from;
    while (start < last) {
      if (/\s/.test(tree.text[start])) {
        start++;
        continue;
      }
      const { end, forms } = this.#words.at(start, last);
      forms.push('Text', zone & PART.struck ? 'Struck' : 'Unstruck');
      if (start === tree.runStart[run]) forms.push('First');
      if (!/\S/.test(tree.text[start - 1] ?? '')) forms.push('Spaced');
      if (end >= last) forms.push('Last');
      if (start === 0 || tree.text[start - 1] === '\n') forms.push('LineStart');
      if (headingLevelIn(zone)) forms.push('Heading');
      if (!this.#around.isOwn(start)) forms.push('Aside');
      tokens.push({ text: tree.text.slice(start, end), forms: forms.concat(within), start, end, node });
      start = end;
    }
    return start;
  }

  #tooltipOf(node: number): Origin | undefined {
    const { tree } = this.#around.reading;
    const key = tree.tag[node] === TAG.img ? ATTRIBUTE.alt : ATTRIBUTE.title;
    const text = tidy(tree.attribute(node, key) ?? '');
    return text.length > 1 ? { source: 'attribute', text, span: tree.attributeSpan(node, key) } : undefined;
  }
}

/** Tells each text of the words beside it, and of the icons before it, however many tags and marks lie between. */
function addNeighbours(tokens: PlacedToken[]): void {
  const tellsOf = ({ forms }: PlacedToken): string[] => forms.filter((form) => form[0] === '"' || form[0] === '@');
  let previous: PlacedToken | undefined;
  let before: string[] = [];
  for (const token of tokens) {
    if (token.forms.includes('Icon'))
      before = [...before.slice(-8), ...token.forms.filter((form) => /^<.*[.[@]/.test(form))];
    if (token.text === '' || token.forms.includes('Mark')) continue;
    const own = tellsOf(token);
    token.forms.push(...before.map((form) => `after ${form}`));
    previous?.forms.push(...own.map((form) => `before ${form}`));
    [previous, before] = [token, own];
  }
}

/** The index of the first text that ends after a position. It is the number of tokens where none does. */
export function tokenAt(tokens: PlacedToken[], position: number): number {
  let ends = endsOfTokens.get(tokens);
  if (!ends) {
    ends = tokens.map(({ end }) => end);
    endsOfTokens.set(tokens, ends);
  }
  let index = firstAbove(ends, position);
  while (tokens[index]?.text === '') index++;
  return index;
}

const endsOfTokens = new WeakMap<PlacedToken[], number[]>();
