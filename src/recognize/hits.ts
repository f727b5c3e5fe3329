import { firstAbove } from '../page/tree.ts';

/** Ranges of a text in ascending order, each with what it stands for. */
export class Hits<Value = string> {
  readonly starts: number[] = [];
  readonly ends: number[] = [];
  readonly values: Value[] = [];

  get length(): number {
    return this.starts.length;
  }

  add(start: number, end: number, value: Value): void {
    this.starts.push(start);
    this.ends.push(end);
    this.values.push(value);
  }

  /** The index of the first hit that starts at or after a position. */
  from(position: number): number {
    return firstAbove(this.starts, position - 1);
  }

  count(start: number, end: number): number {
    return this.starts.length === 0 ? 0 : this.from(end) - this.from(start);
  }

  has(start: number, end: number): boolean {
    const first = this.from(start);
    return first < this.starts.length && this.starts[first] < end;
  }

  /** How many characters of a range lie in hits. */
  coverage(start: number, end: number): number {
    let covered = 0;
    let reached = start;
    for (let index = this.from(start); index < this.starts.length && this.starts[index] < end; index++) {
      covered += Math.max(0, Math.min(end, this.ends[index]) - Math.max(reached, this.starts[index]));
      reached = Math.max(reached, this.ends[index]);
    }
    return covered;
  }

  /** The end of the last hit that starts before a position, or -1. */
  endBefore(position: number): number {
    const index = this.from(position) - 1;
    return index < 0 ? -1 : this.ends[index];
  }

  /** The start of the first hit at or after a position, or -1. */
  startAfter(position: number): number {
    const index = this.from(position);
    return index < this.starts.length ? this.starts[index] : -1;
  }

  distinct(start: number, end: number): number {
    return this.starts.length === 0 ? 0 : new Set(this.values.slice(this.from(start), this.from(end))).size;
  }

  static merged<Value>(lists: Hits<Value>[]): Hits<Value> {
    const hits = new Hits<Value>();
    const sources = lists.filter(({ length }) => length > 0);
    const next = sources.map(() => 0);
    for (;;) {
      let first = -1;
      for (let list = 0; list < sources.length; list++) {
        if (next[list] === sources[list].length) continue;
        const lead =
          first < 0
            ? 1
            : sources[first].starts[next[first]] - sources[list].starts[next[list]] ||
              sources[list].ends[next[list]] - sources[first].ends[next[first]];
        if (lead > 0) first = list;
      }
      if (first < 0) break;
      const at = next[first]++;
      hits.add(sources[first].starts[at], sources[first].ends[at], sources[first].values[at]);
    }
    return hits;
  }
}
