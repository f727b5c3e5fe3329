import { best } from '../../common/statistics.ts';
import { IntList } from '../../page/int-list.ts';
import type { Page } from '../../page/page.ts';
import { PositionIndex } from '../../page/sorted.ts';
import { headingLevel, TAG } from '../../page/tags.ts';
import { firstAbove, type Tree } from '../../page/tree.ts';
import { essence } from '../../recognize/characters.ts';
import { Hits } from '../../recognize/hits.ts';
import type { Phrases } from '../../recognize/phrases.ts';
import { type Elements, IN } from './elements.ts';
import { PART } from './hints.ts';

const { a: LINK, img: IMAGE } = TAG;
const MAX_HEADING_LENGTH = 250;
const MAX_HEADINGS_TRIED = 60;
const MAX_RELATED_HEADING_LENGTH = 70;

const lineStarts = new IntList();

/** The landmarks of a page: its lines, links, pictures, headings and the sections that show other offers. */
export class Outline {
  readonly links: number[] = [];
  readonly images: number[] = [];
  readonly headings: number[] = [];
  /** The essence of the page's titles. */
  readonly titleEssence: string;
  /** The element that says what the page is about, or 0. */
  readonly mainHeading: number;
  readonly #tree: Tree;
  readonly #lineStarts: Int32Array;
  readonly #lines: PositionIndex;
  readonly #related = new Hits<true>();

  constructor({ tree, head }: Page, elements: Elements, phrases: Phrases, declaredName: string) {
    this.#tree = tree;
    this.#lineStarts = findLineStarts(tree);
    this.#lines = new PositionIndex(this.#lineStarts.subarray(1, -1));
    for (let node = 1; node < tree.size; node++) {
      const tag = tree.tag[node];
      if (tag === LINK) this.links.push(node);
      else if (tag === IMAGE) this.images.push(node);
      else if (headingLevel(tag) && tree.textLength(node) > 0) this.headings.push(node);
    }
    this.titleEssence = essence(head.title?.text ?? '') + essence(head.meta.get('og:title')?.text ?? '');
    this.mainHeading = this.#findMainHeading(elements, essence(declaredName));
    this.#findRelatedSections(elements, phrases);
  }

  lineOf(position: number): number {
    return this.#lines.firstAbove(position);
  }

  lineStart(line: number): number {
    return this.#lineStarts[line];
  }

  lineEnd(line: number): number {
    return this.#lineStarts[line + 1] - 1;
  }

  lineLength(position: number): number {
    const line = this.lineOf(position);
    return this.lineEnd(line) - this.lineStart(line);
  }

  nodeAt(position: number): number {
    return this.#tree.runNode[this.#tree.runAt(position)] ?? 0;
  }

  /** The innermost element, from `node` upwards, whose text holds a position. */
  enclosing(node: number, position: number): number {
    const { parent, textStart, textEnd } = this.#tree;
    let at = node;
    while (at > 0 && (textStart[at] > position || textEnd[at] <= position)) at = parent[at];
    return at;
  }

  /** Whether a position lies under a heading such as "Similar ads". */
  isRelated(position: number): boolean {
    return this.#related.endBefore(position) > position;
  }

  #findMainHeading(elements: Elements, declaredName: string): number {
    const tree = this.#tree;
    const merit = (node: number): number => {
      const level = headingLevel(tree.tag[node]);
      const words = essence(tree.textOf(node));
      const echo = overlap(words, this.titleEssence) * Math.min(1, words.length / 14);
      if (level !== 1 && echo < 0.3 && !declaredName) return 0;
      const isAside = elements.zone(node) & (PART.chrome | PART.breadcrumb | IN.styledAway);
      const isLogo =
        words.length < 25 &&
        /class="[^"]*logo|href="(https?:\/\/[^/"]*)?\/?"/i.test(
          tree.markup.slice(Math.max(tree.source[tree.parent[node]], tree.source[node] - 200), tree.source[node] + 200),
        );
      if (isLogo) return 0;
      const declared = declaredName
        ? overlap(words, declaredName) * Math.min(1, words.length / declaredName.length)
        : 0;
      return (
        (words.length < 7 ? -0.3 : 0) +
        Math.max(0, declared - echo) +
        (level === 1 ? 0.8 : level ? 0.3 - level * 0.05 : 0) +
        echo -
        (isAside ? 0.5 : 0)
      );
    };
    const headings = this.headings.filter((node, index) => index < MAX_HEADINGS_TRIED || tree.tag[node] === TAG.h1);
    const first = headings.find((node) => tree.tag[node] === TAG.h1);
    if (first && tree.textLength(first) < MAX_HEADING_LENGTH && merit(first) >= 1.5) return first;
    const heading = best(
      headings.filter((node) => tree.textLength(node) < MAX_HEADING_LENGTH).slice(0, 2 * MAX_HEADINGS_TRIED),
      merit,
    );
    if (heading && merit(heading) >= 0.8) return heading;
    const others = tree.runNode
      .slice(0, 300)
      .filter(
        (node) =>
          tree.textLength(node) >= 8 &&
          tree.textLength(node) < 120 &&
          tree.tag[node] !== TAG.a &&
          tree.tag[tree.parent[node]] !== TAG.a,
      );
    const winner = best(heading ? [heading, ...others] : others, merit);
    return winner && merit(winner) >= 0.6 ? winner : 0;
  }

  #findRelatedSections(elements: Elements, phrases: Phrases): void {
    const tree = this.#tree;
    let reached = 0;
    for (const start of phrases.cue('related').starts) {
      let node = this.nodeAt(start);
      const length = this.lineLength(start);
      if (start < reached || length > MAX_RELATED_HEADING_LENGTH || tree.contains(this.mainHeading || -1, node))
        continue;
      if (elements.zone(node) & (IN.link | PART.button | PART.chrome)) continue;
      while (node > 0 && tree.textEnd[node] - start < length + 80) node = tree.parent[node];
      // A heading above the page's own cannot claim the rest of the page.
      if (start < tree.textStart[this.mainHeading] && tree.contains(node, this.mainHeading)) continue;
      reached = tree.textEnd[node];
      this.#related.add(start, reached, true);
    }
  }
}

/** Ends with where a line after the last would start. A line breaks only between two runs. */
function findLineStarts({ text, runStart }: Tree): Int32Array {
  lineStarts.push(0);
  for (let run = 1; run < runStart.length; run++) if (text[runStart[run] - 1] === '\n') lineStarts.push(runStart[run]);
  lineStarts.push(text.length + 1);
  return lineStarts.take();
}

/** The share of a text's three-letter pieces that another holds. */
export function overlap(part: string, whole: string): number {
  if (part.length === 0 || whole.length === 0) return 0;
  if (whole.includes(part)) return 1;
  const pieces = Math.min(16, Math.floor(part.length / 3));
  let found = 0;
  for (let piece = 0; piece < pieces; piece++) {
    const start = Math.floor((piece * part.length) / pieces);
    if (whole.includes(part.slice(start, start + 3))) found++;
  }
  return pieces === 0 ? 0 : (0.9 * found) / pieces;
}

/** Those of the ascending `nodes` that lie in `[first, end)`. */
export function nodesWithin(nodes: number[], first: number, end: number): number[] {
  return nodes.slice(firstAbove(nodes, first - 1), firstAbove(nodes, end - 1));
}
