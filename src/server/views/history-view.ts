import type { Money } from '../../extract/types.ts';
import { moneyInterval } from '../../query/comparable.ts';
import { type Change, valuesOverTime } from '../../store/history.ts';
import type { Listing } from '../../store/listing.ts';
import type { Reader } from './reader.ts';
import type { ChangeView, ListingPage } from './schemas.ts';

export function changeViews(history: Change[], { domain, localizer, wording }: Reader): ChangeView[] {
  return history.flatMap((change): ChangeView[] => {
    const { at, kind } = change;
    if (change.kind !== 'changed') return [{ at, kind }];
    const attribute = domain.attributes.find(({ name, type }) => name === change.field && type !== 'image');
    if (!attribute) return [];
    const [from, to] = [change.old, change.new].map((value) => localizer.field(attribute, value).text);
    return [{ at, kind, attribute: attribute.name, label: wording.attributeName(attribute), from, to }];
  });
}

/** All at today's rates, so that only a change of the ad's own price shows. */
export function priceSteps(listing: Listing, history: Change[], reader: Reader): ListingPage['prices'] {
  const { domain, ontology, localizer } = reader;
  const price = domain.attributes.find(({ type }) => type === 'money');
  if (!price) return [];
  return valuesOverTime(listing, history, price.name).flatMap(({ at, value }) => {
    const euros = moneyInterval(value as Money, price, ontology)?.low;
    return euros === undefined
      ? []
      : { at, value: localizer.toUserScale(euros, price), text: localizer.field(price, value).text };
  });
}
