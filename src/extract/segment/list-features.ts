import { countDistinct, countOf, mean, median, spread } from '../../common/statistics.ts';
import { TAG } from '../../page/tags.ts';
import { firstAbove, type Tree } from '../../page/tree.ts';
import { Hits } from '../../recognize/hits.ts';
import { KIND } from '../../recognize/senses.ts';
import { IN } from '../layout/elements.ts';
import { PART } from '../layout/hints.ts';
import { defineFeatures } from '../model/features.ts';
import type { Reading } from '../reading.ts';
import { likeness, linksOf, shapeOf, sketchOf } from './card.ts';
import type { Region } from './region.ts';
import type { Repeat } from './repeats.ts';

const SAMPLE = 5;
/** Longer repeats than a page of results are menus as often as lists. */
const FULL_PAGE = 40;

export const LIST_FEATURES = defineFeatures({
  size: 1,
  length: 0,
  evenness: 1,
  shareOfPage: 0,
  runs: 0,
  lines: 0,
  substance: 1,
  isTiny: -1,
  siblingsLeftOut: -1,
  likeness: 1,
  leastLikeness: 1,
  runsOn: 0,
  parents: 0,
  linked: 1,
  ownLinks: 1,
  linksEach: 0,
  linksAlike: 1,
  linksWithId: 1,
  linkedText: 0,
  pictured: 1,
  headed: 1,
  headingsEach: -1,
  priced: 1,
  pricesEach: 0,
  measured: 1,
  measuresEach: 0,
  numbered: 0,
  termsEach: 0,
  marked: 1,
  dated: 0,
  distinct: 1,
  chrome: -1,
  related: -1,
  slider: -1,
  hidden: -1,
  aside: -1,
  article: -1,
  namedItem: 1,
  isRow: 0,
  holdsHeading: -1,
  beforeHeading: -1,
  distanceFromHeading: -1,
  enclosed: -1,
  enclosesLonger: -1,
  shareOfPrices: 1,
  shareOfFacts: 1,
  relativeSize: 1,
});
const F = LIST_FEATURES.at;
/** These are summed over a sample of the members, and then divided by its size. */
const MEANS = (
  'distinct linked ownLinks linksAlike linksWithId linkedText pictured headed headingsEach priced pricesEach measured ' +
  'measuresEach numbered termsEach marked dated chrome related slider hidden aside article namedItem beforeHeading'
)
  .split(' ')
  .map((name) => F[name as keyof typeof F]);
const LONG_ID = /\d{5}/;

interface Facts {
  prices: Hits<unknown>;
  measures: Hits<unknown>;
  terms: Hits<unknown>;
  markers: Hits<unknown>;
}

export function collectFacts({ mentions }: Reading): Facts {
  const facts: Facts = { prices: new Hits(), measures: new Hits(), terms: new Hits(), markers: new Hits() };
  for (const { start, end, currency, units, counters, multiplier, lower } of mentions.amounts.values) {
    if (lower) continue;
    if (currency || (multiplier > 1 && units.length === 0)) facts.prices.add(start, end, true);
    else if (units.length > 0 || counters.length > 0) facts.measures.add(start, end, true);
  }
  for (const { start, end, kinds } of mentions.phrases.all) {
    if (end - start > 2 && kinds & KIND.term) facts.terms.add(start, end, true);
    if (kinds & KIND.marker) facts.markers.add(start, end, true);
  }
  return facts;
}

export function describeRepeat(reading: Reading, { members, runsOn }: Repeat, facts: Facts): number[] {
  const row = LIST_FEATURES.blank();
  const sample = spread(members, SAMPLE);
  row[F.runsOn] = +runsOn;
  describeSizes(reading, members, sample, row);
  describeLikeness(reading, sample, row);
  describeLinks(reading, sample, row);
  for (const member of sample) addMember(reading, member, facts, row);
  for (const feature of MEANS) row[feature] /= sample.length;
  row[F.headingsEach] = Math.max(1, row[F.headingsEach]);
  row[F.shareOfPrices] = Math.min(1, (row[F.pricesEach] * members.length) / (facts.prices.length + 2));
  row[F.shareOfFacts] = Math.min(
    1,
    ((row[F.measuresEach] + row[F.termsEach]) * members.length) / (facts.measures.length + facts.terms.length + 2),
  );
  const { tree, outline } = reading;
  if (outline.mainHeading) {
    const heading = tree.textStart[outline.mainHeading];
    row[F.holdsHeading] = +members.some(({ start, end }) => start <= heading && heading < end);
    row[F.distanceFromHeading] = Math.max(0, members[0].start - heading) / tree.text.length;
  }
  return row;
}

function describeSizes({ tree, outline }: Reading, members: Region[], sample: Region[], row: number[]): void {
  const lengths = members.map(({ start, end }) => end - start);
  const length = median(lengths);
  let evenness = 0;
  for (const other of lengths) evenness += Math.min(other, length) / Math.max(other, length);
  row[F.size] = Math.min(FULL_PAGE, members.length);
  row[F.length] = length;
  row[F.evenness] = evenness / members.length;
  row[F.shareOfPage] = (mean(lengths) * members.length) / tree.text.length;
  row[F.runs] = median(sample.map(({ start, end }) => tree.runAt(end) - tree.runAt(start)));
  row[F.lines] = median(sample.map(({ start, end }) => outline.lineOf(end) - outline.lineOf(start) + 1));
  row[F.substance] = Math.min(length, 120) * Math.min(row[F.runs], 5) * Math.min(members.length, 12);
  row[F.isTiny] = Math.max(0, 45 - length);
  row[F.parents] = countParents(tree, members) / members.length;
  row[F.isRow] = +(tree.tag[members[0].node] === TAG.tr);
}

function countParents({ parent }: Tree, members: Region[]): number {
  const parents: number[] = [];
  for (const { node } of members)
    if (parents.length === 0 || parents.at(-1) !== parent[node]) parents.push(parent[node]);
  return countDistinct(parents);
}

function describeLikeness(reading: Reading, sample: Region[], row: number[]): void {
  const { text } = reading.tree;
  row[F.distinct] = countDistinct(sample.map(({ start, end }) => text.slice(start, Math.min(end, start + 200))));
  row[F.leastLikeness] = 1;
  for (let index = 1; index < sample.length; index++) {
    const alike = likeness(sketchOf(reading, sample[index]), sketchOf(reading, sample[index - 1]));
    row[F.likeness] += alike;
    row[F.leastLikeness] = Math.min(row[F.leastLikeness], alike);
  }
  row[F.likeness] /= sample.length - 1;
}

function describeLinks(reading: Reading, sample: Region[], row: number[]): void {
  const links = sample.map((member) => linksOf(reading, member));
  const leading = links.filter((all) => all.length > 0).map((all) => all[0]);
  const shapes = leading.map(shapeOf);
  row[F.linked] = leading.length;
  row[F.ownLinks] = countDistinct(leading.map(({ href }) => href));
  row[F.linksEach] = median(links.map((all) => all.length));
  for (const shape of shapes) row[F.linksAlike] = Math.max(row[F.linksAlike], countOf(shapes, shape));
  for (const { href } of leading) row[F.linksWithId] += +LONG_ID.test(href);
}

function addMember(reading: Reading, { node, endNode, start, end }: Region, facts: Facts, row: number[]): void {
  const { tree, elements, outline, mentions } = reading;
  const headings = firstAbove(outline.headings, endNode - 1) - firstAbove(outline.headings, node - 1);
  const prices = facts.prices.count(start, end);
  const measures = facts.measures.count(start, end);
  const zone = elements.zone(node);
  row[F.linkedText] += +!!(elements.zone(outline.nodeAt(start)) & IN.link);
  row[F.pictured] += +(firstAbove(outline.images, endNode - 1) > firstAbove(outline.images, node - 1));
  row[F.headed] += +(headings > 0);
  row[F.headingsEach] += headings;
  row[F.priced] += +(prices > 0);
  row[F.pricesEach] += prices;
  row[F.measured] += +(measures > 0);
  row[F.measuresEach] += measures;
  row[F.numbered] += +mentions.amounts.has(start, end);
  row[F.termsEach] += facts.terms.count(start, end);
  row[F.marked] += +facts.markers.has(start, end);
  row[F.dated] += +mentions.dates.has(start, end);
  row[F.chrome] += +!!(zone & PART.chrome);
  row[F.related] += +(!!(zone & PART.related) || outline.isRelated(start));
  row[F.slider] += +!!(zone & PART.slider);
  row[F.hidden] += +!!(zone & IN.styledAway);
  row[F.aside] += +!!(zone & IN.aside);
  row[F.article] += +!!(zone & PART.article);
  row[F.namedItem] += +!!(elements.parts(node) & PART.item);
  if (outline.mainHeading) row[F.beforeHeading] += +(end < tree.textStart[outline.mainHeading]);
}
