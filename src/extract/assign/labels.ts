import { TAG } from '../../page/tags.ts';
import { firstAbove } from '../../page/tree.ts';
import type { Hits } from '../../recognize/hits.ts';
import { ATTRIBUTE } from '../layout/attributes.ts';
import { type Hints, joinHints, NO_HINTS } from '../layout/hints.ts';
import type { Reading } from '../reading.ts';
import type { Region } from '../segment/region.ts';
import { isBeforeColon } from './words.ts';

const MAX_GAP = 28;
const MAX_LABEL_PADDING = 24;
const MAX_ICON_NODES = 12;
const MAX_HEAD_LENGTH = 60;

/** Finds what a page says of a value: the label beside it, the head of its column, the icon before it. */
export class Labels {
  readonly #reading: Reading;
  /** Each element's `columnHead` plus one, once it is known. */
  readonly #heads: Int32Array;
  readonly #columnOfCell = new Map<number, number>();
  readonly #headsOfRow = new Map<number, number[]>();
  readonly #headRowOfTable = new Map<number, number>();

  constructor(reading: Reading) {
    this.#reading = reading;
    this.#heads = new Int32Array(reading.tree.size);
  }

  /** How firmly, from 0 to 3, the last of these words before a value belongs to it. */
  before(words: Hits<unknown>, start: number, region: Region): number {
    const index = words.from(start) - 1;
    if (index < 0 || words.starts[index] < region.start || words.ends[index] > start) return 0;
    return this.#bond(words.starts[index], words.ends[index], words.ends[index], start, start, true);
  }

  after(words: Hits<unknown>, end: number, region: Region): number {
    const index = words.from(end);
    if (index >= words.length || words.ends[index] > region.end) return 0;
    // In "5 € shipping 2 €" the word opens the next amount.
    const { tree, mentions } = this.#reading;
    const next = mentions.amounts.startAfter(words.ends[index]);
    if (next >= 0 && next - words.ends[index] <= 1 && tree.runAt(next) === tree.runAt(words.starts[index])) return 0;
    return this.#bond(words.starts[index], words.ends[index], end, words.starts[index], end - 1, false);
  }

  #bond(
    labelStart: number,
    labelEnd: number,
    gapStart: number,
    gapEnd: number,
    value: number,
    isBefore: boolean,
  ): number {
    const gap = gapEnd - gapStart;
    if (gap > MAX_GAP) return 0;
    const { tree, mentions } = this.#reading;
    const isInterrupted = gap > 2 && mentions.amounts.has(gapStart, gapEnd);
    const labelRun = tree.runAt(labelStart);
    const apart = Math.abs(tree.runAt(value) - labelRun);
    const runEnd = tree.runEnd[labelRun];
    // "5 Mileage: 7" labels the seven.
    if (!isBefore && isBeforeColon(tree.text, labelEnd)) return 0;
    if (apart === 0) return isInterrupted ? 0.3 : gap <= 3 ? 2.5 : gap <= 12 ? 1.5 : 0.8;
    if (apart > 3 || isInterrupted) return 0;
    // In "20% off" the word belongs to the amount before it, and not to the next line's.
    const amountEnd = mentions.amounts.endBefore(labelStart);
    if (
      isBefore &&
      amountEnd > tree.runStart[labelRun] &&
      labelStart - amountEnd <= 1 &&
      tree.text[gapEnd - 1] === '\n'
    )
      return 0.3;
    const runLength = runEnd - tree.runStart[labelRun];
    let holder = tree.runNode[labelRun];
    while (holder > 0 && tree.textLength(holder) <= runLength + 2) holder = tree.parent[holder];
    const isTogether = tree.textStart[holder] <= value && value < tree.textEnd[holder];
    if (!isTogether) return 0.3;
    const isPair = tree.runAt(tree.textEnd[holder]) - tree.runAt(tree.textStart[holder]) <= apart + 3;
    const padding = runLength - (labelEnd - labelStart);
    const purity = padding <= 3 ? 1 : padding <= MAX_LABEL_PADDING ? 0.75 : 0.3;
    const nearness = apart === 1 || gap <= 6 ? 1 : 0.5;
    return (isPair ? 3 : isBefore ? 2.4 : 1) * purity * nearness;
  }

  /** What the textless elements beside a text say: those in its own cell, or else those just before it. */
  icons(node: number, start: number, region: Region): Hints | undefined {
    const { tree } = this.#reading;
    const run = tree.runAt(start);
    const runStart = tree.runStart[run];
    if (start - runStart > 3) return undefined;
    const length = tree.runEnd[run] - runStart + 4;
    let cell = node;
    while (cell > region.node && this.#holdsOneValue(tree.parent[cell], length)) cell = tree.parent[cell];
    if (tree.end[cell] > cell + 1 && this.#holdsOneValue(cell, length)) {
      const own = this.#hintsOfEmpty(cell, tree.end[cell]);
      if (own) return own;
    }
    const first = firstAbove(tree.textStart, runStart - 1);
    const end = firstAbove(tree.textStart, runStart);
    return this.#hintsOfEmpty(Math.max(first, region.node, tree.parent[cell]), end);
  }

  #holdsOneValue(node: number, maxLength: number): boolean {
    const { tree, mentions } = this.#reading;
    return tree.textLength(node) <= maxLength && mentions.amounts.count(tree.textStart[node], tree.textEnd[node]) <= 1;
  }

  #hintsOfEmpty(first: number, end: number): Hints | undefined {
    const { tree, elements } = this.#reading;
    let hints: Hints | undefined;
    for (let node = Math.max(first, end - MAX_ICON_NODES); node < end; node++) {
      if (tree.textLength(node) === 0 && tree.tag[node] !== TAG.br)
        hints = joinHints(hints ?? NO_HINTS, elements.hints(node));
    }
    return hints;
  }

  /** The cell that heads the table column which an element is in, or 0. */
  columnHead(node: number): number {
    this.#heads[node] ||= this.#findColumnHead(node) + 1;
    return this.#heads[node] - 1;
  }

  #findColumnHead(node: number): number {
    const { tree } = this.#reading;
    let cell = node;
    for (let steps = 0; cell > 0 && tree.tag[cell] !== TAG.td && tree.tag[cell] !== TAG.th; cell = tree.parent[cell])
      if (++steps > 6) return 0;
    const row = tree.parent[cell];
    if (cell === 0 || tree.tag[row] !== TAG.tr) return 0;
    const headRow = this.#headRow(row);
    if (headRow === row || headRow === 0) return 0;
    this.#cellsOf(row);
    const head = this.#cellsOf(headRow)[this.#columnOfCell.get(cell)!] ?? 0;
    return tree.textLength(head) <= MAX_HEAD_LENGTH ? head : 0;
  }

  /** The table's first row of three or more cells, if it holds no amounts; a row of two is a label and its value. */
  #headRow(row: number): number {
    const { tree, mentions } = this.#reading;
    const table =
      tree.tag[tree.parent[row]] === TAG.table ? tree.parent[row] : Math.max(0, tree.parent[tree.parent[row]]);
    let headRow = this.#headRowOfTable.get(table);
    if (headRow !== undefined) return headRow;
    headRow = 0;
    for (let node = table, tried = 0; node < tree.end[table] && tried < 3 && !headRow; node++) {
      if (tree.tag[node] !== TAG.tr) continue;
      tried++;
      const cells = [...new Set(this.#cellsOf(node))];
      const isHead =
        cells.every((cell) => tree.tag[cell] === TAG.th) ||
        mentions.amounts.count(tree.textStart[node], tree.textEnd[node]) < cells.length / 4;
      if (isHead && tree.textLength(node) > 0 && cells.length >= (tree.tag[cells[1]] === TAG.th ? 2 : 3))
        headRow = node;
    }
    this.#headRowOfTable.set(table, headRow);
    return headRow;
  }

  /** A row's cells by column. */
  #cellsOf(row: number): number[] {
    const { tree } = this.#reading;
    let cells = this.#headsOfRow.get(row);
    if (cells) return cells;
    cells = [];
    for (let cell = row + 1; cell < tree.end[row]; cell = tree.end[cell]) {
      if (tree.tag[cell] !== TAG.td && tree.tag[cell] !== TAG.th) continue;
      this.#columnOfCell.set(cell, cells.length);
      const span = Math.min(50, Number(tree.attribute(cell, ATTRIBUTE.colspan)) || 1);
      for (let covered = 0; covered < span; covered++) cells.push(cell);
    }
    this.#headsOfRow.set(row, cells);
    return cells;
  }
}
