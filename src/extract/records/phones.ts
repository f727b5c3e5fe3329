import { type CountryCode, parsePhoneNumberFromString } from 'libphonenumber-js/min';
import type { Role } from '../../recognize/vocabulary.ts';
import type { Draft } from '../assign/candidate.ts';
import type { Surroundings } from '../assign/surroundings.ts';
import { ATTRIBUTE } from '../layout/attributes.ts';
import { nodesWithin } from '../layout/outline.ts';
import { fromText, type Gathered, NAMED, UNNAMED } from './evidence.ts';

const DIGITS = /(?<![\w.,/€$£-])(?:\+|\()?\d[\d ()./-]{5,18}\d(?![\w%€]|[.,]\d)/g;
/** Ids and prices can be valid phone numbers too, so an unnamed one must be written as phones are. */
const PHONE_LIKE = /^[+(]|^0\d+[ ./-]\d|^\d+-\d+(-\d+)*$/;
const YEARS = /^(19|20)\d\d\D+(19|20)\d\d$/;
/** A local number, as old classifieds give it, cannot be completed and stays as written. */
const LOCAL_NUMBER = /^\d{3}-\d{4}$/;

export function findPhones(around: Surroundings, { region }: Draft, role: Role): Gathered[] {
  const { reading } = around;
  const { tree, page, mentions, outline } = reading;
  const country = page.country?.code as CountryCode | undefined;
  const found: Gathered[] = [];
  for (const node of nodesWithin(outline.links, region.node, region.endNode)) {
    const href = tree.attribute(node, ATTRIBUTE.href);
    if (!href?.startsWith('tel:') || !around.isOwn(tree.textStart[node])) continue;
    const phone = parsePhoneNumberFromString(href.slice(4).replaceAll('%20', ''), country);
    const span = tree.attributeSpan(node, ATTRIBUTE.href);
    if (phone?.isPossible())
      found.push({ value: phone.number, evidence: { confidence: NAMED, source: 'attribute', text: href, span } });
  }
  const { amounts, dates } = mentions;
  for (const { 0: text, index } of tree.text.slice(region.start, region.end).matchAll(DIGITS)) {
    const [start, end] = [region.start + index, region.start + index + text.length];
    const isAmount = amounts.values
      .slice(amounts.from(start - 4), amounts.from(end))
      .some(({ currency, units }) => currency || units.length > 0);
    if (isAmount || dates.has(start, end) || YEARS.test(text) || !around.isOwn(start)) continue;
    const isNamed = around.isNamed(around.spot(region, start, end), role);
    if (!isNamed && !PHONE_LIKE.test(text)) continue;
    const phone = parsePhoneNumberFromString(text, country);
    if (phone?.isValid()) found.push(fromText(reading, phone.number, start, end, isNamed ? NAMED : UNNAMED));
    else if (LOCAL_NUMBER.test(text)) found.push(fromText(reading, text, start, end, UNNAMED));
  }
  return found;
}
