/** What makes duplicates hard to tell: things that are nearly alike, and one thing stated in several ways. */
import type { Fields, Money, Quantity } from '../src/extract/types.ts';
import { MARKETS } from './markets.ts';
import { makeOffer, type Offer, UNITS_IN_SQUARE_METRE } from './offers.ts';
import { Random } from './random.ts';
import type { SiteSpec } from './types.ts';

/** Every third offer is the near twin of the one before it. */
const TWIN_EVERY = 3;
const UNITS_IN_KILOMETRE = { km: 1, mi: 0.621371 };

function gtin(random: Random): string {
  // Numbers that start with 2 are given to no maker.
  const digits = `2${random.code('0123456789', 11)}`;
  const sum = [...digits].reduce((total, digit, at) => total + Number(digit) * (at % 2 ? 3 : 1), 0);
  return digits + ((10 - (sum % 10)) % 10);
}

const plus = (quantity: Fields[string], more: number): Quantity => ({
  ...(quantity as Quantity),
  value: (quantity as Quantity).value + more,
});

function reprice(offer: Offer, factor: number, currency = offer.price.currency): Offer {
  const scaled = (money: Money): Money => ({ ...money, amount: Math.round(money.amount * factor), currency });
  return { ...offer, price: scaled(offer.price), formerPrice: offer.formerPrice && scaled(offer.formerPrice) };
}

/** As `makeOffer`, with codes and floors, and with a twin now and then: a fleet's other car, the flat upstairs. */
export function makeLookalike(seed: number, { topic, market }: SiteSpec, index: number, daysListed: number): Offer {
  const isTwin = index % TWIN_EVERY === TWIN_EVERY - 1;
  const model = makeOffer(seed, topic, market, isTwin ? index - 1 : index, daysListed);
  const random = new Random(seed, topic, market, index, 'lookalike');
  const fields = { ...model.fields };
  if (topic === 'laptops') fields.gtin = gtin(random);
  if (topic === 'homes') fields.floor = 1 + (index % 5);
  if (!isTwin) return { ...model, fields };
  if (fields.vin) fields.vin = String(fields.vin).slice(0, 13) + random.code('0123456789', 4);
  if (fields.mileage) fields.mileage = plus(fields.mileage, random.between(30, 400) * 10);
  if (fields.area) fields.area = plus(fields.area, random.pick([0, 2, 5]));
  if (fields.storage) fields.storage = plus(fields.storage, (fields.storage as Quantity).value === 256 ? 256 : -256);
  const twin = { ...model, fields, index, key: `${topic}-${market}-${index}` };
  return reprice(twin, random.pick([0.96, 0.98, 1.02, 1.05]));
}

/** The offer in the currency and units of the site's readers, and without the codes that the site hides. */
export function restate(offer: Offer, { market, audience = market, hidesCodes }: SiteSpec): Offer {
  const [from, to] = [MARKETS[market], MARKETS[audience]];
  const { vin, gtin: code, ...rest } = offer.fields;
  const fields = hidesCodes ? rest : { ...offer.fields };
  const convert = (name: string, unit: string, factor: number): void => {
    if (fields[name]) fields[name] = { value: Math.round((fields[name] as Quantity).value * factor), unit };
  };
  convert('mileage', to.distance, UNITS_IN_KILOMETRE[to.distance] / UNITS_IN_KILOMETRE[from.distance]);
  convert('area', to.area, UNITS_IN_SQUARE_METRE[to.area] / UNITS_IN_SQUARE_METRE[from.area]);
  if (typeof fields.rooms === 'number' && to.counts === 'bedrooms') {
    fields.bedrooms = fields.rooms - 1;
    delete fields.rooms;
  }
  return reprice({ ...offer, fields }, to.rate / from.rate, to.currency);
}
