import { best, mean } from '../../common/statistics.ts';
import type { Candidate } from '../../extract/assign/candidate.ts';
import { locate } from '../../extract/facts/landmarks.ts';
import { type PlacedToken, tokenAt } from '../../extract/facts/tokens.ts';
import type { Reading } from '../../extract/reading.ts';
import type { Value } from '../../extract/types.ts';
import { Items, isWorded, recognize } from '../../extract/wrappers/items.ts';
import { placeOf } from '../../extract/wrappers/taught.ts';
import { addressOf } from '../../extract/wrappers/template.ts';
import type { Disjunct, Notation, TaughtField } from '../../extract/wrappers/types.ts';
import type { Role } from '../../recognize/vocabulary.ts';
import { agreement } from '../agreement.ts';
import { findAnswers, notationsFor, type Range } from '../places.ts';
import { induceEnding } from './induce-ending.ts';
import { induceRules, type Sample } from './induce-rules.ts';

/** What is left of the default extractor's say after each kind of mistake. */
const TRUST = { incomplete: 0.8, wrong: 0.4 };

/** An answer must be this sure to stand against the rules, and by this much surer than any that was wrong. */
const [MIN_DOUBT, MARGIN] = [0.5, 0.05];

/** A record of the page, with what the default extractor and the user made of one attribute. */
export interface Case {
  tokens: PlacedToken[];
  guess: Candidate | undefined;
  /** Missing where the user did not check it, and empty where the record does not state it. */
  answers?: Value[];
  range?: Range;
}

/** Undefined where the examples teach nothing. */
export function induceField(reading: Reading, role: Role, given: Case[]): TaughtField | undefined {
  const { attribute } = role;
  const grade = (answers: Value[], value: Value): number =>
    agreement(attribute, answers, value, reading.knowledge.ontology);
  const cases = given.map((one) => {
    const { tokens, answers = [], range } = one;
    const whole: Range = [tokens[0].start, tokens.at(-1)!.end];
    const isInside = range && range[0] >= whole[0] && range[1] <= whole[1];
    return { ...one, ranges: [...(isInside ? [range] : []), ...findAnswers(reading, role, answers, whole)] };
  });
  const examples = cases.filter(({ answers }) => answers);
  const isRight = ({ answers, guess }: Case): boolean =>
    guess ? grade(answers!, guess.value) > 0 : answers!.length === 0;
  const wrong = examples.filter((one) => one.guess && !isRight(one));
  const stated = examples.filter(({ answers }) => answers!.length > 0);
  if (stated.length === 0 && wrong.length === 0) return undefined;

  const notation = induceNotation(
    reading,
    role,
    stated.filter(({ ranges }) => ranges.length > 0),
  );
  const samples = cases.map(({ tokens, answers, ranges, guess }): Sample => {
    const items = new Items(reading, role, tokens, notation);
    if (!answers)
      return { items, guess: guess && guess.start >= 0 ? [tokenAt(tokens, guess.start), guess.confidence] : undefined };
    const shown = ranges.flatMap(
      ([start, end]) =>
        items.starts.find((item) => tokens[item].end > start && tokens[item].start < end && tokens[item].text) ?? [],
    );
    const tooltips = items.starts.filter(
      (item) => tokens[item].tooltip && grade(answers, tokens[item].tooltip.text) > 0,
    );
    const right = [...shown, ...tooltips];
    return { items, right: answers.length > 0 && right.length === 0 ? undefined : right };
  });
  const rightPlaces = examples.flatMap((one) => (one.guess && isRight(one) ? placeOf(one.tokens, one.guess) : []));
  const traps = [...new Set(wrong.map(({ tokens, guess }) => placeOf(tokens, guess!)))].filter(
    (place) => !rightPlaces.includes(place),
  );
  cases.forEach(({ tokens, guess }, index) => {
    if (guess && traps.includes(placeOf(tokens, guess))) samples[index].guess = undefined;
  });
  const disjuncts = induceRules(samples).map(({ rules, covers }) => {
    const marked = covers.flatMap((sample) =>
      cases[samples.indexOf(sample)].ranges.slice(0, 1).map((range) => ({ items: sample.items, range })),
    );
    const ending = isWorded(attribute) ? induceEnding(reading, marked) : undefined;
    return { rules, ...(ending && { ending }) };
  });
  const [value] = stated[0]?.answers ?? [];
  const isUnplaced = ({ answers }: Case, index: number): boolean => answers !== undefined && !samples[index].right;
  const isConstant =
    (isOfPage(reading, role) || stated.some(({ range, ranges }) => range && ranges[0] !== range)) &&
    examples.every(({ answers }) => value !== undefined && grade(answers!, value) === 1) &&
    cases.some(isUnplaced);
  const faulted = examples.filter(({ answers, guess }) => guess && grade(answers!, guess.value) < 1);
  const doubt = Math.max(
    MIN_DOUBT,
    ...faulted.map(({ guess }) => Math.round((guess!.confidence + MARGIN) * 100) / 100),
  );
  const trustFrom = (one: Case): number =>
    isRight(one) && (!one.guess || grade(one.answers!, one.guess.value) === 1)
      ? 1
      : one.guess && !isRight(one)
        ? TRUST.wrong
        : TRUST.incomplete;
  return {
    disjuncts,
    notation,
    trust: mean(examples.map(trustFrom)),
    traps,
    ...(isException(cases, samples, disjuncts, doubt) && { yieldsAbove: doubt }),
    ...(isConstant && { constant: { value, address: addressOf(reading.page) } }),
  };
}

/** Whether the default fails only on records like the corrected ones: it is surer of most others, or the rules offer nothing else. */
function isException(cases: Case[], samples: Sample[], disjuncts: Disjunct[], doubt: number): boolean {
  const verdicts = cases.flatMap(({ answers, guess, tokens }, index) => {
    if (answers) return [];
    const found = disjuncts.flatMap(({ rules }) => locate(rules[0], tokens, samples[index].items.starts) ?? []);
    if (!guess) return found.length > 0 ? 0 : [];
    const isAlike = disjuncts.length > 0 && found.every((start) => start === tokenAt(tokens, guess.start));
    return +(guess.confidence > doubt || isAlike);
  });
  return mean(verdicts) > 0.5;
}

/** Whether a page may state the attribute once for all its records, as it does a make or that all are for rent. */
function isOfPage(reading: Reading, { attribute, domain }: Role): boolean {
  const isKind = ({ attribute: { recurs } }: Role): boolean =>
    typeof recurs === 'object' && recurs.attribute === attribute.name;
  return attribute.shared || reading.rolesOf(domain).some(isKind);
}

/** The least that must be known for the marked texts to give their values. */
function induceNotation(reading: Reading, role: Role, examples: (Case & { ranges: Range[] })[]): Notation {
  const { attribute } = role;
  if (examples.length === 0 || (isWorded(attribute) && !attribute.names)) return {};
  const { ontology } = reading.knowledge;
  const gives = (notation: Notation, { answers, ranges: [[start, end]], tokens }: (typeof examples)[number]): boolean =>
    recognize(reading, role, Math.min(start, tokens[tokenAt(tokens, start)].start), end, notation).some(
      ({ value }) => agreement(attribute, answers, value, ontology) === 1,
    );
  const notation = best(
    examples.flatMap(({ answers }) => notationsFor(answers![0])),
    (one) => examples.filter((example) => gives(one, example)).length,
  )!;
  const spellings = new Map<string, Value>();
  for (const { answers, ranges } of examples.filter((example) => !gives(notation, example)))
    spellings.set(reading.tree.text.slice(...ranges[0]).toLowerCase(), answers![0]);
  return JSON.parse(JSON.stringify({ ...notation, spellings: spellings.size > 0 ? [...spellings] : undefined }));
}
