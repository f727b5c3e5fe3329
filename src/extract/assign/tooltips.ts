import { tidy } from '../../page/head.ts';
import { firstAbove } from '../../page/tree.ts';
import type { Role } from '../../recognize/vocabulary.ts';
import { ATTRIBUTE } from '../layout/attributes.ts';
import { mix } from '../layout/elements.ts';
import type { Region } from '../segment/region.ts';
import { type Candidate, candidate } from './candidate.ts';
import { CANDIDATE_FEATURES } from './features.ts';
import { MAX_SEGMENT_LENGTH } from './segments.ts';
import type { Surroundings } from './surroundings.ts';
import type { TextFeatures } from './text-features.ts';

const F = CANDIDATE_FEATURES.at;
/** A picture's text may say what it is, besides whose. */
const LOGO = /^logo\b[:\s-]*(?:(?:of|von|de|van|di) )?|[\s-]+(?:company )?logo$/gi;
const TOOLTIP_KEYS = [ATTRIBUTE.title, ATTRIBUTE['aria-label'], ATTRIBUTE.alt];
const MAX_NODES = 4;

export interface Tooltip {
  node: number;
  key: number;
  text: string;
}

/** The alt texts of a region's pictures, and the tooltips of its links. */
export function tooltipsOf({ reading, isList }: Surroundings, region: Region): Tooltip[] {
  const { tree, outline } = reading;
  const tooltips: Tooltip[] = [];
  if (!isList) return tooltips;
  for (const key of TOOLTIP_KEYS) {
    const nodes = key === ATTRIBUTE.alt ? outline.images : outline.links;
    const first = firstAbove(nodes, region.node - 1);
    const last = Math.min(nodes.length, first + MAX_NODES);
    for (let index = first; index < last && nodes[index] < region.endNode; index++) {
      const written = tree.attribute(nodes[index], key);
      const text = written ? tidy(written) : '';
      if (text.length >= 2 && text.length <= MAX_SEGMENT_LENGTH) tooltips.push({ node: nodes[index], key, text });
    }
  }
  return tooltips;
}

export function proposeTooltips(
  around: Surroundings,
  texts: TextFeatures,
  tooltips: Tooltip[],
  region: Region,
  roles: Role[],
): Candidate[] {
  const { tree, elements } = around.reading;
  const wanted = roles.filter(
    ({ attribute: { role, type, shared } }) => role === 'title' || (type === 'text' && shared),
  );
  const candidates: Candidate[] = [];
  if (wanted.length === 0) return candidates;
  const visible = tree.text.slice(region.start, region.end);
  for (const tooltip of tooltips) {
    const { node, key, text } = tooltip;
    if (tooltips.find((other) => other.text === text) !== tooltip || visible.includes(text)) continue;
    const words = text.replace(LOGO, '');
    if (!words || (words !== text && visible.includes(words))) continue;
    const origin = { source: 'attribute' as const, text, span: tree.attributeSpan(node, key) };
    for (const role of wanted) {
      const isNamed =
        elements.hints(node).roles.includes(role.id) || elements.hints(tree.parent[node]).roles.includes(role.id);
      const row = CANDIDATE_FEATURES.blank();
      texts.describeWords(words, row);
      row[F.fromAttribute] = key === ATTRIBUTE.alt ? 1 : 2;
      row[F.markupName] = +(isNamed || words !== text);
      candidates.push(candidate(role, words, row, mix(around.pathOf(node, region), key), origin));
    }
  }
  return candidates;
}
