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
  readonly #inlineStyles: [Element, string][];

  constructor(page: Document) {
    this.#page = page;
    const comments = page.createTreeWalker(page, NodeFilter.SHOW_COMMENT);
    while (comments.nextNode()) {
      const { nodeValue, nextSibling: node } = comments.currentNode;
      const [start, end] = nodeValue!.split(' ').map(Number);
      if (node?.nodeType === Node.TEXT_NODE && /\S/.test(node.nodeValue!))
        this.#pieces.push({ node: node as Text, start, end });
    }
    for (const { node } of this.#pieces) node.parentElement!.dataset.selectable = '';
    this.#inlineStyles = [...page.querySelectorAll('[style]')].map((one) => [one, one.getAttribute('style')!]);
  }

  /** Without the sheets and scripts that go with them, a page's own styles may hide or cover its text. */
  showStyles(areShown: boolean): void {
    const [_ours, ...sheets] = Array.from(this.#page.styleSheets);
    for (const sheet of sheets) sheet.disabled = !areShown;
    for (const [element, style] of this.#inlineStyles) element.setAttribute('style', areShown ? style : '');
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
    const range = this.#rangeOf(span);
    const view = this.#page.defaultView;
    if (!range || !view) return;
    // A list may scroll within the page. `scrollIntoView` would move the app as well.
    for (let holder = range.startContainer.parentElement; holder; holder = holder.parentElement) {
      const { top, bottom } = range.getBoundingClientRect();
      const frame = holder === this.#page.documentElement ? undefined : holder.getBoundingClientRect();
      const [from, to] = frame ? [frame.top, frame.bottom] : [0, view.innerHeight];
      if (top < from || bottom > to) holder.scrollBy({ top: top - from - (to - from) / 3, behavior: 'instant' });
    }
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
