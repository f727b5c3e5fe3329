/** What an inert page shows of where its values stand. */
import { escapeAttribute, escapeText } from 'entities/escape';

/** `start` and `end` count in the page's decoded HTML. */
export interface Marking {
  style: string;
  /** A text as HTML. An entity comes as a text of its own, shorter than its source. */
  text(text: string, start: number, end: number): string;
  /** Attributes to add to a start tag. */
  tag?(start: number, end: number): string;
}

export interface Highlight {
  /** Becomes the id `polyglean-NAME`, which an address can scroll to. */
  name: string;
  label: string;
  span: [number, number];
}

export function highlighted(highlights: Highlight[]): Marking {
  const anchored = new Set<Highlight>();
  const attributesOf = (highlight: Highlight): string => {
    const id = anchored.has(highlight) ? '' : ` id="polyglean-${escapeAttribute(highlight.name)}"`;
    anchored.add(highlight);
    return `${id} data-polyglean title="${escapeAttribute(highlight.label)}"`;
  };
  return {
    style: `[data-polyglean]{background:#ffe066!important;color:#111!important;outline:2px solid #e8a800!important;border-radius:2px;scroll-margin:30vh}
[data-polyglean]:target{outline:3px solid #d6336c!important}`,
    text(text, start, end): string {
      const here = highlights.filter(({ span }) => span[0] < end && span[1] > start);
      const inner = text.length === end - start ? here.flatMap(({ span }) => span) : [];
      const cuts = [...new Set([start, ...inner.filter((at) => at > start && at < end)])].sort((a, b) => a - b);
      const pieces = cuts.map((from, index) => {
        const to = cuts[index + 1] ?? end;
        return here
          .filter(({ span }) => span[0] < to && span[1] > from)
          .reduce(
            (piece, one) => `<mark${attributesOf(one)}>${piece}</mark>`,
            escapeText(text.slice(from - start, to - start)),
          );
      });
      return pieces.join('');
    },
    // A value that was read from an attribute marks its element.
    tag(start, end): string {
      const held = highlights.find(({ span }) => span[0] > start && span[1] < end);
      return held ? attributesOf(held) : '';
    },
  };
}

/** Puts each text's span in a comment before it, which changes no layout, so that a selection can be traced back. */
export const selectable: Marking = {
  // Cards lie under unseen links, which would catch the mouse. The app marks the elements that may.
  style: `::highlight(values){background:#fff1b8;color:#111}::highlight(current){background:#ffc933;color:#111}
*{user-select:text!important}body *,::before,::after{pointer-events:none!important}[data-selectable]{pointer-events:auto!important}`,
  // A browser would drop a bare carriage return, and the rest of the text would shift.
  text: (text, start, end) => `<!--${start} ${end}-->${escapeText(text).replaceAll('\r', '&#13;')}`,
};
