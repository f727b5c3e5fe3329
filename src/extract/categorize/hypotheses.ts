import { TAG } from '../../page/tags.ts';
import type { Hits } from '../../recognize/hits.ts';
import type { Money } from '../types.ts';
import { isFreeText } from '../assign/values.ts';
import { IN } from '../layout/elements.ts';
import { PART } from '../layout/hints.ts';
import { mean, spread } from '../model/features.ts';
import type { Reading } from '../reading.ts';
import { LIST_FEATURES, type List } from '../segment/lists.ts';
import { type Region, region, regionOf } from '../segment/region.ts';
import { type Signs, signsOf } from './evidence.ts';
import { PAGE_FEATURES } from './features.ts';
import { articleMarkup, declaredOffers, hasMoneyAtHeading, idInAddress, proseLength } from './page-traits.ts';
import { similarity } from './vector-space.ts';

const F = PAGE_FEATURES.at;
const L = LIST_FEATURES.at;
const EDITORIAL_ADDRESS = /\/(19|20)\d\d[/-]?[01]\d\b|\b(news|blogs?|forums?|articles?|topic|threads?|wiki|reviews?|guides?)\b/i;
const SAMPLE = 8;
/** A detail page's main facts stand within this many characters before and after its heading. */
const DETAIL_WINDOW = [300, 2500];
const MAX_LABEL_GAP = 12;

/** That a page is of one domain, with the members of its best list as its records or as a detail page. */
export interface Hypothesis {
  domain: number;
  isList: boolean;
  signs: Signs[];
  features: number[];
  chance: number;
}

export function formHypotheses(reading: Reading, list: List | undefined): Hypothesis[] {
  const { tree, outline, knowledge } = reading;
  const { domains } = knowledge.ontology;
  const signs = domains.map((_, domain) => signsOf(reading, domain));
  const pageRow = describePage(reading, list);
  const domainRows = domains.map((_, domain) => describeDomain(reading, domain, signs[domain], pageRow.slice()));
  const heading = tree.textStart[outline.mainHeading];
  const window = region(0, tree.size, heading - DETAIL_WINDOW[0], heading + DETAIL_WINDOW[1]);
  return (list ? [false, true] : [false]).flatMap((isList) => {
    const regions = isList ? spread(list!.members, SAMPLE) : [window];
    const names = isList ? namesInMarkup(reading, regions[regions.length >> 1]) : new Set();
    const head = isList ? tableHead(reading, list!) : undefined;
    const rows = domains.map((_, domain) => {
      const row = domainRows[domain].slice();
      if (isList) describeList(list!, row);
      describeRecords(reading, domain, signs[domain], regions, head, row);
      row[F.namedInMarkup] = signs[domain].filter(({ role }) => role.attribute.role !== 'title' && names.has(role.id)).length;
      return row;
    });
    compareDomains(reading, rows);
    return rows.map((features, domain) => ({ domain, isList, signs: signs[domain], features, chance: 0 }));
  });
}

function describePage(reading: Reading, list: List | undefined): number[] {
  const { tree, mentions, knowledge } = reading;
  const row = PAGE_FEATURES.blank();
  row[F.hasLexicon] = +knowledge.vocabulary.isNative;
  row[F.prose] = proseLength(reading) / (tree.text.length + 1);
  row[F.articleWords] = mentions.phrases.cue('article').distinct(0, tree.text.length);
  row[F.results] = mentions.phrases.cue('results').distinct(0, tree.text.length);
  row[F.articleMarkup] = articleMarkup(reading);
  row[F.editorialAddress] = +EDITORIAL_ADDRESS.test(reading.page.url ?? '');
  row[F.idInAddress] = idInAddress(reading);
  row[F.moneyAtHeading] = +hasMoneyAtHeading(reading, list && list.score > 0 ? list : undefined);
  row[F.declaresOffer] = Math.min(1, declaredOffers(reading));
  return row;
}

function describeList({ score, members, features }: List, row: number[]): void {
  row[F.isList] = 1;
  row[F.listScore] = score;
  row[F.listSize] = Math.min(20, members.length);
  row[F.listIsRelated] = Math.max(features[L.related], features[L.chrome], features[L.aside], features[L.slider]);
  row[F.listIsArticles] = features[L.article];
  row[F.listIsProse] = features[L.length] / features[L.runs] / 20;
  row[F.idInAddress] = row[F.moneyAtHeading] = 0;
}

function tableHead({ tree }: Reading, { members, features }: List): Region | undefined {
  if (!features[L.isRow] || features[L.numbered] < 0.6) return undefined;
  let table = members[0].node;
  while (table > 0 && tree.tag[table] !== TAG.table) table = tree.parent[table];
  const row = tree.tag.indexOf(TAG.tr, table);
  return regionOf(tree, row);
}

function namesInMarkup({ elements }: Reading, { node, endNode }: Region): Set<number> {
  const names = new Set<number>();
  for (let at = node; at < Math.min(endNode, node + 200); at++) for (const role of elements.hints(at).roles) names.add(role);
  return names;
}

/** An attribute that most records state, and that pages of other domains would not show by chance. */
function isTrait(reading: Reading, { role, expected }: Signs): boolean {
  const { type, many } = role.attribute;
  return expected >= 0.5 && type !== 'money' && type !== 'date' && !many && !isFreeText(role, reading);
}

/** DatAQs's cosine, over the attributes whose values can be recognized. */
function cosine(reading: Reading, signs: Signs[], count: (values: Hits<unknown>) => number): number {
  const typed = signs.filter(({ role }) => !isFreeText(role, reading));
  return similarity(typed.map(({ values }) => count(values)), typed.map(({ expected }) => expected));
}

function describeDomain(reading: Reading, domain: number, signs: Signs[], row: number[]): number[] {
  const { mentions, about, topics, tree, embedded, knowledge } = reading;
  const { domains } = knowledge.ontology;
  const { name, parent, schemaTypes, schemaRivals } = domains[domain];
  const [keywords, against] = [mentions.phrases.hits('keyword', domain), mentions.phrases.hits('against', domain)];
  const inTopics = (hits: Hits<unknown>): number => Object.values(topics).filter((range) => hits.has(...range)).length;
  const topicKeywords = about.phrases.hits('keyword', domain);
  row[F.isNarrower] = +(parent !== undefined);
  row[F.isBroader] = +domains.some((other) => other.parent === name);
  row[F.traits] = Math.min(3, signs.filter((sign) => isTrait(reading, sign)).length);
  row[F.pageSimilarity] = cosine(reading, signs, (values) => values.length);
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
  const leads = (range: [number, number]): boolean => topicAgainst.has(...range) && !isListedAfter(about.text, topicKeywords, range[0], topicAgainst.startAfter(range[0]));
  row[F.againstLeads] = +leads(topics.title) + +leads(topics.heading) + +leads(topics.description) / 2;
  // Menus name every other kind of offer, so words in links do not count against a page.
  const outsideLinks = (hits: Hits<unknown>): number =>
    (spread(hits.starts, 20).filter((start) => !(reading.elements.zone(reading.outline.nodeAt(start)) & (IN.link | PART.chrome))).length * hits.length) / Math.max(1, Math.min(20, hits.length));
  const againstCount = outsideLinks(against);
  row[F.againstShare] = againstCount < 1 ? 0 : againstCount / (againstCount + outsideLinks(keywords) + 3);
  row[F.schemaType] = +schemaTypes.some((type) => embedded.types.has(type));
  row[F.schemaRival] = +schemaRivals.some((type) => embedded.types.has(type));
  for (const { role, values, labels } of signs) {
    const isLabelled = isFreeText(role, reading) ? false : labels.ends.slice(0, 30).some((end) => values.has(end, end + MAX_LABEL_GAP));
    row[F.labelledValues] += +isLabelled;
    const inTitle = about.phrases.hits(isFreeText(role, reading) ? 'marker' : 'term', role.id).has(0, topics.heading[1]);
    if (role.attribute.type !== 'place' && !role.attribute.within) row[F.traitsInTopics] += +inTitle;
  }
  return row;
}

function isListedAfter(text: string, keywords: Hits<unknown>, from: number, position: number): boolean {
  return keywords.has(from, position) && (position - keywords.endBefore(position) < 6 || /[,|·、，/]| [-–—] /.test(text.slice(keywords.endBefore(position), position)));
}

function describeRecords(reading: Reading, domain: number, signs: Signs[], regions: Region[], head: Region | undefined, row: number[]): void {
  const { phrases, amounts } = reading.mentions;
  const isList = row[F.isList] === 1;
  const share = (hits: Hits<unknown>): number => (hits.length === 0 ? 0 : mean(regions.map(({ start, end }) => +hits.has(start, end))));
  const each = (hits: Hits<unknown>): number => (isList ? share(hits) : hits.distinct(regions[0].start, regions[0].end) / 6);
  const traits: number[] = [];
  let expectedInAll = 0;
  for (const sign of signs) {
    const { role, expected, values, labels } = sign;
    const { attribute } = role;
    // A table's head speaks for the bare numbers and codes under it.
    const covered = head && attribute.type !== 'term' && !isFreeText(role, reading) && labels.has(head.start, head.end) ? 1 : share(values);
    row[F.labelsInRecords] += attribute.role === 'title' ? 0 : share(labels);
    if (attribute.role === 'title') {
      row[F.titleMarkers] = isList ? covered : +reading.about.phrases.hits('marker', role.id).has(0, reading.topics.heading[1]);
    } else if (isFreeText(role, reading)) row[F.otherMarkers] += covered;
    else {
      row[F.coverage] += covered * expected;
      expectedInAll += expected;
    }
    if (isTrait(reading, sign)) traits.push(covered);
    if (attribute.type !== 'money') continue;
    // A detail page's price may stand far from its heading.
    row[F.moneyCoverage] = isList ? covered : Math.max(covered, 0.6 * +(values.length > 0), +(reading.embedded.currency !== undefined));
    row[F.moneyShortfall] = Math.max(0, expected - row[F.moneyCoverage]);
    const periods = regions.map(({ start, end }) => amounts.values.slice(amounts.from(start), amounts.from(end)).find(({ currency }) => currency)?.period as Money['period']);
    row[F.recurringMoney] = mean(periods.map((period) => +(period !== undefined))) * (attribute.recurs ? 1 : -1);
  }
  row[F.coverage] /= expectedInAll || 1;
  [row[F.firstTrait] = 0, row[F.secondTrait] = 0, row[F.thirdTrait] = 0] = traits.sort((a, b) => b - a);
  row[F.similarity] = cosine(reading, signs, (values) => regions.reduce((sum, { start, end }) => sum + Math.min(3, values.count(start, end)), 0));
  row[F.keywordsInRecords] = each(phrases.hits('keyword', domain));
  row[F.againstInRecords] = each(phrases.hits('against', domain));
  row[F.actionsInRecords] = each(phrases.hits('action', domain));
  row[F.unnamedNarrower] = row[F.isNarrower] * (1 - Math.min(1, row[F.keywordsInHeading] + row[F.keywordsInRecords] * 2));
  row[F.strength] =
    row[F.secondTrait] + row[F.thirdTrait] + row[F.titleMarkers] + row[F.schemaType] + Math.min(1, row[F.keywordsInRecords]) +
    Math.min(1, row[F.keywordsInTopics] / 3) + Math.min(1, row[F.keywordVariety] / 12) + Math.min(1, row[F.actions] / 3) / 2 -
    row[F.againstLeads] / 2 - row[F.schemaRival];
}

/** Only a shortfall against another domain counts, so that two domains which overlap do not cancel out. */
function compareDomains({ knowledge }: Reading, rows: number[][]): void {
  const { domains } = knowledge.ontology;
  rows.forEach((row, index) => {
    rows.forEach((other, otherIndex) => {
      if (otherIndex === index || domains[index].parent === domains[otherIndex].name) return;
      const raise = (feature: number, value: number): void => {
        row[feature] = Math.max(row[feature], value);
      };
      if (domains[otherIndex].parent === domains[index].name) {
        const isNamed = other[F.keywordsInHeading] + other[F.keywordsInRecords] > 0.3;
        raise(F.narrowerFits, isNamed ? other[F.strength] - other[F.schemaType] - other[F.againstLeads] : 0);
        return;
      }
      raise(F.outdoneInKeywords, Math.log((other[F.keywordVariety] + 2) / (row[F.keywordVariety] + 2)));
      raise(F.outdoneInTopics, other[F.keywordsInTopics] - row[F.keywordsInTopics]);
      raise(F.outdoneInTraits, other[F.secondTrait] + other[F.thirdTrait] - row[F.secondTrait] - row[F.thirdTrait]);
      raise(F.nearMissOfOther, domains[otherIndex].parent ? 0 : other[F.againstLeads] * Math.min(1, other[F.secondTrait] + other[F.schemaRival]));
      raise(F.outdone, other[F.strength] - row[F.strength]);
      raise(F.otherSchemaType, other[F.schemaType] - row[F.schemaType]);
    });
  });
}
