import { TAG } from '../../page/tags.ts';
import { firstAbove } from '../../page/tree.ts';
import { Hits } from '../../recognize/hits.ts';
import { KIND } from '../../recognize/senses.ts';
import { IN } from '../layout/elements.ts';
import { PART } from '../layout/hints.ts';
import { linkShape } from '../layout/links.ts';
import { defineFeatures, mean, median, spread, tally } from '../model/features.ts';
import type { Reading } from '../reading.ts';
import { likeness, linksOf, sketchOf } from './card.ts';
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
  const { tree, elements, outline, mentions } = reading;
  const row = LIST_FEATURES.blank();
  const sample = spread(members, SAMPLE);
  const each = (measure: (member: Region) => number | boolean): number =>
    mean(sample.map((member) => +measure(member)));
  const counted = (hits: Hits<unknown>): number[] => sample.map(({ start, end }) => hits.count(start, end));
  const within = (nodes: number[]): number[] =>
    sample.map(({ node, endNode }) => firstAbove(nodes, endNode - 1) - firstAbove(nodes, node - 1));
  const share = (counts: number[]): number => mean(counts.map((count) => +(count > 0)));
  const lengths = members.map(({ start, end }) => end - start);
  const length = median(lengths);

  row[F.size] = Math.min(FULL_PAGE, members.length);
  row[F.length] = length;
  row[F.evenness] = mean(lengths.map((other) => Math.min(other, length) / Math.max(other, length)));
  row[F.shareOfPage] = (mean(lengths) * members.length) / tree.text.length;
  row[F.runs] = median(sample.map(({ start, end }) => tree.runAt(end) - tree.runAt(start)));
  row[F.lines] = median(sample.map(({ start, end }) => outline.lineOf(end) - outline.lineOf(start) + 1));
  row[F.substance] = Math.min(length, 120) * Math.min(row[F.runs], 5) * Math.min(members.length, 12);
  row[F.isTiny] = Math.max(0, 45 - length);
  row[F.runsOn] = +runsOn;
  row[F.parents] = new Set(members.map(({ node }) => tree.parent[node])).size / members.length;
  row[F.distinct] =
    new Set(sample.map(({ start, end }) => tree.text.slice(start, Math.min(end, start + 200)))).size / sample.length;
  row[F.isRow] = +(tree.tag[members[0].node] === TAG.tr);
  const sketches = sample.map((member) => sketchOf(reading, member));
  const likenesses = sketches.slice(1).map((sketch, index) => likeness(sketch, sketches[index]));
  row[F.likeness] = mean(likenesses);
  row[F.leastLikeness] = Math.min(...likenesses);

  const links = sample.map((member) => linksOf(reading, member));
  const leading = links.flatMap((all) => all[0]?.href ?? []);
  row[F.linked] = leading.length / sample.length;
  row[F.ownLinks] = new Set(leading).size / sample.length;
  row[F.linksEach] = median(links.map((all) => all.length));
  row[F.linksAlike] = Math.max(0, ...tally(leading.map(linkShape)).values()) / sample.length;
  row[F.linksWithId] = leading.filter((href) => /\d{5}/.test(href)).length / sample.length;
  row[F.linkedText] = each(({ start }) => !!(elements.zone(outline.nodeAt(start)) & IN.link));
  row[F.pictured] = share(within(outline.images));
  const headings = within(outline.headings);
  row[F.headed] = share(headings);
  row[F.headingsEach] = Math.max(1, mean(headings));

  const [prices, measures] = [counted(facts.prices), counted(facts.measures)];
  row[F.priced] = share(prices);
  row[F.pricesEach] = mean(prices);
  row[F.measured] = share(measures);
  row[F.measuresEach] = mean(measures);
  row[F.numbered] = share(counted(mentions.amounts));
  row[F.termsEach] = mean(counted(facts.terms));
  row[F.marked] = share(counted(facts.markers));
  row[F.dated] = share(counted(mentions.dates));
  row[F.shareOfPrices] = Math.min(1, (mean(prices) * members.length) / (facts.prices.length + 2));
  row[F.shareOfFacts] = Math.min(
    1,
    ((mean(measures) + row[F.termsEach]) * members.length) / (facts.measures.length + facts.terms.length + 2),
  );

  const zones = sample.map(({ node }) => elements.zone(node));
  const zoned = (bits: number): number => zones.filter((zone) => zone & bits).length / zones.length;
  row[F.chrome] = zoned(PART.chrome);
  row[F.related] = each(({ node, start }) => !!(elements.zone(node) & PART.related) || outline.isRelated(start));
  row[F.slider] = zoned(PART.slider);
  row[F.hidden] = zoned(IN.styledAway);
  row[F.aside] = zoned(IN.aside);
  row[F.article] = zoned(PART.article);
  row[F.namedItem] = each(({ node }) => !!(elements.hints(node).parts & PART.item));
  if (outline.mainHeading) {
    const heading = tree.textStart[outline.mainHeading];
    row[F.holdsHeading] = +members.some(({ start, end }) => start <= heading && heading < end);
    row[F.beforeHeading] = each(({ end }) => end < heading);
    row[F.distanceFromHeading] = Math.max(0, members[0].start - heading) / tree.text.length;
  }
  return row;
}
