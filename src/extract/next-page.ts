import { best } from '../common/statistics.ts';
import { CUES } from '../ontology/types.ts';
import type { Page } from '../page/page.ts';
import { TAG } from '../page/tags.ts';
import { ATTRIBUTE } from './layout/attributes.ts';
import { PART } from './layout/hints.ts';
import { hrefOf, resolveLink } from './layout/links.ts';
import type { Reading } from './reading.ts';

const MAX_LINK_TEXT = 32;
const MIN_MERIT = 2;
export const PAGE_IN_ADDRESS: RegExp =
  /(?:[?&;/_-](?:page|pagina|seite|strona|sayfa|pg|pn|p|o|paged|pagenumber|pagenum|page_?no|page_?index|currentpage)[=/_:-]?)(\d{1,4})(?!\w)/i;
/** A browser that saves a page writes it into every link. */
const ORIGIN = /^(?:https?:)?\/\/[^/]*/i;
const OFFSET_IN_ADDRESS = /[?&](?:start|offset|from|skip|\w*offset)=\d/i;

/** The link to the next page of a paged list. */
export function findNextPage(reading: Reading): string | undefined {
  const { tree, outline, page } = reading;
  const merits = new Map<string, number>();
  const note = (href: string | undefined, merit: number): void => {
    const url = href && merit !== 0 ? resolveLink(href, page) : undefined;
    if (url && url !== page.url)
      merits.set(url, Math.max(merit, merits.get(url) ?? 0) + (merits.has(url) && merit > 0 ? 0.5 : 0));
  };
  const current = Number(PAGE_IN_ADDRESS.exec(page.url ?? '')?.[1] ?? 1);
  const addressMerit = (href: string): number => {
    const number = PAGE_IN_ADDRESS.exec(href)?.[1];
    return number === undefined ? +OFFSET_IN_ADDRESS.test(href) : +number === current + 1 ? 1.5 : 0.5;
  };
  for (const node of outline.links) {
    const href = mayLeadOn(reading, node) ? hrefOf(tree, node) : undefined;
    const merit = href ? linkMerit(reading, node) : 0;
    // Any link to the address of the next page number will do, if nothing better does.
    if (merit === 0 && href && tree.textLength(node) <= 16 && addressMerit(href) === 1.5 && staysInList(href, page))
      note(href, MIN_MERIT);
    if (merit > 0) note(href, merit + addressMerit(href!) + (reading.elements.zone(node) & PART.paging ? 1 : 0));
  }
  for (const node of tree.nodesOf(TAG.link)) {
    const href = /^next$/i.test(tree.attribute(node, ATTRIBUTE.rel) ?? '') ? hrefOf(tree, node) : undefined;
    if (href) note(href, 1.5 + addressMerit(href) + +/\d\D{0,6}$/.test(href) / 2);
  }
  const winner = best(merits, ([, merit]) => merit);
  if (!winner || winner[1] < MIN_MERIT) return undefined;
  // The same address with more parameters is the one that a reader's click would follow.
  return [...merits.keys()].find((url) => url.startsWith(`${winner[0]}&`) && merits.get(url)! > MIN_MERIT) ?? winner[0];
}

/** Most links are worded as no link to a page is. */
function mayLeadOn({ tree, mentions }: Reading, node: number): boolean {
  const [start, end] = [tree.textStart[node], tree.textEnd[node]];
  const { phrases } = mentions;
  return (
    end - start <= 5 ||
    (end - start <= MAX_LINK_TEXT &&
      (phrases.cue('next').has(start, end) ||
        phrases.cue('more').has(start, end) ||
        tree.findAttribute(node, ATTRIBUTE.rel) >= 0))
  );
}

function staysInList(href: string, page: Page): boolean {
  const pathOf = (url: string | undefined): string | undefined =>
    url
      ?.replace(PAGE_IN_ADDRESS, '')
      .split(/[?&]/, 1)[0]
      .replace(/\/(index\.\w+)?$/, '');
  return page.url !== undefined && pathOf(resolveLink(href, page)) === pathOf(page.url);
}

function linkMerit(reading: Reading, node: number): number {
  const { tree, mentions, elements } = reading;
  const [start, end] = [tree.textStart[node], tree.textEnd[node]];
  const text = tree.text.slice(start, end);
  if (/^\d{1,4}$/.test(text)) return numberMerit(reading, node, +text);
  const { phrases } = mentions;
  if (end > start && phrases.cue('previous').has(start, end)) return 0;
  let merit = /\bnext\b/i.test(tree.attribute(node, ATTRIBUTE.rel) ?? '') ? 1.5 : 0;
  const said = end > start ? phrases.cue('next').coverage(start, end) / (end - start) : 0;
  if (said > 0.4)
    merit += /\p{L}/u.test(text)
      ? said > 0.7 && !/\d{5}/.test(hrefOf(tree, node)!.replace(ORIGIN, ''))
        ? 2
        : 1.4
      : /^(»|>>|››)$/.test(text)
        ? 0.6
        : 0.9;
  if (merit === 0 && end - start > 12) return 0;
  let parts = elements.parts(node) | elements.parts(tree.parent[node]);
  for (let child = node + 1; child < Math.min(tree.end[node], node + 4); child++) parts |= elements.parts(child);
  if (parts & PART.next) merit += 0.9;
  if (parts & PART.previous) merit -= 0.7;
  const tooltip =
    tree.attribute(node, ATTRIBUTE['aria-label']) ??
    tree.attribute(node, ATTRIBUTE.title) ??
    (tree.end[node] > node + 1 ? tree.attribute(node + 1, ATTRIBUTE.alt) : undefined);
  if (tooltip && tooltip.length <= MAX_LINK_TEXT && end - start <= 2 && saysNext(reading, tooltip)) merit += 2;
  return merit > 0 && hasPageNumbersBeside(reading, start, end) ? merit + 1 : merit;
}

function saysNext({ knowledge }: Reading, tooltip: string): boolean {
  let found = false;
  knowledge.vocabulary.scan(tooltip, (_start, _end, { senses }) => {
    found ||= senses.some(({ kind, owner }) => kind === 'cue' && CUES[owner] === 'next');
  });
  return found;
}

function hasPageNumbersBeside({ tree }: Reading, start: number, end: number): boolean {
  const around = `${tree.text.slice(Math.max(0, start - 40), start)} ${tree.text.slice(end, end + 20)}`;
  const numbers = around.match(/(?<![\d.,])\d{1,4}(?![\d.,]\d)/g)?.map(Number) ?? [];
  return numbers.some((number, index) => numbers[index + 1] === number + 1);
}

/** A page number leads on where the number before it is the current page: marked as such, or no link. */
function numberMerit({ tree, elements, outline }: Reading, node: number, number: number): number {
  const start = tree.textStart[node];
  const from = Math.max(0, start - 12);
  const before = /(?<!\d)(\d{1,4})\D{1,7}$/.exec(tree.text.slice(from, start));
  if (!before || +before[1] !== number - 1) return 0;
  let previous = outline.nodeAt(from + before.index);
  let isMarked = false;
  let href: string | undefined;
  for (
    let steps = 0;
    steps < 3 && previous > 0 && !tree.contains(previous, node);
    steps++, previous = tree.parent[previous]
  ) {
    isMarked ||=
      !!(elements.parts(previous) & PART.active) ||
      /^(page|true)$/.test(tree.attribute(previous, ATTRIBUTE['aria-current']) ?? '');
    if (tree.tag[previous] === TAG.a) href ??= hrefOf(tree, previous);
  }
  return isMarked || !href ? 2 : number === 2 ? 0.4 : 0;
}
