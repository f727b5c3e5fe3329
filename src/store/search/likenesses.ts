/** In what a listing could be like others, read from its domain's definition. */
import type { Place } from '../../extract/types.ts';
import type { Attribute } from '../../ontology/types.ts';
import { isOrdered } from '../../query/comparable.ts';
import { LISTING_ATTRIBUTES, type Query, searchableAttributes } from '../../query/syntax.ts';
import type { Listing } from '../listing.ts';
import { overlap, type Plan, planCondition } from '../query-plan.ts';
import { LAYOUTS, valuesOf } from '../search-columns.ts';
import type { Likeness } from './types.ts';

/** One respect in which listings are alike, as ever looser tests. */
export interface Respect {
  attribute: Attribute;
  tries: { likeness: Likeness; plan: Plan }[];
}

/** What fewer of a domain's ads state than this, such as a colour, hardly sets the price. */
const LEAST_STATED = 0.3;
const STEPS = [0, 1, 3];
const SHARES = [0.1, 0.25, 0.5];

function triesFor(attribute: Attribute, listing: Listing, query: Query): Respect['tries'] {
  const { name, type, step, role } = attribute;
  const [stored] = valuesOf(listing, attribute);
  if (stored === undefined) return [];
  if (isOrdered(attribute)) {
    const [value] = LAYOUTS[type].cells(stored, attribute, query.ontology);
    if (typeof value !== 'number') return [];
    return (step ? STEPS.map((steps) => steps * step) : SHARES.map((share) => share * Math.abs(value))).map((reach) => {
      const [from, to] = [value - reach, value + reach];
      const likeness = reach === 0 ? { attribute: name, value } : { attribute: name, from, to };
      return { likeness, plan: overlap(attribute, { low: from, high: to }) };
    });
  }
  const place = listing.fields.place as Place | undefined;
  const broader = attribute.within ? undefined : attribute.terms.find(({ id }) => id === stored)?.parent;
  const names = type === 'place' ? [place?.city ?? stored, place?.region] : [stored, broader];
  return names
    .filter((value) => typeof value === 'string')
    .map((value) => ({
      likeness: { attribute: name, value },
      plan: planCondition(
        role === 'title'
          ? { kind: 'contains', attribute: name, text: value }
          : { kind: 'equals', attribute: name, values: [{ kind: type === 'term' ? 'term' : 'text', value }] },
        query,
      ),
    }));
}

/** Most telling first: the more of a domain's ads state an attribute, the more buyers are taken to care. */
export function respectsOf(listing: Listing, query: Query): Respect[] {
  const { attributes } = query.domain;
  const isMeasured = ({ type }: Attribute): boolean => type === 'number' || type === 'quantity';
  // A model is as telling as its make.
  const stated = ({ cardinality, within }: Attribute): number => {
    const broader = attributes.find(({ name }) => name === within);
    return broader ? stated(broader) : (cardinality.average ?? cardinality.min);
  };
  // Where nothing is measured, as of a job, only the title tells what is offered.
  const needsTitle = !attributes.some(isMeasured);
  const telling = attributes
    .filter(
      (one) => isMeasured(one) || one.type === 'term' || one.type === 'place' || (needsTitle && one.role === 'title'),
    )
    .filter((one) => !one.many && stated(one) >= LEAST_STATED)
    .sort((a, b) => stated(b) - stated(a));
  const { country } = LISTING_ATTRIBUTES;
  const placeAt = telling.findIndex(({ type }) => type === 'place');
  if (searchableAttributes(query.domain).includes(country))
    telling.splice(placeAt < 0 ? telling.length : placeAt, 0, country);
  return telling.map((attribute) => ({ attribute, tries: triesFor(attribute, listing, query) }));
}
