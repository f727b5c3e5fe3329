import { BREAK, classAt, classOf, DIGIT, fold, LETTER, MARK, SEPARATOR, UNSPACED } from './characters.ts';

const GAP = 32;
const MAX_GAP = 3;
const ROOT = 0;
/** The lowest bit of an edge's target, which spares the walk a look at each node that it passes. */
const ENDS_PHRASE = 1;

export type PhraseVisitor<Meaning> = (start: number, end: number, meanings: Meaning[]) => void;

/** A gap counts only between two letters or two digits: "X5" is "X 5", but "CRV" is not "CR V". */
function gapCounts(before: number, after: number): boolean {
  return before === after && before <= DIGIT;
}

/**
 * Finds listed phrases in text. It walks a trie from each word's start, which for whole words is as fast as
 * Aho-Corasick and needs no failure links, so that tens of thousands of phrases are ready in milliseconds.
 */
export class PhraseTrie<Meaning> {
  /** An open-addressed table of edges, three numbers each: from, character, to. */
  #edges = new Int32Array(3 << 10);
  #mask = (1 << 10) - 1;
  readonly #whole: (Meaning[] | undefined)[] = [undefined];
  readonly #stems: (Meaning[] | undefined)[] = [undefined];
  readonly #foundEnds: number[] = [];
  readonly #foundMeanings: Meaning[][] = [];

  /** A final `*` allows any ending. */
  add(phrase: string, meaning: Meaning): void {
    const isStem = phrase.length > 1 && phrase.endsWith('*');
    let node = ROOT;
    let previous = 0;
    let gap = false;
    let [parent, last] = [ROOT, 0];
    for (let at = 0; at < phrase.length - (isStem ? 1 : 0); at++) {
      const code = phrase.charCodeAt(at);
      const kind = classOf(code);
      if (kind === SEPARATOR) gap = true;
      if (kind === SEPARATOR || kind === MARK) continue;
      if (gap && gapCounts(previous, kind)) node = this.#grow(node, GAP);
      [parent, last] = [node, fold(code)];
      node = this.#grow(parent, last);
      previous = kind;
      gap = false;
    }
    if (node === ROOT) return;
    this.#edges[this.#slot(parent, last) + 2] |= ENDS_PHRASE;
    const lists = isStem ? this.#stems : this.#whole;
    const list = lists[node];
    if (list) list.push(meaning);
    else lists[node] = [meaning];
  }

  /** Visits every phrase in the text, by start and then longest first. */
  scan(text: string, visit: PhraseVisitor<Meaning>): void {
    let previous = BREAK;
    for (let at = 0; at < text.length; at++) {
      const kind = classOf(text.charCodeAt(at));
      if (kind === MARK) continue;
      if (kind !== SEPARATOR && kind !== BREAK && !gapCounts(previous, kind)) this.#scanFrom(text, at, visit);
      previous = kind;
    }
  }

  #scanFrom(text: string, start: number, visit: PhraseVisitor<Meaning>): void {
    let node = ROOT;
    let previous = 0;
    let gap = 0;
    let found = 0;
    for (let at = start; at < text.length; at++) {
      const code = text.charCodeAt(at);
      const kind = classOf(code);
      if (kind === MARK) continue;
      if (kind === SEPARATOR) {
        if (++gap > MAX_GAP) break;
        continue;
      }
      if (gap > 0 && gapCounts(previous, kind)) {
        node = this.#follow(node, GAP);
        if (node === ROOT) break;
      }
      const edge = this.#edges[this.#slot(node, fold(code)) + 2];
      node = edge >> 1;
      if (node === ROOT) break;
      previous = kind;
      gap = 0;
      if ((edge & ENDS_PHRASE) === 0) continue;
      const stem = this.#stems[node];
      if (stem) found = this.#note(found, kind === UNSPACED ? at + 1 : endOfWord(text, at + 1), stem);
      const whole = this.#whole[node];
      if (whole && !gapCounts(kind, classAt(text, at + 1))) found = this.#note(found, at + 1, whole);
    }
    while (found-- > 0) visit(start, this.#foundEnds[found], this.#foundMeanings[found]);
  }

  #note(count: number, end: number, meanings: Meaning[]): number {
    this.#foundEnds[count] = end;
    this.#foundMeanings[count] = meanings;
    return count + 1;
  }

  #slot(node: number, code: number): number {
    const edges = this.#edges;
    let slot = (Math.imul(node, 0x9e3779b1) + Math.imul(code, 0x85ebca6b)) >>> 8;
    for (; ; slot++) {
      const at = (slot & this.#mask) * 3;
      if (edges[at + 2] === ROOT || (edges[at] === node && edges[at + 1] === code)) return at;
    }
  }

  #follow(node: number, code: number): number {
    return this.#edges[this.#slot(node, code) + 2] >> 1;
  }

  #grow(node: number, code: number): number {
    const known = this.#follow(node, code);
    if (known !== ROOT) return known;
    if (this.#whole.length * 2 > this.#mask) this.#rehash();
    this.#stems.push(undefined);
    const child = this.#whole.push(undefined) - 1;
    this.#link(node, code, child << 1);
    return child;
  }

  #link(node: number, code: number, target: number): void {
    const at = this.#slot(node, code);
    this.#edges[at] = node;
    this.#edges[at + 1] = code;
    this.#edges[at + 2] = target;
  }

  #rehash(): void {
    const old = this.#edges;
    this.#edges = new Int32Array(old.length * 4);
    this.#mask = this.#mask * 4 + 3;
    for (let at = 0; at < old.length; at += 3) if (old[at + 2] !== ROOT) this.#link(old[at], old[at + 1], old[at + 2]);
  }
}

function endOfWord(text: string, from: number): number {
  let end = from;
  while (classAt(text, end) === LETTER || classAt(text, end) === MARK) end++;
  return end;
}
