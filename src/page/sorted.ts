/** The index of the first of the ascending `values` that is above `limit`. */
export function firstAbove(values: ArrayLike<number>, limit: number, end = values.length): number {
  let low = 0;
  let high = end;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (values[middle] > limit) high = middle;
    else low = middle + 1;
  }
  return low;
}
