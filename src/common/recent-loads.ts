import QuickLRU from 'quick-lru';

/** Keeps the few things that were last loaded, by what they were loaded from. One that failed is tried again. */
export class RecentLoads<Loaded> {
  readonly #loads: QuickLRU<string, Promise<Loaded>>;

  constructor(count: number) {
    this.#loads = new QuickLRU({ maxSize: count });
  }

  get(choice: unknown, load: () => Promise<Loaded>): Promise<Loaded> {
    const key = JSON.stringify(choice);
    let loading = this.#loads.get(key);
    if (!loading) {
      loading = load();
      this.#loads.set(key, loading);
      loading.catch(() => this.#loads.delete(key));
    }
    return loading;
  }

  clear(): void {
    this.#loads.clear();
  }
}
