/** How a listing is known again when its identity has changed: its content where it has no address, or its address. */
import { hash } from 'node:crypto';
import type { Fields, Money } from '../extract/types.ts';
import type { Attribute, Domain } from '../ontology/types.ts';
import { foldText } from '../query/comparable.ts';
import { abridges, isWording, sameValue, valueKey } from './compare-values.ts';

/** The share of their words that two versions of a description have in common. */
const EDITED_TEXT = 0.6;
/** A price that moves by more than this factor is another thing's, unless much else agrees. */
const PRICE_LEAP = 2;
const AMPLE_AGREEMENT = 5;

export const likenessKey = (...parts: unknown[]): number => hash('sha256', parts.join('\n'), 'buffer').readUIntBE(0, 6);

const varies = (attribute: Attribute): boolean =>
  ['money', 'image'].includes(attribute.type) || (attribute.identifies === false && !isWording(attribute));

export const pricesIn = (fields: Fields, domain: Domain): Money[] =>
  domain.attributes.flatMap(({ name, type }) => (type === 'money' ? ((fields[name] as Money) ?? []) : []));

/** A text ad's title and description may hold its price. */
export function withoutPrices(text: string, prices: Money[]): string {
  const isPrice = (number: string): boolean =>
    prices.some(({ amount }) => [amount, amount * 100].map(Math.round).includes(Number(number.replace(/\D/g, ''))));
  return foldText(text).replace(/\d+(?:[.,' ]\d{3})*(?:[.,]\d\d)?(?!\d)/g, (number) => (isPrice(number) ? '' : number));
}

/** Keys of which at least one outlasts a new price, a new wording, or the loss of some fields. */
export function contentKeys(fields: Fields, domain: Domain, site = ''): number[] {
  const prices = pricesIn(fields, domain);
  const stated = domain.attributes.filter((attribute) => fields[attribute.name] !== undefined && !varies(attribute));
  const name = stated.find(({ role }) => role === 'title') ?? stated.find(({ role }) => role !== 'description');
  const title = name ? withoutPrices(valueKey(fields[name.name]!), prices) : '';
  const numbers = stated
    .filter(({ type }) => ['number', 'quantity', 'date'].includes(type))
    .map(({ name }) => `${name} ${valueKey(fields[name]!)}`)
    .sort();
  const keys = [likenessKey(site, title, numbers)];
  if (title && prices.length > 0) keys.push(likenessKey(site, title, prices.map(valueKey)));
  if (title && numbers.length > 1) keys.push(likenessKey(site, numbers));
  return keys;
}

function overlap(a: string, b: string): number {
  const [ours, theirs] = [a, b].map((text) => new Set(text.match(/[\p{L}\p{N}]+/gu))) as [Set<string>, Set<string>];
  return [...ours].filter((word) => theirs.has(word)).length / Math.max(ours.size, theirs.size, 1);
}

export interface Resemblance {
  /** How many lasting facts both state alike. */
  agreed: number;
  /** Higher for the likelier of two candidates. */
  score: number;
}

/** Undefined where the two records contradict each other in a fact that does not change while a thing is on offer. */
export function resemblance(a: Fields, b: Fields, domain: Domain): Resemblance | undefined {
  const [ourPrices, theirPrices] = [pricesIn(a, domain), pricesIn(b, domain)];
  let agreed = 0;
  let score = 0;
  for (const attribute of domain.attributes) {
    const [ours, theirs] = [a[attribute.name], b[attribute.name]];
    if (ours === undefined || theirs === undefined) continue;
    if (sameValue(ours, theirs)) {
      score++;
      if (!varies(attribute)) agreed++;
    } else if (!varies(attribute)) {
      if (!isWording(attribute)) return undefined;
      const [one, other] =
        typeof ours === 'string' && typeof theirs === 'string'
          ? [withoutPrices(ours, ourPrices), withoutPrices(theirs, theirPrices)]
          : [ours, theirs];
      if (one === other) agreed++;
      else if (attribute.role === 'description') {
        const shared = overlap(String(one), String(other));
        if (shared < EDITED_TEXT && !isPartOf(one, other, attribute)) return undefined;
      } else if (!isPartOf(one, other, attribute)) return undefined;
      score += one === other ? 1 : 0.5;
    }
  }
  const [ours, theirs] = [ourPrices[0]?.amount, theirPrices[0]?.amount];
  const leap = ours && theirs ? Math.max(ours / theirs, theirs / ours) : 1;
  if (agreed === 0 || (leap > PRICE_LEAP && agreed < AMPLE_AGREEMENT)) return undefined;
  return { agreed, score: score + 1 / leap };
}

const isPartOf: typeof abridges = (a, b, attribute) => abridges(a, b, attribute) || abridges(b, a, attribute);
