import type { Attribute } from '../../ontology/types.ts';
import { isOrdered } from '../../query/comparable.ts';
import { bandEdges } from './bands.ts';
import { firstAbove, type Rows, rowsOf } from './bits.ts';
import { Categories } from './categories.ts';
import { eachAlone, firstOfEachGroup, groupsOf } from './groups.ts';
import { measure, refuse } from './measure.ts';
import type { Scan } from './scan.ts';
import { summarize } from './statistics.ts';
import type { Market, MarketOptions, Segment } from './types.ts';

const DEFAULT_LIMIT = 50;
const BANDS = 10;
/** Numbers with no more values than this, such as rooms, get a row for each. */
const FEW_VALUES = 16;

type Slice = [segment: Segment, rows: number[]];

async function byValue(scan: Scan, attribute: Attribute, rows: Rows, limit: number): Promise<Slice[]> {
  const categories = await Categories.of(scan, attribute);
  const tally = categories.tally(eachAlone(rows));
  const codes = categories.commonest(tally, limit);
  const members = new Map(codes.map((code): [number, number[]] => [code, []]));
  categories.tally(eachAlone(rows), (code, row) => members.get(code)?.push(row));
  return (await categories.spell(codes, tally)).map((value, index) => [{ value }, members.get(codes[index]!)!]);
}

async function byBand(scan: Scan, attribute: Attribute, among: Rows, options: MarketOptions): Promise<Slice[]> {
  const measured = await measure(scan, attribute, among, {});
  const { rows, values } = measured;
  if (rows.length === 0) return [];
  const distinct = new Set<number>();
  const isFew = attribute.type === 'number' && rows.every((row) => distinct.add(values[row]!).size <= FEW_VALUES);
  const edges = isFew ? [...distinct].sort((a, b) => a - b) : bandEdges(measured, attribute, BANDS, options.factor);
  const slices = [undefined, ...edges].map(
    (from, index): Slice => [isFew ? { value: from! } : { from, to: edges[index] }, []],
  );
  for (const row of rows) slices[firstAbove(edges, values[row]!)]![1].push(row);
  return slices.filter(([, members]) => members.length > 0);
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

  // A group counts wherever any member does: its cheapest may not state `by`, or be on another site.
  const { rows } = await measure(scan, of, matches, { recurring: axis.recurring });
  const groups = await groupsOf(scan);
  const slices = isOrdered(by)
    ? byBand(scan, by, rows, options)
    : byValue(scan, by, rows, options.limit ?? DEFAULT_LIMIT);
  for (const [segment, members] of await slices) {
    await scan.pace.rest();
    const distinct = firstOfEachGroup(Int32Array.from(members), groups, [{ values }]);
    market.rows.push({ ...segment, ...summarize(distinct, values) });
  }
  if (!isOrdered(by)) market.rows.sort((a, b) => b.count - a.count);
  return market;
}
