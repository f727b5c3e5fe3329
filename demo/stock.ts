import { makeOffer, type Offer } from './offers.ts';
import { Random } from './random.ts';
import { makeLookalike, restate } from './resale.ts';
import type { SiteSpec } from './types.ts';

/** Each day this share of a site's offers goes, and about as many come. */
const DAILY_TURNOVER = 0.05;
/** The share of its market's offers that one site lists. */
const MARKET_SHARE = 0.6;

/** What a site lists on a day, newest first. */
export function stockOf(spec: SiteSpec, seed: number, size: number, day: number): Offer[] {
  const arrivals = Math.ceil(size * DAILY_TURNOVER);
  const offers: Offer[] = [];
  for (let index = 0, taken = 0; taken < size + arrivals * day; index++) {
    if (!new Random(seed, spec.id, index).chance(MARKET_SHARE)) continue;
    const arrival = taken < size ? 0 : Math.floor((taken - size) / arrivals) + 1;
    taken++;
    const life = new Random(seed, spec.topic, spec.market, index, 'life').next();
    const daysToLive = 1 + Math.floor(Math.log(1 - life) / Math.log(1 - DAILY_TURNOVER));
    const age = day - arrival;
    if (age >= daysToLive) continue;
    const offer = spec.lookalikes
      ? makeLookalike(seed, spec, index, age)
      : makeOffer(seed, spec.topic, spec.market, index, age);
    offers.push(restate(offer, spec));
  }
  return offers.reverse();
}
