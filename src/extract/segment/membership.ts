import { mean, tally } from '../../common/statistics.ts';
import type { Draft } from '../assign/candidate.ts';
import type { Choices } from '../assign/choose.ts';
import { IN } from '../layout/elements.ts';
import { PART } from '../layout/hints.ts';
import { defineFeatures } from '../model/features.ts';
import type { Reading } from '../reading.ts';
import { shapeOf } from './card.ts';
import type { List } from './lists.ts';
import type { Template } from './members.ts';

export const MEMBER_FEATURES = defineFeatures({
  title: 1,
  titleAgainstUsual: 1,
  filled: 1,
  filledAgainstUsual: 1,
  lacksUsualMoney: -1,
  isStray: -1,
  likeness: 1,
  length: 0,
  lacksUsualLink: -1,
  linkIsUsual: 1,
  leavesSite: -1,
  shareWithSameParent: 1,
  related: -1,
  slider: -1,
  chrome: -1,
  hidden: -1,
  sponsored: 0,
});
const F = MEMBER_FEATURES.at;
const SITE_OF_LINK = /^(?:https?:)?\/\/(?:[^/]*\.)?([^/.]+\.[^/.]+)/;

/** Describes each member of a list against the others, to tell records from the adverts and notices among them. */
export function describeMembers(
  reading: Reading,
  list: List,
  template: Template,
  drafts: Draft[],
  choices: Choices[],
): number[][] {
  const { tree, elements, outline } = reading;
  const original = new Set(list.members.map(({ node }) => node));
  const parents = tally(drafts.map(({ region }) => tree.parent[region.node]));
  const hosts = drafts.map(({ links }) => (links.length > 0 && SITE_OF_LINK.exec(links[0].href)?.[1]) || '');
  const hostCounts = tally(hosts);
  const shapes = drafts.map(({ links }) => (links[0] ? shapeOf(links[0]) : undefined));
  const shapeCounts = tally(shapes);
  const isRelated = ({ region }: Draft): number =>
    +(!!(elements.zone(region.node) & PART.related) || outline.isRelated(region.start));
  const rows = drafts.map((draft, index) => {
    const { region } = draft;
    const row = MEMBER_FEATURES.blank();
    const zone = elements.zone(region.node);
    for (const { role, confidence } of choices[index].values()) {
      if (role.attribute.role === 'title') row[F.title] = confidence;
      else if (!role.attribute.shared) row[F.filled] += confidence * (role.attribute.cardinality.average ?? 1);
      if (role.attribute.type === 'money' && role.attribute.recurs !== true) row[F.lacksUsualMoney] -= confidence;
    }
    row[F.isStray] = +!original.has(region.node);
    row[F.likeness] = template.likenessOf(region);
    row[F.length] = Math.log((region.end - region.start) / template.length);
    row[F.lacksUsualLink] = -+(draft.links.length > 0);
    row[F.linkIsUsual] = shapeCounts.get(shapes[index])! / drafts.length;
    row[F.leavesSite] = 1 - hostCounts.get(hosts[index])! / drafts.length;
    row[F.shareWithSameParent] =
      parents.size > drafts.length / 5 ? 1 : parents.get(tree.parent[region.node])! / drafts.length;
    row[F.related] = isRelated(draft);
    row[F.slider] = +!!(zone & PART.slider);
    row[F.chrome] = +!!(zone & (PART.chrome | IN.aside));
    row[F.hidden] = +!!(zone & IN.styledAway);
    row[F.sponsored] = +(
      !!(zone & PART.sponsored) || reading.mentions.phrases.cue('sponsored').has(region.start, region.end)
    );
    return row;
  });
  const usual = (feature: number): number => mean(rows.map((row) => row[feature]));
  const [title, filled] = [usual(F.title), usual(F.filled)];
  for (const row of rows) {
    row[F.titleAgainstUsual] = row[F.title] - title;
    row[F.filledAgainstUsual] = (row[F.filled] + 0.3) / (filled + 0.3);
  }
  for (const feature of [F.lacksUsualMoney, F.lacksUsualLink, F.related, F.slider, F.chrome, F.hidden]) {
    const level = usual(feature);
    for (const row of rows) row[feature] -= level;
  }
  return rows;
}
