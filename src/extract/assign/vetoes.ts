import { isYearLike } from '../../recognize/amounts.ts';
import type { Role } from '../../recognize/vocabulary.ts';
import { expectedCount } from '../categorize/vector-space.ts';
import { CANDIDATE_FEATURES } from './features.ts';
import type { Surroundings } from './surroundings.ts';
import { type Found, isSelfEvident } from './values.ts';

const F = CANDIDATE_FEATURES.at;
const RARE = 0.4;
const FIRM_LABEL = 1.5;
const LIST_MARK = /[\n\t,;|·•/(),、，]/;

/**
 * Refuses what the models would accept too readily. They learn mostly from attributes that nearly every record
 * states, where a mention is nearly always meant. A rare attribute's words and numbers are mostly there by chance.
 */
export function isVetoed({ attribute }: Role, found: Found, row: number[], { reading, isList }: Surroundings): boolean {
  const named = isNamed(row);
  if (found.isBare && !isSelfEvident(attribute) && isYearLike(found.amount!.numeral) && !named) return true;
  if (attribute.type === 'date') return row[F.rivalBefore] >= FIRM_LABEL && row[F.labelBefore] < row[F.rivalBefore];
  if (expectedCount(attribute.cardinality) > RARE || attribute.names || attribute.type === 'text') return false;
  if (attribute.type === 'money')
    return (
      row[F.labelBefore] < FIRM_LABEL && row[F.columnHead] === 0 && row[F.labelAfter] < 2 && !row[F.schemaProperty]
    );
  if (attribute.type === 'term') {
    const isInTitle = row[F.inMainHeading] > 0 || (isList && row[F.heading] > 0);
    const isSetApart =
      standsAlone(reading.tree.text, found) &&
      row[F.inLink] < 0.5 &&
      !row[F.inButton] &&
      !row[F.inChrome] &&
      !row[F.inOtherList];
    return !named && !isSetApart && !isInTitle;
  }
  const isInCode = row[F.gluedBefore] > 0 || row[F.gluedAfter] >= 1 || row[F.inDate] > 0;
  return (!row[F.spelledOut] && isInCode) || (found.isBare && !named && row[F.labelAfter] < 2);
}

/** Whether a label, a column's head, an element's name or an icon says what a candidate is. */
export function isNamed(row: number[]): boolean {
  return row[F.labelBefore] >= FIRM_LABEL || row[F.columnHead] > 0 || row[F.markupName] >= 0.5 || row[F.icon] > 0;
}

/** Whether a mention fills its line, its element or its place in a list of words. */
function standsAlone(text: string, { start, end }: Found): boolean {
  const before = text[text[start - 1] === ' ' ? start - 2 : start - 1] ?? '\n';
  const after = text[text[end] === ' ' ? end + 1 : end] ?? '\n';
  return LIST_MARK.test(before) && (LIST_MARK.test(after) || after === '.');
}
