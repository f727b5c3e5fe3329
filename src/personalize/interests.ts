/** Evidence of what users want: it adds up, fades, and becomes preferences once there is enough. */
import { MAX_WEIGHT, type Preference } from '../ontology/preference.ts';

/** With each new search or listing. Evidence halves in about twenty of them. */
const FADING = 0.965;
const FORGOTTEN = 0.02;
const MAX_INTERESTS = 300;
/** One search gives this much, and so do two opened listings that agree. */
const ENOUGH = 0.45;
/** Evidence that gives half the greatest weight. */
const HALFWAY = 4;
const VALUES_PER_ATTRIBUTE = 3;
/** Amounts this many times apart, as a rent and a sale price, are no evidence for each other. */
const UNLIKE = 20;

export const byStrength = (a: Preference, b: Preference): number => Math.abs(b.weight) - Math.abs(a.weight);

const total = (preferences: Preference[]): number => preferences.reduce((sum, { weight }) => sum + weight, 0);

/** Adds up the weights of equal wishes. The strongest comes first. */
export function summed(preferences: Preference[]): Preference[] {
  const sums = new Map<string, Preference>();
  for (const preference of preferences) {
    const key = JSON.stringify([preference.attribute, preference.value, preference.direction, preference.target]);
    sums.set(key, { ...preference, weight: preference.weight + (sums.get(key)?.weight ?? 0) });
  }
  return [...sums.values()].sort(byStrength);
}

export function withSignals(interests: Preference[], signals: Preference[]): Preference[] {
  const faded = interests.map((interest) => ({ ...interest, weight: interest.weight * FADING }));
  return summed([...faded, ...signals])
    .filter(({ weight }) => Math.abs(weight) > FORGOTTEN)
    .slice(0, MAX_INTERESTS);
}

/** The target with as much evidence below it as above. */
function middleOf(targets: Preference[]): Preference | undefined {
  let above = total(targets) / 2;
  return targets.find(({ weight }) => {
    above -= weight;
    return above <= 0;
  });
}

/** One wish for an attribute with an order: a direction or the middle target, whichever has more evidence. */
function orderedWish(interests: Preference[]): Preference[] {
  const all = interests.filter(({ target }) => target !== undefined).sort((a, b) => a.target! - b.target!);
  const usual = middleOf(all)?.target ?? 0;
  const isAlike = ({ target = 0 }: Preference): boolean => target <= usual * UNLIKE && usual <= target * UNLIKE;
  const targets = usual > UNLIKE ? all.filter(isAlike) : all;
  const middle = middleOf(targets);
  const [direction, opposite] = interests.filter(({ direction }) => direction);
  const wishes = [
    direction && { ...direction, weight: direction.weight - (opposite?.weight ?? 0) },
    middle && { ...middle, weight: total(targets) },
  ];
  return wishes
    .flatMap((wish) => wish ?? [])
    .sort(byStrength)
    .slice(0, 1);
}

export function learnedPreferences(interests: Preference[]): Preference[] {
  const all = summed(interests);
  return [...new Set(all.map(({ attribute }) => attribute))]
    .flatMap((name) => {
      const own = all.filter(({ attribute }) => attribute === name);
      return own[0].value === undefined ? orderedWish(own) : own.slice(0, VALUES_PER_ATTRIBUTE);
    })
    .filter(({ weight }) => Math.abs(weight) >= ENOUGH)
    .map((wish) => ({
      ...wish,
      weight: Number(((MAX_WEIGHT * wish.weight) / (Math.abs(wish.weight) + HALFWAY)).toFixed(1)),
    }))
    .sort(byStrength);
}

/** Keeps the first wish for each value, and for each attribute with an order. */
export function withoutRivals<Wish extends Preference>(wishes: Wish[]): Wish[] {
  return wishes.filter(
    (wish, index) =>
      index === wishes.findIndex(({ attribute, value }) => attribute === wish.attribute && value === wish.value),
  );
}
