import { codesOf } from '../../page/code-units.ts';
import type { Markup } from '../../page/markup.ts';
import { NEWLINE, SPACE } from '../../recognize/characters.ts';
import { FIND_SIZE, PhraseTable } from '../../recognize/phrase-table.ts';
import { KIND } from '../../recognize/senses.ts';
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
}

export interface NameHints extends Hints {
  /** Bits of `PART`. */
  parts: number;
}

export const NO_HINTS: NameHints = { roles: [], rivals: [], parts: 0 };
const UPPER_A = 65;
const UPPER_Z = 90;
export const MAX_NAME_LENGTH = 200;
const MAX_TOOLTIP_LENGTH = 40;

export function joinHints(a: Hints, b: Hints): Hints {
  if (!namesRoles(a) || !namesRoles(b)) return namesRoles(b) ? b : a;
  return hintsOf(a.roles.concat(b.roles), a.rivals.concat(b.rivals), 0);
}

export function namesRoles({ roles, rivals }: Hints): boolean {
  return roles.length > 0 || rivals.length > 0;
}

function hintsOf(roles: number[], rivals: number[], parts: number): NameHints {
  return { roles, rivals, parts };
}

export type NameReader = Pick<MarkupWords, 'read' | 'readAt'>;

export class MarkupWords {
  readonly #words = new PhraseTable<NameHints>();
  /** Room for a gap before each character, and the final line break. */
  readonly #codes = new Uint16Array(2 * MAX_NAME_LENGTH + 1);

  constructor(roles: Role[]) {
    for (const [part, names] of Object.entries(PART_NAMES)) {
      for (const name of names.split(', ')) this.#words.add(name, hintsOf([], [], PART[part as Part]));
    }
    for (const { id, attribute } of roles) {
      for (const word of new Set([...attribute.markup, attribute.name.replace(/(?<=[a-z])(?=[A-Z])/g, ' ')])) {
        for (const spelling of new Set([word, word.replaceAll(' ', '')]))
          this.#words.add(spelling, hintsOf([id], [], 0));
      }
      for (const word of attribute.markupRivals) this.#words.add(word, hintsOf([], [id], 0));
    }
  }

  read(names: string): NameHints {
    return this.#read(codesOf(names), 0, names.length);
  }

  /** Nearly all names are ASCII, and need no decoding. */
  readAt(markup: Markup, start: number, end: number): NameHints {
    const isAscii = markup.unitsWithin(start, end) === end - start;
    return isAscii ? this.#read(markup.bytes, start, end) : this.read(markup.slice(start, end));
  }

  #read(names: Uint8Array | Uint16Array, start: number, end: number): NameHints {
    const size = this.#split(names, start, Math.min(end, start + MAX_NAME_LENGTH));
    const { values: found, length } = this.#words.find(this.#codes, size);
    if (length === 0) return NO_HINTS;
    const hints = hintsOf([], [], 0);
    for (let at = 0, reached = 0; at < length; at += FIND_SIZE) {
      if (found[at + 1] < reached) continue;
      reached = found[at + 1];
      for (const { roles, rivals, parts } of this.#words.meanings(found[at + 2])) {
        for (const role of roles) hints.roles.push(role);
        for (const rival of rivals) hints.rivals.push(rival);
        hints.parts |= parts;
      }
    }
    return hints;
  }

  /** Splits camelCase, and keeps phrases from running across two class names. Returns how many characters result. */
  #split(names: Uint8Array | Uint16Array, start: number, end: number): number {
    const codes = this.#codes;
    let length = 0;
    for (let at = start, previous = SPACE; at < end; at++) {
      const code = names[at];
      if (code >= UPPER_A && code <= UPPER_Z && previous > UPPER_Z) codes[length++] = SPACE;
      codes[length++] = code === SPACE ? NEWLINE : code;
      previous = code;
    }
    codes[length] = NEWLINE;
    return length;
  }
}

/** Reads alt text, `title` or `aria-label`, which are in the page's language. */
export function readTooltip(text: string, vocabulary: Vocabulary): Hints {
  let hints = NO_HINTS;
  if (text.length > MAX_TOOLTIP_LENGTH) return hints;
  vocabulary.scan(text, (_start, _end, { senses, kinds }) => {
    if (!(kinds & (KIND.label | KIND.counter | KIND.rival))) return;
    if (hints === NO_HINTS) hints = hintsOf([], [], 0);
    for (const { kind, owner } of senses) {
      if (kind === 'rival') hints.rivals.push(owner);
      else if (kind === 'label' || kind === 'counter') hints.roles.push(owner);
    }
  });
  return hints;
}
