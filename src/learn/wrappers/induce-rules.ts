/**
 * STALKER for one or two examples. So few agree with thousands of rules, so the page's other records judge among them:
 * a good rule finds one item in most records, and what it finds is like the examples. The best rules then vote.
 */

import { mean } from '../../common/statistics.ts';
import { holds, type LandmarkRule, type Test, testsAround } from '../../extract/facts/landmarks.ts';
import type { Items } from '../../extract/wrappers/items.ts';
import type { Disjunct } from '../../extract/wrappers/types.ts';

const REACH = 2;
const PAIRED_TESTS = 30;
const LANDMARK_REACH = 10;
const MAX_PASSES = 3;
const RULES_KEPT = 16;
/** Rules that behave alike on this page may differ on the next, so a few of each are kept. */
const TWINS = 3;
/** With fewer records than this, as on a detail page, behaviour tells too little to thin the rules by it. */
const FEW = 4;
const WEIGHT = {
  example: 2,
  coverage: 2,
  uniqueness: 1.5,
  likeness: 4,
  agreement: 3,
  test: 0.3,
  pass: 0.5,
  backward: 0.3,
};

/** A record, as one attribute's rules see it. */
export interface Sample {
  items: Items;
  /** For a corrected record: the tokens that start the right value, the marked one first. None where it is absent. */
  right?: number[];
  /** For another: the token at which the default extractor's value starts, and its confidence. */
  guess?: [start: number, confidence: number];
}

/** A rule without its direction, with the items that it lets through in each sample. */
interface Filter {
  rule: LandmarkRule;
  merit: number;
  passed: number[][];
}

interface Trial {
  rule: LandmarkRule;
  score: number;
  found: (number | undefined)[];
}

/** Covers the examples in turn, as many with each disjunct as its rules can. */
export function induceRules(samples: Sample[]): (Disjunct & { covers: Sample[] })[] {
  const disjuncts: (Disjunct & { covers: Sample[] })[] = [];
  let open = samples.filter(({ right }) => right?.length);
  while (open.length > 0) {
    const [seed] = open;
    const likeness = likenessTo(seed, samples);
    const covered = ({ found }: Trial): Sample[] => open.filter((one) => found[samples.indexOf(one)] !== undefined);
    const trials = filtersFor(seed, samples)
      .flatMap((filter) => trialsOf(filter, seed, samples, likeness))
      .map((trial) => ({ ...trial, score: trial.score + WEIGHT.example * covered(trial).length }))
      .sort((a, b) => b.score - a.score);
    const covers = trials.length > 0 ? covered(trials[0]) : [seed];
    const kept = mostUnlike(trials.filter((trial) => covered(trial).length >= covers.length));
    const weights = kept.map(({ score }) => Math.exp(score - kept[0].score));
    const total = weights.reduce((sum, weight) => sum + weight, 0);
    const rules = kept.map(({ rule }, index) => ({
      ...rule,
      weight: Math.round((weights[index] / total) * 1000) / 1000,
    }));
    if (rules.length > 0) disjuncts.push({ rules: rules.filter(({ weight }) => weight > 0), covers });
    open = open.filter((one) => !covers.includes(one));
  }
  return disjuncts;
}

const twinsAmong = ({ length }: unknown[]): number => (length < FEW ? RULES_KEPT : TWINS);

/** What follows the first of some words is most often the second. */
function testsFor({ items, right }: Sample, reach: number): Test[] {
  const isOwnWord = ([offset, form]: Test): boolean => form.startsWith('before ') || (offset > 0 && form[0] === '"');
  return testsAround(items.tokens, right![0], reach).filter((test) => !(items.areWords && isOwnWord(test)));
}

function mostUnlike(trials: Trial[]): Trial[] {
  const counts = new Map<string, number>();
  const isNew = ({ found }: Trial): boolean => {
    const count = counts.get(found.join()) ?? 0;
    counts.set(found.join(), count + 1);
    return count < twinsAmong(found);
  };
  return trials.filter(isNew).slice(0, RULES_KEPT);
}

/** How much a form says of a value's role, before any record is seen. */
function meritOf([offset, form]: Test): number {
  const distance = Math.abs(offset) * 0.15;
  if (/^(after |before )?@(label|rival)/.test(form)) return 0.6 - distance;
  if (/^(after|before) /.test(form)) return 0.3;
  if (/^(path|at) /.test(form)) return 0.6;
  if (/^(in |<).*[.[@]/.test(form)) return 0.6 - distance;
  if (/^(place|under) /.test(form)) return 0;
  if (form[0] === '@') return (offset === 0 ? 0.4 : 0) - distance;
  // A value's own words and size are the least likely to hold for the next record's.
  if (offset === 0 && /^("|Digits)/.test(form)) return -1.5;
  return -0.2 - distance;
}

function filtersFor(seed: Sample, samples: Sample[]): Filter[] {
  const { tokens } = seed.items;
  const start = seed.right![0];
  const singles = distinct(
    testsFor(seed, REACH).map((test) => ({
      rule: { until: [test] },
      merit: meritOf(test),
      passed: samples.map(({ items }) => items.starts.filter((item) => holds(items.tokens, item, test))),
    })),
    twinsAmong(samples),
  );
  const strength = ({ merit, passed }: Filter): number =>
    merit + mean(passed.map(({ length }) => length && 1 + 1 / length)) * 2;
  const strongest = distinct(singles, 1)
    .sort((a, b) => strength(b) - strength(a))
    .slice(0, PAIRED_TESTS);
  const pairs = strongest.flatMap((first, index) =>
    strongest.slice(0, index).map((second) => ({
      rule: { until: [...first.rule.until, ...second.rule.until] },
      merit: (first.merit + second.merit) / 2 + Math.min(0, first.merit, second.merit) / 2 - WEIGHT.test,
      passed: first.passed.map((items, at) => common(items, second.passed[at])),
    })),
  );
  const all = { rule: { until: [] }, merit: 0, passed: samples.map(({ items }) => items.starts) };
  const landmarks = tokens.slice(Math.max(0, start - LANDMARK_REACH), start).flatMap(({ forms }) => forms);
  const skips = [...new Set(landmarks.filter((form) => /^(<|"|@label)/.test(form)))].map((skipTo) => {
    const places = samples.map(({ items }) => items.tokens.findIndex(({ forms }) => forms.includes(skipTo)));
    return {
      rule: { skipTo, until: [] },
      merit: meritOf([-1, skipTo]) - WEIGHT.test,
      passed: all.passed.map((items, at) => (places[at] < 0 ? [] : items.filter((item) => item > places[at]))),
    };
  });
  return distinct([all, ...singles, ...pairs, ...skips], twinsAmong(samples));
}

/** Of filters that let the same items through, the few of most merit. */
function distinct(filters: Filter[], most: number): Filter[] {
  const counts = new Map<number, number>();
  return filters
    .toSorted((a, b) => b.merit - a.merit)
    .filter(({ passed }) => {
      let key = 0;
      for (const items of passed)
        key = items.reduce((hash, item) => (Math.imul(hash, 31) + item) | 0, Math.imul(key, 131) + 1);
      counts.set(key, (counts.get(key) ?? 0) + 1);
      return counts.get(key)! <= most;
    });
}

function common(first: number[], second: number[]): number[] {
  let at = 0;
  return first.filter((item) => {
    while (second[at] < item) at++;
    return second[at] === item;
  });
}

/** The rules of a filter that stop at the seed's value and at nothing wrong in any example. */
function trialsOf({ rule, merit, passed }: Filter, seed: Sample, samples: Sample[], likeness: Likeness): Trial[] {
  const own = passed[samples.indexOf(seed)];
  const ordinal = own.indexOf(seed.right![0]);
  if (ordinal < 0) return [];
  return (rule.skipTo ? [false] : [false, true]).flatMap((backward) => {
    const passes = backward ? own.length - 1 - ordinal : ordinal;
    const found = passed.map((items) => items.at(backward ? -1 - passes : passes));
    const isWrong = ({ right }: Sample, at: number): boolean =>
      !!right && found[at] !== undefined && !right.includes(found[at]);
    if (passes > MAX_PASSES || samples.some(isWrong)) return [];
    const answered = [...found.keys()].filter((at) => found[at] !== undefined);
    const agreement = samples.map(({ guess }, at) => (guess && guess[0] === found[at] ? guess[1] : 0));
    const score =
      merit -
      WEIGHT.pass * passes -
      WEIGHT.backward * +backward +
      (WEIGHT.coverage * answered.length) / samples.length +
      WEIGHT.uniqueness *
        mean(answered.map((at) => (passed[at].length === own.length ? 0.5 : 0) + 0.5 / passed[at].length)) +
      WEIGHT.likeness * mean(answered.map((at) => likeness(at, found[at]!))) +
      WEIGHT.agreement * mean(agreement);
    return { rule: { ...rule, ...(backward && { backward }), ...(passes > 0 && { passes }) }, score, found };
  });
}

/** How like the examples an item of a sample is, from 0 to 1. */
type Likeness = (sample: number, item: number) => number;

/** A test counts as far as it sets the seed's value apart from the other items of its record. */
function likenessTo({ items, right }: Sample, samples: Sample[]): Likeness {
  const examples = samples.filter((one) => one.right?.length);
  const tests = testsFor({ items, right }, 1).map((test) => {
    const rivals = items.starts.filter((item) => holds(items.tokens, item, test)).length;
    const support = mean(examples.map((one) => +holds(one.items.tokens, one.right![0], test)));
    return { test, weight: (support ** 2 * Math.exp(meritOf(test))) / Math.max(1, rivals) };
  });
  const total = tests.reduce((sum, { weight }) => sum + weight, 0);
  const known = samples.map(() => new Map<number, number>());
  return (sample, item) => {
    const { tokens } = samples[sample].items;
    if (!known[sample].has(item))
      known[sample].set(
        item,
        tests.reduce((sum, { test, weight }) => sum + (holds(tokens, item, test) ? weight : 0), 0) / total,
      );
    return known[sample].get(item)!;
  };
}
