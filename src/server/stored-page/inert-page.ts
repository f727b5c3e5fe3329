/** Writes a crawled page again with nothing that runs, loads or leads anywhere. */
import { escapeAttribute } from 'entities/escape';
import { Parser } from 'htmlparser2';
import type { Marking } from './markings.ts';

/** The second line of defence: even markup that got through could neither run nor load. */
const NO_NETWORK = "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'self'";
export const STORED_PAGE_POLICY: string = `sandbox; ${NO_NETWORK}`;
/** The app can read this page's selection. Scripts stay forbidden. */
export const SELECTABLE_PAGE_POLICY: string = `sandbox allow-same-origin; ${NO_NETWORK}`;

const set = (names: string): Set<string> => new Set(names.split(' '));

const KEPT_TAGS = set(
  'a abbr address article aside b bdi bdo big blockquote body br button caption center cite code col colgroup dd del div dl dt em fieldset figcaption figure font footer h1 h2 h3 h4 h5 h6 header hr i ins label legend li main nav ol p pre s section small span strike strong style sub sup table tbody td tfoot th thead time tr u ul',
);
const DROPPED_WITH_CONTENT = set('script template title svg math iframe object select textarea xmp noembed noframes');
/** Blocks that would submit or hide something. The extractor reads what is in `noscript`, too. */
const REPLACED_TAGS = new Map([
  ['form', 'div'],
  ['noscript', 'div'],
  ['details', 'div'],
  ['summary', 'div'],
]);
const KEPT_ATTRIBUTES = set('class id style dir lang colspan rowspan align valign bgcolor width');
const VOID_TAGS = set('br col hr');

/** Many pages hide themselves until a script has run. */
const STYLE = `:where(html){font:15px/1.5 system-ui,sans-serif;color:#111;background:#fff}
@layer polyglean{html,body{display:block!important;visibility:visible!important;opacity:1!important}}`;

export function inertPage(html: string, language: string, marking: Marking): string {
  const parts = [
    `<!doctype html><html lang="${escapeAttribute(language)}" dir="auto"><meta charset="utf-8"><style>${STYLE}${marking.style}</style>`,
  ];
  let dropped = 0;
  let isInStyle = false;

  const parser: Parser = new Parser({
    onopentag(name, attributes): void {
      if (DROPPED_WITH_CONTENT.has(name)) dropped++;
      const tag = REPLACED_TAGS.get(name) ?? name;
      if (dropped > 0 || !KEPT_TAGS.has(tag)) return;
      isInStyle = tag === 'style';
      const kept = Object.entries(attributes).filter(([key]) => KEPT_ATTRIBUTES.has(key));
      const written = kept.map(([key, value]) => ` ${key}="${escapeAttribute(value)}"`).join('');
      parts.push(`<${tag}${marking.tag?.(parser.startIndex, parser.endIndex + 1) ?? ''}${written}>`);
    },
    onclosetag(name): void {
      const tag = REPLACED_TAGS.get(name) ?? name;
      if (dropped === 0 && KEPT_TAGS.has(tag) && !VOID_TAGS.has(tag)) parts.push(`</${tag}>`);
      if (DROPPED_WITH_CONTENT.has(name)) dropped--;
      isInStyle = false;
    },
    ontext(text): void {
      if (dropped > 0) return;
      parts.push(
        isInStyle ? text.replaceAll('<', '\\3c ') : marking.text(text, parser.startIndex, parser.endIndex + 1),
      );
    },
  });
  parser.end(html);
  return parts.join('');
}
