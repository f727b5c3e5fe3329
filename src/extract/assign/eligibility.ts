import { essence } from '../../recognize/characters.ts';
import type { Role } from '../../recognize/vocabulary.ts';
import { expectedCount } from '../categorize/vector-space.ts';
import { headingLevelIn, IN } from '../layout/elements.ts';
import { PART } from '../layout/hints.ts';
import type { Region } from '../segment/region.ts';
import { hasLetter, type Segment } from './segments.ts';
import type { Surroundings } from './surroundings.ts';
import { MAX_VALUE_LENGTH, type TextFeatures } from './text-features.ts';
import { isFreeText } from './values.ts';
import { isBeforeColon, wordsOf } from './words.ts';

const MAX_TITLE_PIECE = 2;
const MAX_UNMARKED_LENGTH = 60;
/** In lines: how near a detail page's heading a text is a candidate for no other reason, and for a weak one. */
const [TITLE_LINES, NEAR_LINES, SECTION_LINES] = [2, 8, 40];
/** A card's title stands out, or else is in one of its first lines. */
const OPENING_LINES = 3;
const USUAL = 0.5;
const RARE = 0.1;

/** Tells which segments are worth weighing for an attribute. Weighing is the dearest step, and most text has no chance. */
export class Eligibility {
  readonly #around: Surroundings;
  readonly #texts: TextFeatures;

  constructor(around: Surroundings, texts: TextFeatures) {
    this.#around = around;
    this.#texts = texts;
  }

  admits(role: Role, segment: Segment, region: Region): boolean {
    const { reading, isList } = this.#around;
    const { attribute } = role;
    const { start, end, piece } = segment;
    const isTitle = attribute.role === 'title';
    if (isTitle ? piece > MAX_TITLE_PIECE : end - start > MAX_VALUE_LENGTH) return false;
    const expected = expectedCount(attribute.cardinality);
    const isFree = isFreeText(role, reading);
    if (!isTitle && this.#opensWithLabel(role, segment)) return false;
    if (!isFree || (attribute.type === 'text' && expected < USUAL)) {
      // Where a pattern finds an attribute's rare values, words that fail it are something else.
      return (isFree || expected > RARE) && this.#isNamed(role, segment, region) && !this.#texts.holdsMoney(start, end);
    }
    if (!this.#isWords(segment)) return false;
    // Makes, models and colours are also towns. Where a record need not give its place, they are not taken for one.
    if (
      attribute.type === 'place' &&
      expected <= USUAL &&
      (this.#texts.holdsName(start, end) || this.#isWording(segment))
    )
      return this.#isNamed(role, segment, region);
    if (isTitle) return isList ? this.#mayTitleCard(role, segment, region) : this.#mayTitlePage(role, segment, region);
    return isList ? this.#mayFillCard(role, segment, region) : this.#mayFillPage(role, segment, region);
  }

  /** "SKU: 123" is weighed as its piece "123". */
  #opensWithLabel({ id }: Role, { start, end }: Segment): boolean {
    const { tree, mentions } = this.#around.reading;
    const labels = mentions.phrases.hits('label', id);
    if (!labels.has(start, start + 1)) return false;
    const labelEnd = labels.endBefore(start + 1);
    return labelEnd <= end && isBeforeColon(tree.text, labelEnd);
  }

  #isWords(segment: Segment): boolean {
    const { tree, mentions } = this.#around.reading;
    const { start, end } = segment;
    segment.isWords ??=
      hasLetter(tree.text, start, end) &&
      (end - start >= 30 ||
        mentions.amounts.coverage(start, end) + mentions.dates.coverage(start, end) <= (end - start) * 0.8);
    return segment.isWords;
  }

  #isWording(segment: Segment): boolean {
    segment.isWording ??= this.#texts.isWording(segment.start, segment.end);
    return segment.isWording;
  }

  #mayTitleCard(role: Role, segment: Segment, region: Region): boolean {
    const { outline, elements, mentions } = this.#around.reading;
    const { start, end, piece, node } = segment;
    const zone = elements.zone(outline.nodeAt(start)) & ~(elements.zone(region.node) & IN.bold);
    const line = outline.lineOf(start);
    const lines = outline.lineOf(end) - line;
    if (headingLevelIn(zone)) return lines === 0 || headingLevelIn(elements.zone(node)) > 0;
    if (lines > 1 || (zone & PART.button && !(zone & IN.link))) return false;
    if (line - outline.lineOf(region.start) < OPENING_LINES) return lines === 0 || (zone & (IN.link | IN.bold)) !== 0;
    if (piece > 0) return false;
    const standsOut = zone & (IN.link | IN.bold | PART.emphasis) && end - start >= 4;
    return (
      !!standsOut ||
      mentions.phrases.hits('marker', role.id).has(start, end) ||
      this.#texts.holdsName(start, end) ||
      this.#isNamed(role, segment, region)
    );
  }

  #mayTitlePage(role: Role, segment: Segment, region: Region): boolean {
    const { elements } = this.#around.reading;
    const distance = this.#linesFromHeading(segment);
    if (distance <= TITLE_LINES) return true;
    const zone = elements.zone(segment.node);
    const level = headingLevelIn(zone) || 6;
    if (segment.piece > 0 || (zone & (PART.chrome | PART.button) && level > 3)) return false;
    if (level === 1 || (segment.end - segment.start >= 8 && this.#isInPageTitle(segment))) return true;
    return distance <= SECTION_LINES && !(zone & IN.link) && (level <= 3 || this.#isNamed(role, segment, region));
  }

  #mayFillCard(role: Role, segment: Segment, region: Region): boolean {
    const { outline, elements } = this.#around.reading;
    const { start, end, node } = segment;
    const lines = outline.lineOf(end) - outline.lineOf(start);
    if (lines > 1) return false;
    const isPlain =
      lines === 0 &&
      end - start <= MAX_UNMARKED_LENGTH &&
      !(elements.zone(node) & PART.button) &&
      !this.#isWording(segment);
    return (
      (isPlain && expectedCount(role.attribute.cardinality) > USUAL) ||
      this.#isMarked(role, segment) ||
      this.#isNamed(role, segment, region)
    );
  }

  #mayFillPage(role: Role, segment: Segment, region: Region): boolean {
    const { elements } = this.#around.reading;
    const distance = this.#linesFromHeading(segment);
    if (distance <= NEAR_LINES && !this.#isWording(segment)) return true;
    if (this.#isNamed(role, segment, region)) return true;
    const zone = elements.zone(segment.node);
    if (zone & (PART.chrome | PART.button) || (distance > SECTION_LINES && (zone & IN.link || segment.piece > 0)))
      return false;
    return (
      this.#isMarked(role, segment) ||
      (role.attribute.type === 'text' && segment.end - segment.start >= 3 && this.#isInPageTitle(segment))
    );
  }

  #linesFromHeading({ start }: Segment): number {
    const { tree, outline } = this.#around.reading;
    return Math.abs(outline.lineOf(start) - outline.lineOf(tree.textStart[outline.mainHeading]));
  }

  #isNamed(role: Role, { start, end, node }: Segment, region: Region): boolean {
    const around = this.#around;
    return around.mayBeNamed(node, start, role) && around.isNamed(around.spot(region, start, end), role);
  }

  #isMarked({ id, attribute }: Role, { start, end }: Segment): boolean {
    const { tree, mentions } = this.#around.reading;
    if (mentions.phrases.hits('marker', id).has(start, end)) return true;
    return attribute.type === 'place' && this.#texts.placesIn(wordsOf(tree.text.slice(start, end))).sureness > 0.5;
  }

  #isInPageTitle({ start, end }: Segment): boolean {
    const { tree, outline } = this.#around.reading;
    return (
      end - start <= outline.titleEssence.length * 2 &&
      outline.titleEssence.includes(essence(tree.text.slice(start, end)))
    );
  }
}
