import type { Money, Quantity } from '../../../../src/extract/types.ts';
import type { DomainView, FacetView, ListingView } from '../../../../src/server/views/schemas.ts';
import { formatNumber } from '../../../lib/format.ts';
import { attributeOf, fieldOf, figuresOf } from '../../../listings/attributes.ts';
import { withUnit } from './rows.ts';

/** Two values of the first attribute that has several. */
function alternatives(domain: DomainView, facets: FacetView[]): string[] {
  for (const { attribute: name, values } of facets) {
    const attribute = attributeOf(domain, name);
    if (attribute && values.length > 1) return values.slice(0, 2).map(({ typed }) => `${attribute.typed} = ${typed}`);
  }
  return [];
}

/** For each amount or measure, a round limit near some listing's. */
function limits(domain: DomainView, listings: ListingView[]): string[] {
  return figuresOf(domain).flatMap((attribute) => {
    const value = listings.map((listing) => fieldOf(listing, attribute)?.value).find(Boolean) as
      | Money
      | Quantity
      | undefined;
    if (!attribute.unit || !value) return [];
    const [number, period] = 'amount' in value ? [value.amount, value.period] : [value.value];
    const round = formatNumber(number, { maximumSignificantDigits: 1, roundingMode: 'ceil', useGrouping: false });
    return period ? [] : `${attribute.typed} < ${withUnit(round, attribute)}`;
  });
}

/** Queries in the user's language, made of what this store holds. */
export function examplesOf(domain: DomainView, facets: FacetView[], listings: ListingView[]): string[] {
  const { and, or, not } = domain.operators;
  const [one, other] = alternatives(domain, facets);
  const [limit, secondLimit = limit] = limits(domain, listings);
  if (!one) return limit ? [limit] : [];
  const either = `${one} ${or} ${other}`;
  return [...(limit ? [`${one} ${and} ${limit}`, `(${either}) ${and} ${secondLimit}`] : [either]), `${not} ${one}`];
}
