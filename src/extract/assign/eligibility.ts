import { essence } from '../../recognize/characters.ts';
import type { Role } from '../../recognize/vocabulary.ts';
import { headingLevelIn, IN } from '../layout/elements.ts';
import { PART } from '../layout/hints.ts';
import { hasLetter, type Segment } from './segments.ts';
import type { Spot, Surroundings } from './surroundings.ts';
import { MAX_VALUE_LENGTH, type TextFeatures } from './text-features.ts';
import { isFreeText } from './values.ts';
import { wordsOf } from './words.ts';

const MAX_TITLE_PIECE = 2;
const NEAR_HEADING_LINES = 14;
export interface PlacedSegment extends Segment {
  node: number;
  path: number;
}

/** Whether a segment is worth weighing for an attribute. On a detail page, most text needs a reason to be. */
export function isEligible(
  around: Surroundings,
  texts: TextFeatures,
  role: Role,
  { start, end, piece, node }: PlacedSegment,
  spot: () => Spot,
): boolean {
  const { reading } = around;
  const { tree, outline, elements, mentions } = reading;
  const { attribute } = role;
  const isTitle = attribute.role === 'title';
  if (isTitle ? piece > MAX_TITLE_PIECE : end - start > MAX_VALUE_LENGTH) return false;
  const isNamed = (): boolean => around.mayBeNamed(node, start, role) && around.isNamed(spot(), role);
  const { average = 1 } = attribute.cardinality;
  if (!isFreeText(role, reading) || (attribute.type === 'text' && average < 0.5)) {
    // Where a pattern finds an attribute's rare values, words that fail it are something else.
    return (isFreeText(role, reading) || average > 0.1) && !texts.holdsMoney(start, end) && isNamed();
  }
  if (
    !hasLetter(tree.text, start, end) ||
    (end - start < 30 &&
      mentions.amounts.coverage(start, end) + mentions.dates.coverage(start, end) > (end - start) * 0.8)
  )
    return false;
  const words = (): string => tree.text.slice(start, end);
  const isMarked = (): boolean =>
    mentions.phrases.hits('marker', role.id).has(start, end) ||
    (attribute.type === 'place' && texts.placesIn(wordsOf(words()))[1] > 0.5);
  if (around.isList && !isTitle && outline.lineOf(end) - outline.lineOf(start) > 1) return false;
  if (around.isList) return isTitle || average >= 0.8 || isMarked() || isNamed();
  const heading = tree.textStart[outline.mainHeading];
  if (
    Math.abs(outline.lineOf(start) - outline.lineOf(heading)) <= (isTitle ? 4 : NEAR_HEADING_LINES) ||
    ((!isTitle || piece === 0) && isNamed())
  )
    return true;
  const zone = elements.zone(node);
  if (zone & (PART.chrome | PART.button) && !headingLevelIn(zone)) return false;
  const isInTitle = (): boolean =>
    end - start <= outline.titleEssence.length * 2 && outline.titleEssence.includes(essence(words()));
  if (isTitle) return piece === 0 && ((headingLevelIn(zone) || 6) <= 3 || (end - start >= 8 && isInTitle()));
  if (zone & IN.link && (start > heading + 3000 || start < heading - 600)) return false;
  return isMarked() || (attribute.type === 'text' && end - start >= 3 && isInTitle());
}
