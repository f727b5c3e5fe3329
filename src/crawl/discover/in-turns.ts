/** The first of each list, then the second of each, and so on, each with the index of its list. */
export function* inTurns<Item>(lists: Item[][]): Generator<[Item, number]> {
  let open = [...lists.keys()];
  for (let rank = 0; open.length > 0; rank++) {
    open = open.filter((index) => rank < lists[index].length);
    for (const index of open) yield [lists[index][rank], index];
  }
}
