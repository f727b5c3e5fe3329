/** Reads what each record of a sample page states, with no domain to go by. */

import { groupBy } from '../../common/group-by.ts';
import { best, mean } from '../../common/statistics.ts';
import { headingLevelIn, IN } from '../../extract/layout/elements.ts';
import { nodesWithin } from '../../extract/layout/outline.ts';
import type { Reading } from '../../extract/reading.ts';
import { findPhones } from '../../extract/records/phones.ts';
import { CUES } from '../../ontology/types.ts';
import { essence } from '../../recognize/characters.ts';
import { findPlaces } from '../../recognize/places.ts';
import type { Role } from '../../recognize/vocabulary.ts';
import { type Cell, MAX_VALUE_LENGTH } from '../pages/cells.ts';
import type { Sample } from '../pages/sample.ts';
import type { Observation } from './observation.ts';
import { type Figure, figuresIn } from './observe-figures.ts';
import { markupWord, rolesNaming } from './shipped-roles.ts';

/** Titles tend to start with a maker or a kind, perhaps after a year. */
const LEADING_NAME = /^(?:[\p{L}]+ (?=\d{4} ))?(?:\d{4} )?([\p{Lu}\p{Lo}][\p{L}-]{1,19}) /u;

const TITLE_CELLS = 12;

/** `firstRecord` is how many records earlier pages had. */
export function observe({ around, records }: Sample, firstRecord: number): Observation[] {
  const { reading } = around;
  const phone = reading.knowledge.vocabulary.roles.find(({ attribute }) => attribute.type === 'phone');
  const termless = around.isList ? cellsWithoutTerms(reading, records) : new Set();
  const titleScore = titleScorer(reading, records);
  return records.flatMap(({ region, cells }, index) => {
    const title = around.isList ? best(cells.slice(0, TITLE_CELLS), titleScore) : cells[0];
    const found = cells.flatMap((cell) => {
      const figures = figuresIn(reading, cell, cell === title);
      const terms = cell !== title && termless.has(cell) ? [] : termsIn(reading, cell, cell === title);
      const isRead = cell === title || figures.length + terms.length > 0;
      const all = isRead
        ? [...figures, ...terms]
        : wordsIn(reading, cell, around.isList ? `${firstRecord} ${cell.slot}` : undefined);
      const markup = cell === title ? undefined : markupWord(reading, cell);
      return all.map((one): Figure => ({ ...one, label: cell.label?.text, markup }));
    });
    if (title) found.push({ column: 'title', type: 'text', text: title.text });
    const name =
      title && !found.some(({ like }) => like?.attribute.names) ? LEADING_NAME.exec(title.text)?.[1] : undefined;
    if (name && around.isList) found.push({ column: 'titleName', type: 'text', text: name });
    if (nodesWithin(reading.outline.images, region.node, region.endNode).length > 0)
      found.push({ column: 'image', type: 'image', text: '' });
    for (const { evidence } of phone ? findPhones(around, { region }, phone) : [])
      found.push({ column: 'contact', type: 'phone', text: evidence.text });
    return numbered(found).map((one) => ({
      ...one,
      record: firstRecord + index,
      page: firstRecord,
      language: reading.page.language,
    }));
  });
}

/** A cell's own look counts, and that of its slot in all records: a title that is mostly digits is one all the same. */
function titleScorer(reading: Reading, records: Sample['records']): (cell: Cell) => number {
  const slots = groupBy(
    records.flatMap(({ cells }) => cells.slice(0, TITLE_CELLS)),
    ({ slot }) => slot,
  );
  const usual = new Map(
    [...slots].map(([slot, cells]) => [slot, mean(cells.map((cell) => prominence(reading, cell)))]),
  );
  return (cell) => prominence(reading, cell) + 2 * usual.get(cell.slot)!;
}

function prominence({ elements }: Reading, { node, text, label }: Cell): number {
  const zone = elements.zone(node);
  const isWords = text.replace(/\P{L}/gu, '').length > text.length * 0.4;
  const length = text.length > 2 * MAX_VALUE_LENGTH ? 0 : Math.min(text.length, 30) / 30;
  return (
    (headingLevelIn(zone) ? 2 : 0) +
    (zone & IN.link ? 1 : 0) +
    (zone & IN.bold ? 0.5 : 0) +
    length +
    (isWords ? 2 : 0) -
    (label ? 1 : 0)
  );
}

/**
 * Some makes are also towns, and Bordeaux is also a colour. The other cells in their slot, or under their label, tell
 * which is meant.
 */
function cellsWithoutTerms(reading: Reading, records: Sample['records']): Set<Cell> {
  const { page, knowledge } = reading;
  const isTown = (text: string): boolean =>
    findPlaces(text, page.country?.code, knowledge.gazetteer).some(
      ({ start, end, local }) => local && end - start === text.length,
    );
  const areTowns = (cells: Cell[]): boolean => {
    const texts = [...new Set(cells.map(({ text }) => text))];
    return texts.filter(isTown).length > Math.max(1, texts.length / 2);
  };
  const areOtherWords = (cells: Cell[]): boolean => {
    const [first] = cells;
    if (!first.label || rolesNaming(reading, first).some(({ attribute }) => attribute.type === 'term')) return false;
    return cells.filter((cell) => termsIn(reading, cell, false).length > 0).length < cells.length / 3;
  };
  const all = records.flatMap(({ cells }) => cells);
  const [slots, labels] = [groupBy(all, ({ slot }) => slot), groupBy(all, ({ label }) => label?.text)];
  return new Set([...[...slots.values()].filter(areTowns), ...[...labels.values()].filter(areOtherWords)].flat());
}

/** The terms of shipped attributes. A word counts where it is most of its cell, and a proper name in the title too. */
function termsIn(reading: Reading, { start, end, text }: Cell, isTitle: boolean): Figure[] {
  if (text.length > MAX_VALUE_LENGTH && !isTitle) return [];
  return reading.knowledge.vocabulary.roles.flatMap((like): Figure[] => {
    const { type, names, within } = like.attribute;
    if (type !== 'term' && type !== 'text') return [];
    const hits = reading.mentions.spelled(like);
    if (within && !standsWithOwner(reading, like, start, end)) return [];
    const counts = hits.coverage(start, end) >= (isTitle && (names || type === 'text') ? 1 : (end - start) / 2);
    return counts
      ? hits.values.slice(hits.from(start), hits.from(end)).map((id) => ({ column: 'term', type, text: id, like }))
      : [];
  });
}

/** Whether a stretch holds both a term and the one that it lies within, as a model and its make. */
function standsWithOwner(reading: Reading, role: Role, start: number, end: number): boolean {
  const idsOf = (one: Role): string[] => {
    const hits = reading.mentions.spelled(one);
    return hits.values.slice(hits.from(start), hits.from(end));
  };
  const ids = idsOf(role);
  const owners = idsOf(reading.rolesOf(role.domain).find(({ attribute }) => attribute.name === role.attribute.within)!);
  return ids.length > 0 && role.attribute.terms.some(({ id, parent }) => ids.includes(id) && owners.includes(parent!));
}

/** Words that no shipped term explains. Only a label or a `slot` makes them a column. */
function wordsIn(reading: Reading, cell: Cell, slot: string | undefined): Figure[] {
  const { start, end, text, label } = cell;
  if (text.length > MAX_VALUE_LENGTH) return [{ column: 'description', type: 'text', text }];
  const isWording = CUES.some((cue) => reading.mentions.phrases.cue(cue).coverage(start, end) >= (end - start) / 2);
  if (isWording || (!label && (!slot || !/\p{L}{2}/u.test(text)))) return [];
  const naming = rolesNaming(reading, cell).filter(({ attribute }) => !attribute.role);
  const places = findPlaces(text, reading.page.country?.code, reading.knowledge.gazetteer).filter(({ local }) => local);
  const isPlace =
    naming.some(({ attribute }) => attribute.type === 'place') ||
    places.reduce((sum, place) => sum + place.end - place.start, 0) >= text.length * 0.6;
  const like = naming.find(
    ({ attribute }) => attribute.type === 'text' || (label && attribute.names && !attribute.within),
  );
  return [
    {
      column: label ? `words ${essence(label.text)}` : `slot ${slot}`,
      type: isPlace ? 'place' : 'text',
      text,
      like: isPlace ? undefined : like,
    },
  ];
}

/** Two unlabelled quantities of one kind in a record are two columns. A second price is an old one or an instalment. */
function numbered(figures: Figure[]): Figure[] {
  const sizes = new Map<string, (number | undefined)[]>();
  return figures.flatMap((figure) => {
    if (figure.type !== 'money' && (figure.type !== 'quantity' || figure.like)) return figure;
    const known = sizes.get(figure.column) ?? [];
    // "77 kW (105 hp)" is one value.
    if (
      known.some((size) => Math.abs(size! - figure.size!) <= size! * 0.03) ||
      (figure.type === 'money' && known.length > 0)
    )
      return [];
    sizes.set(figure.column, [...known, figure.size]);
    return known.length === 0 ? figure : { ...figure, column: `${figure.column} #${known.length + 1}` };
  });
}
