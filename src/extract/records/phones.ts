import { type CountryCode, parsePhoneNumberFromString } from 'libphonenumber-js/min';
import type { Page } from '../../page/page.ts';
import type { Role } from '../../recognize/vocabulary.ts';
import type { Draft } from '../assign/candidate.ts';
import type { Surroundings } from '../assign/surroundings.ts';
import { ATTRIBUTE } from '../layout/attributes.ts';
import { nodesWithin } from '../layout/outline.ts';
import { fromText, type Gathered, NAMED, UNNAMED } from './evidence.ts';

const DIGITS = /(?<![\w.,/€$£-])(?:\+|\()?\d[\d ()./-]{5,18}\d(?![\w%€]|[.,]\d)/g;
/** Ids, prices and ranges can be valid phone numbers too, so an unnamed one must be written as phones are. */
const PHONE_LIKE = /^\+|^\(\d+\)|^\(?0\d+[ ./-]\d|^\d+(-\d+){2,}$|^\d{3}-\d{7}$/;
/** Two years, or a month and a year. */
const DATED = /^\(?((19|20)\d\d|[01]\d)\D+(19|20)\d\d$/;
const NORTH_AMERICAN = /^(1[ .-]?)?(\(\d{3}\) ?|\d{3}[.-])\d{3}[.-]\d{4}$/;
/** A local number, as old American classifieds give it. It is no range such as "500-1000". */
const LOCAL_NUMBER = /^(?!\d\d0-\d\d00)[2-9]\d\d-\d{4}$/;
/** How many characters may part a label such as "Fax" from its number. */
const RIVAL_GAP = 4;

export function findPhones(around: Surroundings, { region }: Pick<Draft, 'region'>, role: Role): Gathered[] {
  const { reading } = around;
  const { tree, page, mentions, outline } = reading;
  const found: Gathered[] = [];
  for (const node of nodesWithin(outline.links, region.node, region.endNode)) {
    const href = tree.attribute(node, ATTRIBUTE.href);
    if (!href?.startsWith('tel:') || !around.isOwn(tree.textStart[node])) continue;
    const value = readPhone(href.slice(4).replaceAll('%20', '').replace(/^\/+/, ''), page, 'isPossible');
    const span = tree.attributeSpan(node, ATTRIBUTE.href);
    if (value) found.push({ value, evidence: { confidence: NAMED, source: 'attribute', text: href, span } });
  }
  const { amounts, dates, phrases } = mentions;
  const [labels, rivals] = [phrases.hits('label', role.id), phrases.hits('rival', role.id)];
  for (const { 0: text, index } of tree.text.slice(region.start, region.end).matchAll(DIGITS)) {
    const [start, end] = [region.start + index, region.start + index + text.length];
    const isAmount = amounts.values
      .slice(amounts.from(start - 4), amounts.from(end))
      .some(({ currency, units }) => currency || units.length > 0);
    if (isAmount || dates.has(start, end) || DATED.test(text) || !around.isOwn(start)) continue;
    // "Tel./Fax" names a phone all the same.
    const rivalEnd = rivals.endBefore(start);
    if (rivalEnd >= Math.max(region.start, start - RIVAL_GAP) && labels.endBefore(start) < rivalEnd - 7) continue;
    const isNamed = around.isNamed(around.spot(region, start, end), role);
    const isLocal = LOCAL_NUMBER.test(text) && isAmerican(page);
    const mayBePhone = isNamed || PHONE_LIKE.test(text) || NORTH_AMERICAN.test(text);
    const value = isLocal ? text : mayBePhone && readPhone(text, page, 'isValid');
    if (value) found.push(fromText(reading, value, start, end, isNamed ? NAMED : UNNAMED));
  }
  return found;
}

function isAmerican({ country }: Page): boolean {
  return !country || country.code === 'US' || country.code === 'CA';
}

/** E.164 where the number or the page tells its country. A guessed country would dial a stranger, so the digits stay bare. */
function readPhone(text: string, page: Page, check: 'isPossible' | 'isValid'): string | undefined {
  const phone = parsePhoneNumberFromString(text, page.country?.code as CountryCode | undefined);
  if (!phone?.[check]()) return undefined;
  const isPlaced = page.countryIsCertain || /^(\+|00)/.test(text) || (isAmerican(page) && NORTH_AMERICAN.test(text));
  return isPlaced ? phone.number : text.replace(/\D/g, '');
}
