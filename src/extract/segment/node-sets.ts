import type { Tree } from '../../page/tree.ts';

/** Gathers elements under keys. Most keys get only one, so a set has no array of its own until it gets a second. */
export class NodeSets {
  readonly #tree: Tree;
  /** An open-addressed table of each key's place in the arrays below, plus one. */
  readonly #places: Int32Array;
  readonly #keys: number[] = [];
  readonly #lasts: number[] = [];
  readonly #sets: (number[] | undefined)[] = [];

  constructor(tree: Tree, maxKeys: number) {
    this.#tree = tree;
    this.#places = new Int32Array(1 << (32 - Math.clz32(maxKeys)));
  }

  /** Elements must come in document order. One inside the set's last is left out. */
  add(key: number, node: number): void {
    const places = this.#places;
    const mask = places.length - 1;
    let slot = (Math.imul(key, 0x9e3779b1) >>> 8) & mask;
    while (places[slot] !== 0 && this.#keys[places[slot] - 1] !== key) slot = (slot + 1) & mask;
    const place = places[slot] - 1;
    if (place < 0) {
      places[slot] = this.#keys.push(key);
      this.#lasts.push(node);
      // One separator already makes two records.
      this.#sets.push(this.#tree.textLength(node) === 0 ? [node] : undefined);
    } else if (node >= this.#tree.end[this.#lasts[place]]) {
      const set = this.#sets[place];
      if (set) set.push(node);
      else this.#sets[place] = [this.#lasts[place], node];
      this.#lasts[place] = node;
    }
  }

  /** The sets that can part a page into two or more records, in the order of their first elements. */
  get repeated(): number[][] {
    return this.#sets.filter((set) => set !== undefined);
  }
}
