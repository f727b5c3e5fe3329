import type { Role } from '../../recognize/vocabulary.ts';
import { withFeature } from '../model/features.ts';
import type { Money } from '../types.ts';
import { type Candidate, candidate, type Draft } from './candidate.ts';
import { CANDIDATE_FEATURES } from './features.ts';
import type { Surroundings } from './surroundings.ts';
import { magnitude } from './values.ts';

const F = CANDIDATE_FEATURES.at;

/** The size of an amount tells a rent from a purchase price, even where no word does. */
export function weighRecurrence(
  { reading, roles }: Surroundings,
  draft: Draft,
  money: Role,
  kind: Role,
  recurring: string,
): void {
  const amounts = draft.candidates[roles.indexOf(money)].filter(
    ({ features }) => features[F.hasUnit] || features[F.fromMarkup] || features[F.multiplied],
  );
  const near = amounts.filter(
    ({ features }) =>
      features[F.distanceFromMainHeading] < 40 && features[F.inOtherList] < 0.5 && !features[F.inChrome],
  );
  const largest = (near.length > 0 ? near : amounts).reduce<Candidate | undefined>(
    (most, one) => (most && (most.key as number) >= (one.key as number) ? most : one),
    undefined,
  );
  if (!largest) return;
  const kinds = draft.candidates[roles.indexOf(kind)];
  kind.attribute.terms.forEach(({ id }, index) => {
    if (!kinds.some(({ value }) => value === id))
      kinds.push(
        candidate(
          kind,
          id,
          withFeature(CANDIDATE_FEATURES.blank(), F.impliedByChild, 1),
          -200 - index,
          largest.origin ?? [largest.start, largest.end],
        ),
      );
  });
  const level = Math.log10(1 + magnitude(reading, money.attribute, largest.value));
  for (const { value, features } of kinds) {
    features[value === recurring ? F.recurringLevel : F.oneOffLevel] = level;
    if ((largest.value as Money).period) features[F.amountHasPeriod] = value === recurring ? 1 : -1;
  }
}
