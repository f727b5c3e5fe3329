/** Writes a crawled page again with nothing that runs, loads or leads anywhere, and with values marked. */
import { escapeAttribute, escapeText } from 'entities/escape';
import { Parser } from 'htmlparser2';

export interface Highlight {
  /** Becomes the id `polyglean-NAME`, which an address can scroll to. */
  name: string;
  label: string;
  span: [number, number];
}

/** The second line of defence: even markup that got through could neither run nor load. */
export const STORED_PAGE_POLICY = "sandbox; default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'self'";

const set = (names: string): Set<string> => new Set(names.split(' '));

const KEPT_TAGS = set(
  'a abbr address article aside b bdi bdo big blockquote body br button caption center cite code col colgroup dd del div dl dt em fieldset figcaption figure font footer h1 h2 h3 h4 h5 h6 header hr i ins label legend li main nav ol p pre s section small span strike strong style sub sup table tbody td tfoot th thead time tr u ul',
);
const DROPPED_WITH_CONTENT = set(
  'script noscript template title svg math iframe object select textarea xmp noembed noframes',
);
/** Blocks that would submit or hide something. */
const REPLACED_TAGS = new Map([
  ['form', 'div'],
  ['details', 'div'],
  ['summary', 'div'],
]);
const KEPT_ATTRIBUTES = set('class id style dir lang colspan rowspan align valign bgcolor width');
const VOID_TAGS = set('br col hr');

const STYLE = `<style>
:where(html){font:15px/1.5 system-ui,sans-serif;color:#111;background:#fff}
[data-polyglean]{background:#ffe066!important;color:#111!important;outline:2px solid #e8a800!important;border-radius:2px;scroll-margin:30vh}
[data-polyglean]:target{outline:3px solid #d6336c!important}
</style>`;

export function inertPage(html: string, language: string, highlights: Highlight[]): string {
  const parts = [`<!doctype html><html lang="${escapeAttribute(language)}" dir="auto"><meta charset="utf-8">${STYLE}`];
  const anchored = new Set<Highlight>();
  const marking = (highlight: Highlight): string => {
    const id = anchored.has(highlight) ? '' : ` id="polyglean-${escapeAttribute(highlight.name)}"`;
    anchored.add(highlight);
    return `${id} data-polyglean title="${escapeAttribute(highlight.label)}"`;
  };
  let dropped = 0;
  let isInStyle = false;

  function markedText(text: string, start: number, end: number): string {
    const here = highlights.filter(({ span }) => span[0] < end && span[1] > start);
    if (here.length === 0) return escapeText(text);
    // An entity comes as a text of its own, shorter than its source.
    const inner = text.length === end - start ? here.flatMap(({ span }) => span) : [];
    const cuts = [...new Set([start, ...inner.filter((at) => at > start && at < end)])].sort((a, b) => a - b);
    const pieces = cuts.map((from, index) => {
      const to = cuts[index + 1] ?? end;
      return here
        .filter(({ span }) => span[0] < to && span[1] > from)
        .reduce(
          (piece, one) => `<mark${marking(one)}>${piece}</mark>`,
          escapeText(text.slice(from - start, to - start)),
        );
    });
    return pieces.join('');
  }

  const parser: Parser = new Parser({
    onopentag(name, attributes): void {
      if (DROPPED_WITH_CONTENT.has(name)) dropped++;
      const tag = REPLACED_TAGS.get(name) ?? name;
      if (dropped > 0 || !KEPT_TAGS.has(tag)) return;
      isInStyle = tag === 'style';
      // A value that was read from an attribute marks its element.
      const held = highlights.find(({ span }) => span[0] > parser.startIndex && span[1] <= parser.endIndex);
      const kept = Object.entries(attributes).filter(([key]) => KEPT_ATTRIBUTES.has(key));
      const written = kept.map(([key, value]) => ` ${key}="${escapeAttribute(value)}"`).join('');
      parts.push(`<${tag}${held ? marking(held) : ''}${written}>`);
    },
    onclosetag(name): void {
      const tag = REPLACED_TAGS.get(name) ?? name;
      if (dropped === 0 && KEPT_TAGS.has(tag) && !VOID_TAGS.has(tag)) parts.push(`</${tag}>`);
      if (DROPPED_WITH_CONTENT.has(name)) dropped--;
      isInStyle = false;
    },
    ontext(text): void {
      if (dropped > 0) return;
      parts.push(isInStyle ? text.replaceAll('<', '\\3c ') : markedText(text, parser.startIndex, parser.endIndex + 1));
    },
  });
  parser.end(html);
  return parts.join('');
}
