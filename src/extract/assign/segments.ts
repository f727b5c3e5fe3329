import { TAG } from '../../page/tags.ts';
import { firstAbove } from '../../page/tree.ts';
import { classAt, LETTER, UNSPACED } from '../../recognize/characters.ts';
import type { Hits } from '../../recognize/hits.ts';
import type { Reading } from '../reading.ts';
import type { Region } from '../segment/region.ts';

/** A stretch of text that markup or punctuation sets apart. */
export interface Segment {
  start: number;
  end: number;
  /** 0 for a whole element, run or line; else which piece of one it is, from 1. */
  piece: number;
}

export const MAX_SEGMENT_LENGTH = 260;
const MAX_RUNS = 14;
const MAX_PIECES = 6;
const DIVIDER = /\s[-–—/›>]\s|\s?[|·•｜]\s?|[:：]\s?|\s(?=[(（])|\.(?<=\d{3}[A-Z]?\.|[a-z]{4}\.) /g;
const MAY_DIVIDE = /[-–—/›>|·•｜:：(（.]/;
const EDGE_MARKS = new Set([...' \t\n,;:|·•-–—/：>›»'].map((mark) => mark.charCodeAt(0)));
const OPENING = /^.{8,90}?(?=[,;!。、，]\s?|\.\s)/;

/**
 * The elements, runs and lines of a region that are short enough to be one value, and their pieces.
 * What follows one of the `codes` at the start of a run is a piece too.
 */
export function segmentsOf({ tree, outline }: Reading, region: Region, withPieces: boolean, codes: Hits): Segment[] {
  const segments: Segment[] = [];
  const seen = new Set<number>();
  const add = (from: number, to: number, piece: number): void => {
    let [start, end] = [from, to];
    while (start < end && EDGE_MARKS.has(tree.text.charCodeAt(start))) start++;
    while (start < end && EDGE_MARKS.has(tree.text.charCodeAt(end - 1))) end--;
    const key = start * 512 + end - start;
    if (end - start < 2 || end - start > MAX_SEGMENT_LENGTH || seen.has(key)) return;
    seen.add(key);
    if (piece === 0 || hasLetter(tree.text, start, end) || /[:：]/.test(tree.text.slice(start - 2, start)))
      segments.push({ start, end, piece });
  };
  const firstRun = tree.runAt(region.start);
  const addPieces = (start: number, end: number, run: number): void => {
    const text = tree.text.slice(start, Math.min(end, start + MAX_SEGMENT_LENGTH));
    // A plain-text ad has no title but its opening words.
    const opening = end - start > 24 && run <= firstRun + 1 && OPENING.exec(text);
    if (opening) add(start, start + opening[0].length, 1);
    if (end - start > MAX_SEGMENT_LENGTH / 2 || !MAY_DIVIDE.test(text)) return;
    let [from, piece] = [0, 1];
    DIVIDER.lastIndex = 0;
    for (let divider = DIVIDER.exec(text); divider && piece < MAX_PIECES; divider = DIVIDER.exec(text)) {
      add(start + from, start + divider.index, piece++);
      from = DIVIDER.lastIndex;
      if (piece === 2) add(start + from, end, MAX_PIECES + 1);
    }
    if (from > 0) add(start + from, end, piece);
  };
  let node = Math.max(region.node, firstAbove(tree.textStart, region.start - 1));
  for (let run = firstRun; tree.runStart[run] < region.end; run++) {
    const [start, end] = [tree.runStart[run], tree.runEnd[run]];
    for (; node < region.endNode && tree.textStart[node] <= start; node++) {
      const length = tree.textLength(node);
      const isWhole = length >= region.end - region.start && length > 80;
      if (
        length > 0 &&
        length <= MAX_SEGMENT_LENGTH &&
        !isWhole &&
        tree.tag[node] !== TAG.tr &&
        tree.runAt(tree.textEnd[node]) - run <= MAX_RUNS
      ) {
        if (outline.lineOf(tree.textEnd[node]) - outline.lineOf(start) <= 2)
          add(tree.textStart[node], tree.textEnd[node], 0);
      }
    }
    add(start, end, 0);
    if (start === 0 || tree.text[start - 1] === '\n')
      add(start, Math.min(region.end, outline.lineEnd(outline.lineOf(start))), 0);
    if (!withPieces || end - start <= 4) continue;
    const afterCode = codes.has(start, start + 1) ? codes.endBefore(start + 1) + 1 : end;
    addPieces(start, end, run);
    if (afterCode < end - 2) add(afterCode + +(tree.text[afterCode - 1] === '.'), end, 2);
  }
  return segments;
}

export function hasLetter(text: string, start: number, end: number): boolean {
  for (let at = start; at < end; at++) {
    const kind = classAt(text, at);
    if (kind === LETTER || kind === UNSPACED) return true;
  }
  return false;
}
