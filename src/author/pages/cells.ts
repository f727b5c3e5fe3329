/** Cuts records into cells, each with its label and its slot in the page's template, whatever their domain. */

import { tally } from '../../common/statistics.ts';
import type { Surroundings } from '../../extract/assign/surroundings.ts';
import { wordsOf } from '../../extract/assign/words.ts';
import { headingLevelIn } from '../../extract/layout/elements.ts';
import { PART } from '../../extract/layout/hints.ts';
import type { Reading } from '../../extract/reading.ts';
import type { Region } from '../../extract/segment/region.ts';
import { TAG } from '../../page/tags.ts';

export interface Stretch {
  start: number;
  end: number;
  text: string;
}

export interface Cell extends Stretch {
  node: number;
  /** The same for the cells that stand in the same place of a list's records. */
  slot: string;
  label?: Stretch;
}

const DIVIDER = /\s[-–—/]\s|[|·•｜;，、]|,\s|(?<=[:：])(?!\d\d|\/)/g;
const MAX_LABEL_LENGTH = 32;
const MAX_CELLS = 400;
/** Longer text is prose. */
export const MAX_VALUE_LENGTH = 70;

const mayBeLabel = ({ text }: Stretch): boolean => text.length <= MAX_LABEL_LENGTH && /^\p{L}[^\d]*$/u.test(text);

/** The cells of each record. Labels are not among them, but on the cells that they name. */
export function cellsOf(around: Surroundings, regions: Region[]): Cell[][] {
  const records = regions.map((region) => cut(around, region));
  const recurrences = tally(records.flatMap((cells) => [...new Set(cells.map(({ text }) => text))]));
  const isConstant = ({ text }: Cell): boolean => recurrences.get(text)! >= Math.max(3, regions.length * 0.6);
  return records.map((cells) => {
    const values: Cell[] = [];
    for (let at = 0; at < cells.length; at++) {
      const [cell, next] = [cells[at], cells[at + 1]];
      const isTemplate = next !== undefined && isConstant(cell) && !isConstant(next);
      if (next && mayBeLabel(cell) && names(around, cell, next, cells[at + 2], isTemplate)) {
        values.push({ ...next, label: { ...cell, text: cell.text.replace(/\s?[:：]$/, '') } });
        at++;
      } else values.push({ ...cell, label: columnHead(around, cell) });
    }
    return values;
  });
}

function cut(around: Surroundings, region: Region): Cell[] {
  const { tree, outline, elements } = around.reading;
  const cells: Cell[] = [];
  const seen = new Map<number, number>();
  const add = (from: number, to: number): void => {
    const raw = tree.text.slice(from, to);
    const [start, end] = [to - raw.trimStart().length, from + raw.trimEnd().length];
    if (!/[\p{L}\p{N}]/u.test(raw)) return;
    const node = outline.nodeAt(start);
    const path = around.pathOf(node, region);
    seen.set(path, (seen.get(path) ?? 0) + 1);
    cells.push({ start, end, text: wordsOf(raw.trim()), node, slot: `${path} ${seen.get(path)}` });
  };
  for (let run = tree.runAt(region.start); tree.runStart[run] < region.end && cells.length < MAX_CELLS; run++) {
    let start = Math.max(region.start, tree.runStart[run]);
    const zone = elements.zone(tree.runNode[run]);
    while (tree.runStart[run + 1] < region.end && continues(around.reading, run)) run++;
    if (!around.isOwn(start) || zone & ~elements.zone(region.node) & (PART.button | PART.struck)) continue;
    const [offset, end] = [start, Math.min(region.end, tree.runEnd[run])];
    const text = tree.text.slice(start, end);
    const dividers = [...text.matchAll(DIVIDER)].filter(({ index }) => !isInsideValue(around.reading, offset + index));
    const isProse = text.length > MAX_VALUE_LENGTH && text.length > (dividers.length + 1) * 24;
    for (const { 0: divider, index } of headingLevelIn(zone) || isProse ? [] : dividers) {
      add(start, offset + index);
      start = offset + index + divider.length;
    }
    add(start, end);
  }
  return cells;
}

/** An amount or a label's colon may lie across tags. */
function continues(reading: Reading, run: number): boolean {
  const { tree } = reading;
  const next = tree.runNode[run + 1];
  if (tree.tag[next] === TAG.td && !tree.contains(next, tree.runNode[run])) return false;
  return isInsideValue(reading, tree.runEnd[run]) || /^[:：]/.test(tree.text[tree.runStart[run + 1]]);
}

function isInsideValue({ mentions: { amounts, dates } }: Reading, position: number): boolean {
  const amount = amounts.values[amounts.from(position) - 1];
  return (amount?.upper?.end ?? amount?.end) > position || dates.endBefore(position) > position;
}

/** Whether a cell is the label of the next. `isTemplate`: it recurs in the records while the next one varies. */
function names(around: Surroundings, cell: Cell, next: Cell, after: Cell | undefined, isTemplate: boolean): boolean {
  const { tree, outline } = around.reading;
  if (/[:：]$/.test(next.text)) return false;
  if (/[:：]$/.test(cell.text)) return true;
  // "per night, 5 guests" is two things.
  if (/[,，、;]/.test(tree.text.slice(cell.end, next.start))) return false;
  const pair = outline.enclosing(cell.node, next.start);
  const tags = [tree.tag[cell.node], tree.tag[tree.parent[cell.node]]];
  if (tags.includes(TAG.dt) || (tags.includes(TAG.th) && !around.isList && tree.tag[pair] === TAG.tr)) return true;
  const isAlone = tree.textStart[pair] >= cell.start - 2 && (!after || tree.textEnd[pair] <= after.start);
  if (!isAlone) return false;
  const isKnown = around.reading.knowledge.vocabulary.roles.some(
    ({ id }) =>
      around.reading.mentions.phrases.hits('label', id).coverage(cell.start, cell.end) >= cell.end - cell.start,
  );
  return isTemplate || isKnown || (!around.isList && isInGrid(around.reading, pair));
}

/** Whether an element is one of several alike, as the rows of a table of specifications are. */
function isInGrid({ tree, elements }: Reading, row: number): boolean {
  const runs = (node: number): number => tree.runAt(tree.textEnd[node] - 1) - tree.runAt(tree.textStart[node]) + 1;
  const grid = tree.parent[row];
  let alike = 0;
  for (let node = grid + 1; grid >= 0 && node < tree.end[grid] && alike < 3; node = tree.end[node])
    if (elements.signature(node) === elements.signature(row) && runs(node) === 2) alike++;
  return alike >= 3;
}

function columnHead({ labels, reading: { tree } }: Surroundings, { node }: Cell): Stretch | undefined {
  const head = labels.columnHead(node);
  const stretch = {
    start: tree.textStart[head],
    end: tree.textEnd[head],
    text: head ? wordsOf(tree.textOf(head)).trim() : '',
  };
  return mayBeLabel(stretch) ? stretch : undefined;
}
