import { best, mean } from '../../common/statistics.ts';
import { isNumeric } from '../../ontology/numeric.ts';
import { essence } from '../../recognize/characters.ts';
import type { Hits } from '../../recognize/hits.ts';
import { isSelfEvident } from '../assign/values.ts';
import { overlap } from '../layout/outline.ts';
import type { Reading } from '../reading.ts';
import { LIST_FEATURES } from '../segment/list-features.ts';
import type { List } from '../segment/lists.ts';
import { KIND_FEATURES, PAGE_FEATURES } from './features.ts';
import type { Hypothesis } from './hypotheses.ts';
import { declaredOffers, hasMoneyAtHeading, idInAddress, isInside, pathAndQuery, proseLength } from './page-traits.ts';

const F = KIND_FEATURES.at;
const L = LIST_FEATURES.at;
const P = PAGE_FEATURES.at;
const SEARCH_ADDRESS = /search|categor|[?&](q|k|s|query|keywords?|page|p|sort|order)=|\/(list|page)\b/i;

/** Describes whether a page's best list is its content, or only stands beside one record. */
export function describeKind(reading: Reading, list: List, hasNext: boolean, hypotheses: Hypothesis[]): number[] {
  const { tree, mentions, outline, about, topics } = reading;
  const { phrases } = mentions;
  const row = KIND_FEATURES.blank();
  const { domain, signs } = best(hypotheses, ({ features }) => features[P.strength] + features[P.moneyCoverage])!;
  const strengthAs = (isList: boolean): number =>
    hypotheses.find((one) => one.domain === domain && one.isList === isList)!.features[P.strength];
  const outside = (hits: Hits<unknown>): number[] => hits.ends.filter((end) => !isInside(list, end - 1));
  const headingWords = essence(about.text.slice(...topics.heading));
  const heading = tree.textStart[outline.mainHeading];
  const offers = declaredOffers(reading);
  row[F.listScore] = list.score;
  row[F.listSize] = Math.min(30, list.members.length);
  row[F.listShare] = list.features[L.shareOfPage];
  row[F.listIsRelated] = list.features[L.related];
  row[F.listIsSlider] = list.features[L.slider];
  row[F.listIsLinked] = list.features[L.ownLinks];
  row[F.listDistance] = list.features[L.distanceFromHeading];
  row[F.listHoldsFacts] = Math.max(list.features[L.shareOfPrices], list.features[L.shareOfFacts]);
  row[F.results] = phrases.cue('results').distinct(0, tree.text.length);
  row[F.resultsInHeading] = +about.phrases.cue('results').has(0, topics.heading[1]);
  row[F.hasNext] = +hasNext;
  row[F.idInAddress] = idInAddress(reading);
  row[F.searchAddress] = +SEARCH_ADDRESS.test(pathAndQuery(reading));
  row[F.singleItem] = +(offers === 1 || offers === 2);
  row[F.manyItems] = +(offers >= list.members.length / 2 && offers > 4);
  row[F.moneyAtHeading] = +hasMoneyAtHeading(reading, list);
  row[F.headingEcho] = overlap(headingWords, outline.titleEssence) * Math.min(1, headingWords.length / 40);
  row[F.valuesInHeading] = signs.filter(
    ({ values }) => outline.mainHeading && values.has(heading, tree.textEnd[outline.mainHeading]),
  ).length;
  row[F.measuresInHeading] = Math.min(
    3,
    about.amounts.values.filter(
      ({ start, units }) => units.length > 0 && start >= topics.heading[0] && start < topics.heading[1],
    ).length,
  );
  row[F.factsOutsideList] = signs.filter(({ values, labels }) => {
    const ends = outside(labels).slice(0, 30);
    // A filter shows many values under its label; a record shows one.
    return ends.some((end) => values.has(end, end + 6) && values.count(end, end + 45) === 1);
  }).length;
  row[F.actionsOutsideList] = Math.min(4, outside(phrases.hits('action', domain)).length);
  row[F.proseOutsideList] = proseLength(reading, list) / tree.text.length;
  row[F.relatedWords] = Math.min(2, phrases.cue('related').length);
  row[F.fitAsList] = strengthAs(true) - strengthAs(false);
  const asList = hypotheses.find((one) => one.domain === domain && one.isList)!.features;
  row[F.listHoldsRecords] = list.members.length > 2 ? asList[P.coverage] * row[F.listShare] : 0;
  row[F.membersAreComplete] = list.members.length > 3 ? asList[P.thirdTrait] * (1 - asList[P.listIsRelated]) : 0;
  // With nothing of the domain outside the list, there is no record that it could stand beside.
  row[F.detailIsInList] =
    +(list.members.length > 2) *
    mean(
      signs.flatMap(({ values, role }) =>
        values.length >= 2 && isNumeric(role.attribute) && !isSelfEvident(role.attribute)
          ? +(outside(values).length === 0)
          : [],
      ),
    );
  row[F.fitAsDetail] = hypotheses.find((one) => one.domain === domain && !one.isList)!.features[P.labelsInRecords];
  return row;
}
