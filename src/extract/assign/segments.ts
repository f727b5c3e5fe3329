import { TAG } from '../../page/tags.ts';
import { firstAbove } from '../../page/tree.ts';
import { classAt, LETTER, UNSPACED } from '../../recognize/characters.ts';
import type { Hits } from '../../recognize/hits.ts';
import { mix } from '../layout/elements.ts';
import type { Region } from '../segment/region.ts';
import type { Surroundings } from './surroundings.ts';
import { COLONS, characterSet, isAmong } from './words.ts';

/** A stretch of text that markup or punctuation sets apart. */
export interface Segment {
  start: number;
  end: number;
  /** 0 for a whole element, run or line; else which piece of one it is, from 1. */
  piece: number;
  /** The innermost element that holds it. */
  node: number;
  /** The same for segments in the same place of a list's template. */
  path: number;
  /** Kept by `Eligibility`. */
  isWords: boolean | undefined;
  isWording: boolean | undefined;
}

export const MAX_SEGMENT_LENGTH = 260;
const MAX_RUNS = 14;
const MAX_PIECES = 6;
const DIVIDER = /\s[-–—/›>]\s|\s?[|·•｜]\s?|[:：]\s?|\s(?=[(（])|\.(?<=\d{3}[A-Z]?\.|[a-z]{4}\.) /g;
const MAY_DIVIDE = /[-–—/›>|·•｜:：(（.]/;
const EDGE_MARKS = characterSet(' \t\n,;:|·•-–—/：>›»');
const OPENING = /^.{8,90}?(?=[,;!。、，]\s?|\.\s)/;

/**
 * The elements, runs and lines of a region that are short enough to be one value, and their pieces.
 * What follows one of the `codes` at the start of a run is a piece too.
 */
export function segmentsOf(around: Surroundings, region: Region, withPieces: boolean, codes: Hits): Segment[] {
  const { tree, outline } = around.reading;
  const segments = new Segments(around, region);
  const firstRun = tree.runAt(region.start);
  const runs = tree.runStart.length;
  let node = Math.max(region.node, firstAbove(tree.textStart, region.start - 1));
  for (let run = firstRun; run < runs && tree.runStart[run] < region.end; run++) {
    const start = tree.runStart[run];
    const end = tree.runEnd[run];
    const line = outline.lineOf(start);
    segments.moveTo(start);
    for (; node < region.endNode && tree.textStart[node] <= start; node++) {
      const length = tree.textLength(node);
      const isWhole = length >= region.end - region.start && length > 80;
      if (length === 0 || length > MAX_SEGMENT_LENGTH || isWhole || tree.tag[node] === TAG.tr) continue;
      const nodeEnd = tree.textEnd[node];
      if (tree.runAt(nodeEnd) - run <= MAX_RUNS && outline.lineOf(nodeEnd) - line <= 2)
        segments.add(tree.textStart[node], nodeEnd, 0);
    }
    segments.add(start, end, 0);
    if (start === outline.lineStart(line)) segments.add(start, Math.min(region.end, outline.lineEnd(line)), 0);
    if (!withPieces || end - start <= 4) continue;
    addPieces(segments, tree.text, start, end, run <= firstRun + 1);
    const afterCode = codes.has(start, start + 1) ? codes.endBefore(start + 1) + 1 : end;
    if (afterCode < end - 2) segments.add(afterCode + +(tree.text[afterCode - 1] === '.'), end, 2);
  }
  return segments.all;
}

function addPieces(segments: Segments, pageText: string, start: number, end: number, opensRecord: boolean): void {
  const text = pageText.slice(start, Math.min(end, start + MAX_SEGMENT_LENGTH));
  // A plain-text ad has no title but its opening words.
  const opening = opensRecord && end - start > 24 && OPENING.exec(text);
  if (opening) segments.add(start, start + opening[0].length, 1);
  if (end - start > MAX_SEGMENT_LENGTH / 2 || !MAY_DIVIDE.test(text)) return;
  let from = 0;
  let piece = 1;
  DIVIDER.lastIndex = 0;
  for (let divider = DIVIDER.exec(text); divider && piece < MAX_PIECES; divider = DIVIDER.exec(text)) {
    segments.add(start + from, start + divider.index, piece++);
    from = DIVIDER.lastIndex;
    if (piece === 2) segments.add(start + from, end, MAX_PIECES + 1);
  }
  if (from > 0) segments.add(start + from, end, piece);
}

/** Trims each stretch of its punctuation, and keeps it once. */
class Segments {
  readonly all: Segment[] = [];
  readonly #around: Surroundings;
  readonly #region: Region;
  /** No segment before this one can come again. */
  #firstOpen = 0;

  constructor(around: Surroundings, region: Region) {
    this.#around = around;
    this.#region = region;
  }

  /** Nothing will be added that starts before this position. */
  moveTo(position: number): void {
    while (this.#firstOpen < this.all.length && this.all[this.#firstOpen].start < position) this.#firstOpen++;
  }

  add(from: number, to: number, piece: number): void {
    const { all } = this;
    const around = this.#around;
    const { text } = around.reading.tree;
    let start = from;
    let end = to;
    while (start < end && isAmong(EDGE_MARKS, text, start)) start++;
    while (start < end && isAmong(EDGE_MARKS, text, end - 1)) end--;
    if (end - start < 2 || end - start > MAX_SEGMENT_LENGTH) return;
    for (let index = this.#firstOpen; index < all.length; index++)
      if (all[index].start === start && all[index].end === end) return;
    const isValue =
      piece === 0 ||
      hasLetter(text, start, end) ||
      isAmong(COLONS, text, start - 1) ||
      isAmong(COLONS, text, start - 2);
    if (!isValue) return;
    const node = around.nodeOf(start, end);
    const path = mix(around.pathOf(node, this.#region), piece);
    all.push({ start, end, piece, node, path, isWords: undefined, isWording: undefined });
  }
}

export function hasLetter(text: string, start: number, end: number): boolean {
  for (let at = start; at < end; at++) {
    const kind = classAt(text, at);
    if (kind === LETTER || kind === UNSPACED) return true;
  }
  return false;
}
