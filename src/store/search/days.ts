/** Dates on the comparable scale are numbers of the form YYYYMMDD. */

/** Days since the year 0, to within two: close enough to tell how far apart dates are. */
export function dayNumber(date: number): number {
  const year = Math.floor(date / 10_000);
  const month = Math.floor(date / 100) - year * 100;
  return year * 365.25 + (month - 1) * 30.4375 + (date - year * 10_000 - month * 100);
}

function dateAt(year: number, monthFromZero: number, day: number): number {
  const date = new Date(0);
  date.setUTCFullYear(year, monthFromZero, day);
  return date.getUTCFullYear() * 10_000 + (date.getUTCMonth() + 1) * 100 + date.getUTCDate();
}

/** Starts of days, months or years, from one at or before `low` to one after `high`, in about `count` steps. */
export function dateEdges(low: number, high: number, count: number): number[] {
  const days = (dayNumber(high) - dayNumber(low)) / count;
  const [year, month, day] = [Math.floor(low / 10_000), (Math.floor(low / 100) % 100) - 1, low % 100];
  const dayStep = [1, 2, 7, 14].find((step) => step >= days);
  const monthStep = [1, 2, 3, 6].find((step) => step * 30 >= days) ?? Math.ceil(days / 365) * 12;
  const edges: number[] = [];
  for (let index = 0; !(edges.at(-1)! > high); index++) {
    if (dayStep) edges.push(dateAt(year, month, day + index * dayStep));
    else edges.push(dateAt(year, month - (month % monthStep) + index * monthStep, 1));
  }
  return edges;
}
