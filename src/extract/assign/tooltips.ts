import { tidy } from '../../page/head.ts';
import type { Role } from '../../recognize/vocabulary.ts';
import { ATTRIBUTE } from '../layout/attributes.ts';
import { mix } from '../layout/elements.ts';
import { nodesWithin } from '../layout/outline.ts';
import type { Region } from '../segment/region.ts';
import { type Candidate, candidate } from './candidate.ts';
import { CANDIDATE_FEATURES } from './features.ts';
import { MAX_SEGMENT_LENGTH } from './segments.ts';
import type { Surroundings } from './surroundings.ts';
import type { TextFeatures } from './text-features.ts';

const F = CANDIDATE_FEATURES.at;
/** A picture's text may say what it is, besides whose. */
const LOGO = /^logo\b[:\s-]*(?:(?:of|von|de|van|di) )?|[\s-]+(?:company )?logo$/gi;

export interface Tooltip {
  node: number;
  key: number;
  text: string;
}

/** The alt texts of a region's pictures, and the tooltips of its links. */
export function tooltipsOf({ reading, isList }: Surroundings, region: Region): Tooltip[] {
  const { tree, outline } = reading;
  if (!isList) return [];
  const read = (nodes: number[], key: number): Tooltip[] =>
    nodesWithin(nodes, region.node, region.endNode)
      .slice(0, 4)
      .map((node) => ({ node, key, text: tidy(tree.attribute(node, key) ?? '') }))
      .filter(({ text }) => text.length >= 2 && text.length <= MAX_SEGMENT_LENGTH);
  return [
    ...read(outline.links, ATTRIBUTE.title),
    ...read(outline.links, ATTRIBUTE['aria-label']),
    ...read(outline.images, ATTRIBUTE.alt),
  ];
}

export function proposeTooltips(
  around: Surroundings,
  texts: TextFeatures,
  tooltips: Tooltip[],
  region: Region,
  wanted: Role[],
  add: (candidate: Candidate) => void,
): void {
  const { tree, elements } = around.reading;
  const visible = tree.text.slice(region.start, region.end);
  const seen = new Set<string>();
  for (const { node, key, text } of tooltips) {
    if (seen.has(text) || visible.includes(text)) continue;
    seen.add(text);
    const { roles } = elements.hints(node);
    for (const role of wanted) {
      const isNamed = roles.includes(role.id) || elements.hints(tree.parent[node]).roles.includes(role.id);
      if (role.attribute.role !== 'title' && !(role.attribute.type === 'text' && role.attribute.shared)) continue;
      const words = text.replace(LOGO, '');
      const row = CANDIDATE_FEATURES.blank();
      texts.describeWords(words, row);
      row[F.fromAttribute] = key === ATTRIBUTE.alt ? 1 : 2;
      row[F.markupName] = +(isNamed || words !== text);
      const origin = { source: 'attribute' as const, text, span: tree.attributeSpan(node, key) };
      if (words && !visible.includes(words))
        add(candidate(role, words, row, mix(around.pathOf(node, region), key), origin));
    }
  }
}
