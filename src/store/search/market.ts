import type { Attribute } from '../../ontology/types.ts';
import { firstAbove } from '../../page/tree.ts';
import { isOrdered } from '../../query/comparable.ts';
import { bandEdges } from './bands.ts';
import { type Rows, rowsOf } from './bits.ts';
import { Categories } from './categories.ts';
import { eachAlone, firstOfEachGroup, groupsOf, UnitSet } from './groups.ts';
import { measure, refuse } from './measure.ts';
import type { Scan } from './scan.ts';
import { summarize } from './statistics.ts';
import type { Market, MarketOptions, Segment } from './types.ts';

const DEFAULT_LIMIT = 50;
const BANDS = 10;
/** Numbers with no more values than this, such as rooms, get a row for each. */
const FEW_VALUES = 16;

type Slice = [segment: Segment, rows: Rows];

async function byValue(scan: Scan, attribute: Attribute, rows: Rows, limit: number): Promise<Slice[]> {
  const categories = await Categories.of(scan, attribute);
  const tally = categories.tally(eachAlone(rows));
  const codes = categories.commonest(tally, limit);
  const members = codes.map((code) => new Int32Array(tally.counts[code]!));
  const [slices, filled] = [new Int32Array(tally.counts.length).fill(-1), new Int32Array(codes.length)];
  for (const [index, code] of codes.entries()) slices[code] = index;
  categories.tally(eachAlone(rows), (code, row) => {
    const slice = slices[code]!;
    if (slice >= 0) members[slice]![filled[slice]!++] = row;
  });
  return (await categories.spell(codes, tally)).map((value, index) => [{ value }, members[index]!]);
}

async function byBand(scan: Scan, attribute: Attribute, among: Rows, options: MarketOptions): Promise<Slice[]> {
  const measured = await measure(scan, attribute, among, {});
  const { rows, values } = measured;
  if (rows.length === 0) return [];
  const distinct = new Set<number>();
  const isFew = attribute.type === 'number' && rows.every((row) => distinct.add(values[row]!).size <= FEW_VALUES);
  const edges = isFew ? [...distinct].sort((a, b) => a - b) : bandEdges(measured, attribute, BANDS, options.factor);
  const bands = new Uint8Array(rows.length);
  const counts = new Int32Array(edges.length + 1);
  for (let at = 0; at < rows.length; at++) {
    bands[at] = firstAbove(edges, values[rows[at]!]!);
    counts[bands[at]!]!++;
  }
  const members = Array.from(counts, (count) => new Int32Array(count));
  for (let at = 0; at < rows.length; at++) members[bands[at]!]![--counts[bands[at]!]!] = rows[at]!;
  return members
    .map(
      (some, band): Slice => [isFew ? { value: edges[band - 1]! } : { from: edges[band - 1], to: edges[band] }, some],
    )
    .filter(([, some]) => some.length > 0);
}

export async function marketOf(scan: Scan, options: MarketOptions): Promise<Market> {
  const { domain } = scan.query;
  const of = options.of ? scan.attribute(options.of) : domain.attributes.find(({ type }) => type === 'money');
  if (!of) refuse(`The domain "${domain.name}" has no price. Name an attribute with numbers.`);
  const by = options.by ? scan.attribute(options.by) : undefined;
  const matches = rowsOf(await scan.matching());
  const { axis, rows: once, values } = await measure(scan, of, matches, { ...options, collapse: true });
  if (once.length === 0) return { ...axis, by: by?.name, rows: [] };
  const market: Market = { ...axis, overall: summarize(once, values), by: by?.name, rows: [] };
  if (!by) return market;
  await scan.pace.rest();

  // A group counts wherever any member does: its cheapest may not state `by`, or be on another site.
  const { rows } = await measure(scan, of, matches, { recurring: axis.recurring });
  const groups = await groupsOf(scan);
  const slices = isOrdered(by)
    ? byBand(scan, by, rows, options)
    : byValue(scan, by, rows, options.limit ?? DEFAULT_LIMIT);
  const shown = new UnitSet(scan.size, groups);
  for (const [segment, members] of await slices) {
    await scan.pace.rest();
    const distinct = firstOfEachGroup(members, groups, [{ values }]);
    shown.add(distinct);
    market.rows.push({ ...segment, ...summarize(distinct, values) });
  }
  const rest = shown.keepOthers(once);
  if (rest.length > 0) market.rest = summarize(rest, values);
  if (!isOrdered(by)) market.rows.sort((a, b) => b.count - a.count);
  return market;
}
