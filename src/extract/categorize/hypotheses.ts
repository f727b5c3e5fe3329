import { spread } from '../../common/statistics.ts';
import { TAG } from '../../page/tags.ts';
import type { Reading } from '../reading.ts';
import { LIST_FEATURES } from '../segment/list-features.ts';
import type { List } from '../segment/lists.ts';
import { type Region, region, regionOf } from '../segment/region.ts';
import { describeDomain, describeRecords } from './domain-fit.ts';
import { compareDomains } from './domain-rivalry.ts';
import { type Signs, signsByDomain } from './evidence.ts';
import { PAGE_FEATURES } from './features.ts';
import { articleMarkup, declaredOffers, hasMoneyAtHeading, idInAddress, proseLength } from './page-traits.ts';

const F = PAGE_FEATURES.at;
const L = LIST_FEATURES.at;
const EDITORIAL_ADDRESS =
  /\/(19|20)\d\d[/-]?[01]\d\b|\b(news|blogs?|forums?|articles?|topic|threads?|wiki|reviews?|guides?)\b/i;
const SAMPLE = 8;
/** A detail page's main facts stand within this many characters before and after its heading. */
const DETAIL_WINDOW = [300, 2500];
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
  const signs = signsByDomain(reading);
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
      row[F.namedInMarkup] = signs[domain].filter(
        ({ role }) => role.attribute.role !== 'title' && names.has(role.id),
      ).length;
      return row;
    });
    compareDomains(reading, rows);
    return rows.map((features, domain) => ({ domain, isList, signs: signs[domain], features, chance: 0 }));
  });
}

function describePage(reading: Reading, list: List | undefined): number[] {
  const { tree, mentions } = reading;
  const row = PAGE_FEATURES.blank();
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
  for (let at = node; at < Math.min(endNode, node + 200); at++)
    for (const role of elements.hints(at).roles) names.add(role);
  return names;
}
