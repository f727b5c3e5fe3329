import { spread } from '../../common/statistics.ts';
import type { Amount } from '../../recognize/amounts.ts';
import type { Hits } from '../../recognize/hits.ts';
import { IN } from '../layout/elements.ts';
import { PART } from '../layout/hints.ts';
import type { Reading } from '../reading.ts';
import type { Region } from '../segment/region.ts';
import type { Signs } from './evidence.ts';
import { PAGE_FEATURES } from './features.ts';
import { similarity } from './vector-space.ts';

const F = PAGE_FEATURES.at;
const MAX_LABEL_GAP = 12;

/** An attribute that most records state, and that pages of other domains would not show by chance. */
function isTrait({ role, expected, isFreeText }: Signs): boolean {
  const { type, many } = role.attribute;
  return expected >= 0.5 && type !== 'money' && type !== 'date' && !many && !isFreeText;
}

/** DatAQs's cosine, over the attributes whose values can be recognized. */
function cosine(signs: Signs[], count: (values: Hits<unknown>) => number): number {
  const typed = signs.filter(({ isFreeText }) => !isFreeText);
  return similarity(
    typed.map(({ values }) => count(values)),
    typed.map(({ expected }) => expected),
  );
}

export function describeDomain(reading: Reading, domain: number, signs: Signs[], row: number[]): number[] {
  const { mentions, about, topics, tree, embedded, knowledge } = reading;
  const { domains } = knowledge.ontology;
  const { name, parent, schemaTypes, schemaRivals } = domains[domain];
  const [keywords, against] = [mentions.phrases.hits('keyword', domain), mentions.phrases.hits('against', domain)];
  const inTopics = (hits: Hits<unknown>): number =>
    hits.length === 0 ? 0 : Object.values(topics).filter((range) => hits.has(range[0], range[1])).length;
  const topicKeywords = about.phrases.hits('keyword', domain);
  // What is not for sale, such as an obituary, may well be published as an article.
  if (!domains[domain].attributes.some(({ type }) => type === 'money')) {
    row[F.sellsNothing] = 1;
    row[F.articleMarkup] = row[F.articleWords] = row[F.editorialAddress] = row[F.prose] = 0;
  }
  row[F.hasLexicon] = +knowledge.vocabulary.isNative[domain];
  row[F.isNarrower] = +(parent !== undefined);
  row[F.isBroader] = +domains.some((other) => other.parent === name);
  row[F.traits] = Math.min(3, signs.filter(isTrait).length);
  row[F.pageSimilarity] = cosine(signs, (values) => values.length);
  row[F.keywordsInTopics] = inTopics(topicKeywords);
  row[F.keywordsInHeading] = +topicKeywords.has(0, topics.heading[1]);
  row[F.keywordsInAddress] = +topicKeywords.has(...topics.address);
  row[F.keywordVariety] = keywords.distinct(0, tree.text.length);
  row[F.keywordDensity] = (1000 * keywords.length) / (tree.text.length + 1000);
  row[F.actions] = mentions.phrases.hits('action', domain).distinct(0, tree.text.length);
  const topicAgainst = about.phrases.hits('against', domain);
  row[F.againstInTopics] = inTopics(topicAgainst);
  row[F.againstInHeading] = +topicAgainst.has(...topics.title) + +topicAgainst.has(...topics.heading);
  // "Car rental" and "Laptop review" are about something else, but "Cars, motorcycles and parts" is about cars too.
  const leads = (range: [number, number]): boolean =>
    topicAgainst.has(...range) &&
    !isListedAfter(about.text, topicKeywords, range[0], topicAgainst.startAfter(range[0]));
  row[F.againstLeads] = +leads(topics.title) + +leads(topics.heading) + +leads(topics.description) / 2;
  // Menus name every other kind of offer, so words in links do not count against a page.
  const outsideLinks = (hits: Hits<unknown>): number =>
    (spread(hits.starts, 20).filter(
      (start) => !(reading.elements.zone(reading.outline.nodeAt(start)) & (IN.link | PART.chrome)),
    ).length *
      hits.length) /
    Math.max(1, Math.min(20, hits.length));
  const againstCount = outsideLinks(against);
  row[F.againstShare] = againstCount < 1 ? 0 : againstCount / (againstCount + outsideLinks(keywords) + 3);
  // Open Graph names its few types as schema.org does.
  const openGraphType = reading.page.head.meta.get('og:type')?.text.toLowerCase();
  row[F.schemaType] = +schemaTypes.some((type) => embedded.types.has(type) || type.toLowerCase() === openGraphType);
  row[F.schemaRival] = +schemaRivals.some((type) => embedded.types.has(type));
  for (const { role, isFreeText, values, labels } of signs) {
    const isLabelled =
      !isFreeText && values.length > 0 && labels.ends.slice(0, 30).some((end) => values.has(end, end + MAX_LABEL_GAP));
    row[F.labelledValues] += +isLabelled;
    const inTitle = about.phrases.hits(isFreeText ? 'marker' : 'term', role.id).has(0, topics.heading[1]);
    if (role.attribute.type !== 'place' && !role.attribute.within) row[F.traitsInTopics] += +inTitle;
  }
  return row;
}

function isListedAfter(text: string, keywords: Hits<unknown>, from: number, position: number): boolean {
  return (
    keywords.has(from, position) &&
    (position - keywords.endBefore(position) < 6 ||
      /[,|·、，/]| [-–—] /.test(text.slice(keywords.endBefore(position), position)))
  );
}

/** How many hits the regions hold, with no more than `most` counted in each. */
function countIn(regions: Region[], hits: Hits<unknown>, most: number): number {
  let count = 0;
  if (hits.length > 0) for (const { start, end } of regions) count += Math.min(most, hits.count(start, end));
  return count;
}

function opensWithRecurringMoney(amounts: Hits<Amount>, { start, end }: Region): boolean {
  for (let index = amounts.from(start); index < amounts.length && amounts.starts[index] < end; index++) {
    if (amounts.values[index].currency) return amounts.values[index].period !== undefined;
  }
  return false;
}

export function describeRecords(
  reading: Reading,
  domain: number,
  signs: Signs[],
  regions: Region[],
  head: Region | undefined,
  row: number[],
): void {
  const { phrases, amounts } = reading.mentions;
  const isList = row[F.isList] === 1;
  const share = (hits: Hits<unknown>): number => countIn(regions, hits, 1) / regions.length;
  const each = (hits: Hits<unknown>): number =>
    isList ? share(hits) : hits.distinct(regions[0].start, regions[0].end) / 6;
  const traits: number[] = [];
  let expectedInAll = 0;
  for (const sign of signs) {
    const { role, expected, isFreeText, values, labels } = sign;
    const { attribute } = role;
    // A table's head speaks for the bare numbers and codes under it.
    const covered =
      head && attribute.type !== 'term' && !isFreeText && labels.has(head.start, head.end) ? 1 : share(values);
    row[F.labelsInRecords] += attribute.role === 'title' ? 0 : share(labels);
    if (attribute.role === 'title') {
      row[F.titleMarkers] = isList
        ? covered
        : +reading.about.phrases.hits('marker', role.id).has(0, reading.topics.heading[1]);
    } else if (isFreeText) row[F.otherMarkers] += covered;
    else {
      row[F.coverage] += covered * expected;
      expectedInAll += expected;
    }
    if (isTrait(sign)) traits.push(covered);
    if (attribute.type !== 'money') continue;
    // A detail page's price may stand far from its heading.
    row[F.moneyCoverage] = isList
      ? covered
      : Math.max(covered, 0.6 * +(values.length > 0), +(reading.embedded.currency !== undefined));
    row[F.moneyShortfall] = Math.max(0, expected - row[F.moneyCoverage]);
    const recurring = regions.filter((region) => opensWithRecurringMoney(amounts, region)).length;
    row[F.recurringMoney] = (recurring / regions.length) * (attribute.recurs ? 1 : -1);
  }
  row[F.coverage] /= expectedInAll || 1;
  [row[F.firstTrait] = 0, row[F.secondTrait] = 0, row[F.thirdTrait] = 0] = traits.sort((a, b) => b - a);
  row[F.similarity] = cosine(signs, (values) => countIn(regions, values, 3));
  row[F.keywordsInRecords] = each(phrases.hits('keyword', domain));
  row[F.againstInRecords] = each(phrases.hits('against', domain));
  row[F.actionsInRecords] = each(phrases.hits('action', domain));
  row[F.lacksWords] =
    row[F.hasLexicon] *
    +(row[F.keywordVariety] + row[F.keywordsInTopics] + row[F.actions] === 0) *
    (1 - row[F.moneyCoverage]);
  row[F.unnamedNarrower] =
    row[F.isNarrower] * (1 - Math.min(1, row[F.keywordsInHeading] + row[F.keywordsInRecords] * 2));
  row[F.strength] =
    row[F.secondTrait] +
    row[F.thirdTrait] +
    row[F.titleMarkers] +
    row[F.schemaType] +
    Math.min(1, row[F.keywordsInRecords]) +
    Math.min(1, row[F.keywordsInTopics] / 3) +
    Math.min(1, row[F.keywordVariety] / 12) +
    Math.min(1, row[F.actions] / 3) / 2 -
    row[F.againstLeads] / 2 -
    row[F.schemaRival];
}
