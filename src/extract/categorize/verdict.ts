import { mean } from '../../common/statistics.ts';
import { isNumeric } from '../../ontology/numeric.ts';
import type { Candidate } from '../assign/candidate.ts';
import type { Choices } from '../assign/choose.ts';
import { isChosen } from '../assign/drafts.ts';
import { CANDIDATE_FEATURES } from '../assign/features.ts';
import { defineFeatures } from '../model/features.ts';
import type { Models } from '../model/models.ts';
import { type Decided, isRecord } from '../records/assemble.ts';
import { PAGE_FEATURES } from './features.ts';
import type { Hypothesis } from './hypotheses.ts';
import { expectedCount } from './vector-space.ts';

/** What speaks for a view of a page once its records have been extracted. */
export const VERDICT_FEATURES = defineFeatures({
  domainOdds: 1,
  kindOdds: 1,
  isList: 0,
  records: 1,
  title: 1,
  filled: 1,
  leastFilled: 1,
  lacksMoney: -1,
  lacksLexicon: 1,
  nearMiss: -1,
  editorial: -1,
  toldInPassing: -1,
  plainAds: 1,
});
const F = VERDICT_FEATURES.at;
const P = PAGE_FEATURES.at;
const C = CANDIDATE_FEATURES.at;
const SENTENCE_LENGTH = 30;
const USUAL = 0.5;

export function logOdds(chance: number): number {
  return Math.log((chance + 0.001) / (1.001 - chance));
}

/** Whether the records are as complete as the domain's cardinalities expect. */
export function describeVerdict(
  { features }: Hypothesis,
  chance: number,
  kindChance: number,
  decided: Decided,
  models: Models,
): number[] {
  const { around } = decided;
  const kept = [...decided.drafts.keys()].filter((index) => isRecord(decided, index, models));
  const choices = kept.map((index) => decided.choices[index]);
  const isLinked = kept.map((index) => decided.drafts[index].links.length > 0);
  const { isList } = around;
  const row = VERDICT_FEATURES.blank();
  const shares: number[] = [];
  let expectedInAll = 0;
  for (const { attribute } of around.roles.filter(isChosen)) {
    const expected = expectedCount(attribute.cardinality);
    const share = mean(choices.map((chosen) => chosen.get(attribute.name)?.confidence ?? 0));
    if (attribute.role === 'title') row[F.title] = share;
    else if (expected >= USUAL) {
      row[F.filled] += share * expected;
      expectedInAll += expected;
      if (expected > USUAL) shares.push(share);
      if (attribute.type === 'money') row[F.lacksMoney] = Math.max(0, expected - share - (1 - expected));
    }
  }
  row[F.filled] /= expectedInAll || 1;
  row[F.leastFilled] = shares.sort((a, b) => a - b)[shares.length >> 2] ?? 0;
  row[F.domainOdds] = logOdds(chance);
  row[F.kindOdds] = logOdds(kindChance);
  row[F.lacksLexicon] = 1 - features[P.hasLexicon];
  row[F.nearMiss] = Math.max(
    features[P.againstLeads],
    features[P.nearMissOfOther],
    features[P.schemaRival] * 2,
    features[P.againstShare] * 3,
    -2 * features[P.recurringMoney],
  );
  row[F.editorial] = features[P.articleMarkup] + features[P.editorialAddress] + features[P.articleWords] / 4;
  row[F.toldInPassing] = mean(
    choices.map((chosen, index) => (isList && !isLinked[index] ? 0 : toldInPassing(chosen, isList))),
  );
  // Newspapers' ads lack the links, pictures and buttons that speak for other lists, and have only their facts.
  row[F.plainAds] = isList && kept.length > 2 && !isLinked.includes(true) ? Math.max(0, row[F.filled] - USUAL) : 0;
  row[F.isList] = +isList;
  row[F.records] = isList ? Math.min(12, choices.length) : 0;
  return row;
}

/** The share of a record's amounts that stand inside a sentence or a teaser's link, where an offer would set them apart. */
function toldInPassing(choices: Choices, isList: boolean): number {
  const amounts = [...choices.values()].filter(({ role, start }) => isNumeric(role.attribute) && start >= 0);
  const money = amounts.filter(({ role }) => role.attribute.type === 'money' && role.attribute.recurs !== true);
  const inPassing = ({ features: row }: Candidate): number =>
    +(
      (!isList && row[C.inLink] > 0 && row[C.fillsElement] < 0.5) ||
      (row[C.fillsElement] < 0.4 && row[C.lineLength] > SENTENCE_LENGTH && row[C.labelBefore] < 2 && !row[C.markupName])
    );
  return money.length === 0 ? 0 : mean(money.map(inPassing)) * (1 + mean(amounts.map(inPassing))) * 0.5;
}
