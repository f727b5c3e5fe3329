import { PhraseTable } from '../../recognize/phrase-table.ts';
import type { Role, Vocabulary } from '../../recognize/vocabulary.ts';

/** What authors call the parts of a page in their markup, which is English on pages of every language. */
const PART_NAMES = {
  chrome:
    'nav, navi, navbar, navigation, menu, megamenu, submenu, footer, sidebar, modal, popup, dialog, dropdown, filter, filters, facet, facets, cookie, consent, login, cart, minicart, topbar, tooltip',
  related:
    'similar*, related, recommend*, suggest*, upsell, crosssell, cross sell, recently, viewed, popular, trending, nearby, also, accessories',
  slider: 'carousel, slider, swiper, slick, slide, owl',
  item: 'card, item, listing, result, results, offer, product, tile, teaser, classified, advert, posting, serp',
  sponsored: 'sponsor*, promo, promoted, banner, advertisement, adsbygoogle, dfp',
  hidden: 'hidden, hide, sr only, visually hidden, screen reader, invisible, offscreen, blind',
  struck: 'line through, strike*, crossed',
  article: 'post, posts, comment, comments, article, entry, news, story, blog, thread, topic, reply, review, reviews',
  breadcrumb: 'breadcrumb*, bread crumb*, crumb*',
  button: 'btn, button, cta',
  badge: 'badge, tag, tags, chip, pill, label, ribbon, sticker',
  emphasis: 'bold, semibold, large, big, lg, xl, main, primary, current, final, highlight',
  paging: 'pagination, pager, paging, paginator, pagenav, pagenavi, page numbers, pages, pagina*',
  next: 'next, nextpage, pagenext, forward, chevron right, arrow right, angle right',
  previous: 'prev, previous, back, last, first',
  active: 'active, current, selected, cur, on',
} as const;

export type Part = keyof typeof PART_NAMES;
export const PART = Object.fromEntries(Object.keys(PART_NAMES).map((part, bit) => [part, 1 << bit])) as Record<
  Part,
  number
>;

/** What an element's names and tooltips, or a JSON key, say of its content. */
export interface Hints {
  /** The roles that it names, and those for which it names a look-alike. */
  roles: number[];
  rivals: number[];
  parts: number;
}

export const NO_HINTS: Hints = { roles: [], rivals: [], parts: 0 };
const [SPACE, UPPER_A, UPPER_Z] = [32, 65, 90];
const MAX_NAME_LENGTH = 200;
const MAX_TOOLTIP_LENGTH = 40;

export function joinHints(a: Hints, b: Hints): Hints {
  if (a === NO_HINTS || b === NO_HINTS) return a === NO_HINTS ? b : a;
  return { roles: a.roles.concat(b.roles), rivals: a.rivals.concat(b.rivals), parts: a.parts | b.parts };
}

export class MarkupWords {
  readonly #words = new PhraseTable<{ role?: number; rival?: number; part?: number }>();

  constructor(roles: Role[]) {
    for (const [part, names] of Object.entries(PART_NAMES)) {
      for (const name of names.split(', ')) this.#words.add(name, { part: PART[part as Part] });
    }
    for (const { id, attribute } of roles) {
      for (const word of new Set([...attribute.markup, splitWords(attribute.name)])) {
        for (const spelling of new Set([word, word.replaceAll(' ', '')])) this.#words.add(spelling, { role: id });
      }
      for (const word of attribute.markupRivals) this.#words.add(word, { rival: id });
    }
  }

  read(names: string): Hints {
    let hints = NO_HINTS;
    const words = splitWords(names.slice(0, MAX_NAME_LENGTH));
    let reached = 0;
    this.#words.scan(words, (_start, end, meanings) => {
      if (end < reached) return;
      reached = end;
      if (hints === NO_HINTS) hints = { roles: [], rivals: [], parts: 0 };
      for (const { role, rival, part } of meanings) {
        if (role !== undefined) hints.roles.push(role);
        if (rival !== undefined) hints.rivals.push(rival);
        hints.parts |= part ?? 0;
      }
    });
    return hints;
  }
}

/** Splits camelCase, and keeps phrases from running across two class names. */
function splitWords(names: string): string {
  let words = '';
  let from = 0;
  for (let at = 1; at < names.length; at++) {
    const code = names.charCodeAt(at);
    if (code !== SPACE && !(code >= UPPER_A && code <= UPPER_Z && names.charCodeAt(at - 1) > UPPER_Z)) continue;
    words += names.slice(from, at) + (code === SPACE ? '|' : ' ');
    from = at;
  }
  return words + names.slice(from);
}

/** Reads alt text, `title` or `aria-label`, which are in the page's language. */
export function readTooltip(text: string, vocabulary: Vocabulary): Hints {
  let hints = NO_HINTS;
  if (text.length > MAX_TOOLTIP_LENGTH) return hints;
  vocabulary.scan(text, (_start, _end, { senses }) => {
    for (const { kind, owner } of senses) {
      if (kind !== 'label' && kind !== 'counter' && kind !== 'rival') continue;
      if (hints === NO_HINTS) hints = { roles: [], rivals: [], parts: 0 };
      (kind === 'rival' ? hints.rivals : hints.roles).push(owner);
    }
  });
  return hints;
}
