/** Between ranges of the framed page and spans of its HTML. The server puts each text's span in a comment before it. */
import type { Span } from '../../../src/learn/corpus.ts';

interface Piece {
  node: Text;
  start: number;
  end: number;
}

/** An entity is longer in the HTML than on the page, and is never cut. */
const isVerbatim = ({ node, start, end }: Piece): boolean => node.length === end - start;

export class PageSpans {
  readonly #page: Document;
  readonly #pieces: Piece[] = [];

  constructor(page: Document) {
    this.#page = page;
    const comments = page.createTreeWalker(page, NodeFilter.SHOW_COMMENT);
    while (comments.nextNode()) {
      const { nodeValue, nextSibling: node } = comments.currentNode;
      const [start, end] = nodeValue!.split(' ').map(Number);
      if (node?.nodeType === Node.TEXT_NODE && /\S/.test(node.nodeValue!))
        this.#pieces.push({ node: node as Text, start, end });
    }
  }

  /** What the user has selected, less the spaces at its ends. */
  selected(): Span | undefined {
    const selection = this.#page.getSelection();
    if (!selection || selection.isCollapsed) return undefined;
    const range = selection.getRangeAt(0);
    const parts = this.#pieces.flatMap((piece): Span[] => {
      const { node, start, end } = piece;
      if (!range.intersectsNode(node)) return [];
      const from = node === range.startContainer ? range.startOffset : 0;
      const text = node.data.slice(from, node === range.endContainer ? range.endOffset : undefined);
      if (text.trim() === '') return [];
      return [
        isVerbatim(piece) ? [start + from + text.search(/\S/), start + from + text.trimEnd().length] : [start, end],
      ];
    });
    return parts.length > 0 ? [parts[0][0], parts.at(-1)![1]] : undefined;
  }

  clearSelection(): void {
    this.#page.getSelection()?.removeAllRanges();
  }

  highlight(name: 'values' | 'current', spans: Span[]): void {
    const view = this.#page.defaultView;
    view?.CSS.highlights.set(name, new view.Highlight(...spans.flatMap((span) => this.#rangeOf(span) ?? [])));
  }

  reveal(span: Span): void {
    const box = this.#rangeOf(span)?.getBoundingClientRect();
    const view = this.#page.defaultView!;
    if (box && (box.top < 0 || box.bottom > view.innerHeight)) view.scrollBy(0, box.top - view.innerHeight / 3);
  }

  #rangeOf([from, to]: Span): Range | undefined {
    const touched = this.#pieces.filter(({ start, end }) => start < to && end > from);
    if (touched.length === 0) return undefined;
    const [first, last] = [touched[0], touched.at(-1)!];
    const range = this.#page.createRange();
    range.setStart(first.node, isVerbatim(first) ? Math.max(0, from - first.start) : 0);
    range.setEnd(last.node, isVerbatim(last) ? Math.min(to, last.end) - last.start : last.node.length);
    return range;
  }
}
