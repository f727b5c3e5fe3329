import type { Money } from '../types.ts';
import type { Candidate } from './candidate.ts';
import { CANDIDATE_FEATURES } from './features.ts';

const F = CANDIDATE_FEATURES.at;
const [TOUCHING, NEAR] = [8, 40];
/** The lower of two prices is at least this share of the higher, and a saving or an instalment at most that. */
const [MIN_REDUCED_SHARE, MAX_PART_SHARE] = [0.4, 0.125];
/** Smaller additions are as often a surcharge for paying by card. */
const TAX_PERCENTS = [16, 27];

/** Describes each amount against the one beside it: a price before a reduction, one without tax, or a mere part. */
export function describeRivalPrices(candidates: Candidate[]): void {
  const prices = candidates.filter(({ start, features }) => start >= 0 && !features[F.perUnit] && !features[F.unnamed]);
  for (let index = 1; index < prices.length; index++) {
    const [first, second] = [prices[index - 1], prices[index]];
    const [low, high] = (first.key as number) < (second.key as number) ? [first, second] : [second, first];
    const share = (low.key as number) / (high.key as number);
    const gap = second.start - first.end;
    if (gap > NEAR || share === 1 || (low.value as Money).currency !== (high.value as Money).currency) continue;
    if (hasOtherRole(high)) continue;
    if (share <= MAX_PART_SHARE) low.features[F.dwarfed] = +!low.features[F.hasPeriod];
    else if (isTaxed(low.key as number, high.key as number)) low.features[F.withoutTax] = 1;
    else if (share >= MIN_REDUCED_SHARE && !hasOtherRole(low)) {
      high.features[F.undercut] = low.features[F.undercuts] = gap <= TOUCHING ? 1 : 0.4;
      // One label stands before both the old price and the new.
      if (gap <= TOUCHING)
        second.features[F.labelBefore] = Math.max(second.features[F.labelBefore], first.features[F.labelBefore]);
    }
  }
}

function hasOtherRole({ features }: Candidate): boolean {
  return features[F.hasPeriod] > 0 || features[F.rivalBefore] >= 1 || features[F.rivalAfter] >= 1;
}

/** Tax adds a whole percentage to the lower amount, where a discount takes one from the higher. */
function isTaxed(net: number, gross: number): boolean {
  const unit = Number.isInteger(net) ? 1 : 0.01;
  const tax = Math.round((gross / net - 1) * 100);
  const discount = Math.round((1 - net / gross) * 100);
  const fits = (expected: number): boolean => Math.abs(expected - net) <= unit * 0.6;
  return (
    tax >= TAX_PERCENTS[0] &&
    tax <= TAX_PERCENTS[1] &&
    net / unit > 1000 &&
    fits(gross / (1 + tax / 100)) &&
    !fits(gross * (1 - discount / 100))
  );
}
