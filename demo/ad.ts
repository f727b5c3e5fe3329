import type { Fields, Money, Value } from '../src/extract/types.ts';
import { slugOf } from './addresses.ts';
import type { Offer } from './offers.ts';
import type { Site } from './site.ts';
import type { Route } from './types.ts';
import { fillIn } from './wording.ts';

const UNIT_SIGNS: Record<string, string> = { mi: 'miles', m2: 'm²', sqft: 'sq ft', in: 'inch' };
const DETAIL_ONLY = new Set(['colour', 'vin', 'gtin', 'floor', 'transmission', 'bathrooms', 'workplace', 'screen']);
/** A list leaves these to the title. */
const IN_TITLE = new Set(['make', 'model', 'brand', 'type', 'offer']);

export interface Fact {
  name: string;
  label: string;
  text: string;
  /** The text where it stands without its label. */
  brief: string;
}

/** An offer in the words of one site. */
export interface Ad {
  id: string;
  number: number;
  offer: Offer;
  title: string;
  route: Route;
  price: string;
  formerPrice?: string;
  description: string;
  facts: Fact[];
  listFacts: Fact[];
  fields: Fields;
  listed: string[];
}

export function writeMoney(site: Site, { amount, period }: Money): string {
  const text = site.currency.format(amount);
  return period === 'month' || period === 'year' ? `${text} ${site.wording.ui[period]}` : text;
}

function writeValue(site: Site, value: Value): string {
  if (typeof value !== 'object') return site.words.terms?.[value] ?? String(value);
  if (!('unit' in value)) return writeMoney(site, value as Money);
  return `${site.numbers.format(value.value)} ${site.wording.units?.[value.unit] ?? UNIT_SIGNS[value.unit] ?? value.unit}`;
}

export function writeAd(site: Site, offer: Offer): Ad {
  const { words, spec } = site;
  const stated = { ...offer.fields, ...(spec.topic !== 'laptops' && { location: site.cityName(offer.city) }) };
  const shown = Object.entries(stated).filter(([name]) => spec.paths.detail || !DETAIL_ONLY.has(name));
  const facts = shown.map(([name, value]): Fact => {
    const text = writeValue(site, value as Value);
    return { name, label: words.labels[name], text, brief: words.brief?.[name]?.replace('#', text) ?? text };
  });
  const variant =
    typeof offer.variant === 'string' ? offer.variant : words.variants![offer.variant % words.variants!.length];
  const title = fillIn(words.title, { ...Object.fromEntries(facts.map(({ name, text }) => [name, text])), variant });
  const fields = { title, [spec.topic === 'jobs' ? 'salary' : 'price']: offer.price, ...Object.fromEntries(shown) };
  const number = site.numberOf(offer);
  return {
    id: `${spec.id}/${number}`,
    number,
    offer,
    title,
    route: { kind: 'detail', id: number, slug: slugOf(title) },
    price: writeMoney(site, offer.price),
    formerPrice: offer.formerPrice && writeMoney(site, offer.formerPrice),
    description: site.random('blurb', number).some(words.blurbs, 2).join(' '),
    facts,
    listFacts: facts.filter(({ name }) => !DETAIL_ONLY.has(name) && !IN_TITLE.has(name)),
    fields,
    listed: Object.keys(fields).filter((name) => !DETAIL_ONLY.has(name)),
  };
}
