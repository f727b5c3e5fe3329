import { best, tally } from '../common/statistics.ts';
import type { Page } from '../page/page.ts';
import type { Amount } from '../recognize/amounts.ts';
import { resolvePlace } from '../recognize/places.ts';
import type { Embedded } from './declared/embedded.ts';
import type { Knowledge } from './reading.ts';

const MIN_AMOUNTS = 2;
const USUAL_SHARE = 0.7;

/** The currencies that a sign such as `$` may mean on a page, likeliest first. */
export function localCurrencies(page: Page, embedded: Embedded, { ontology, gazetteer }: Knowledge): string[] {
  const { country, countryIsCertain, head } = page;
  const usual = country ? [country.currency, ...country.formerCurrencies] : [];
  if (countryIsCertain) return embedded.currency ? [embedded.currency, ...usual] : usual;
  // Where only the language suggests a country, the page's scripts and the place in its title know better.
  const place = resolvePlace(head.title?.text ?? '', undefined, gazetteer);
  const titled = place && ontology.countries[place.country];
  const named = titled?.languages.includes(page.language) ? titled.currency : undefined;
  return [embedded.currency, embedded.scriptCurrency(), named, ...usual].filter(
    (code) => code !== undefined && code in ontology.rates,
  ) as string[];
}

/** The currency of an amount with no sign: that of nearly all the page's other amounts, or else the local one. */
export function usualCurrency(amounts: Amount[], local: string[]): string | undefined {
  const stated = amounts.filter(({ currency }) => currency).map(({ currency }) => currency);
  const [currency, count] = best(tally(stated), ([, times]) => times) ?? [undefined, 0];
  return count >= MIN_AMOUNTS && count >= stated.length * USUAL_SHARE ? currency : local[0];
}
