/**
 * Does `work` for each item, so many at a time. After a failure no more starts, and what has started ends before the
 * error is thrown, since the caller may close the store next.
 */
export async function sideBySide<Item>(
  items: Item[],
  atOnce: number,
  work: (item: Item) => Promise<void>,
): Promise<void> {
  let next = 0;
  const worker = async (): Promise<void> => {
    try {
      while (next < items.length) await work(items[next++]);
    } finally {
      next = items.length;
    }
  };
  const outcomes = await Promise.allSettled(Array.from({ length: atOnce }, worker));
  for (const outcome of outcomes) if (outcome.status === 'rejected') throw outcome.reason;
}
