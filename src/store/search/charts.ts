import { firstAbove } from '../../page/tree.ts';
import { bandEdges } from './bands.ts';
import { rowsOf } from './bits.ts';
import { measure } from './measure.ts';
import type { Scan } from './scan.ts';
import { evenSample } from './statistics.ts';
import type { AxisOptions, Histogram, HistogramOptions, Scatter } from './types.ts';

const DEFAULT_BINS = 24;

export async function histogramOf(scan: Scan, name: string, options: HistogramOptions): Promise<Histogram> {
  const attribute = scan.attribute(name);
  const measured = await measure(scan, attribute, rowsOf(await scan.matching()), options);
  const { axis, rows, values } = measured;
  if (rows.length === 0) return { ...axis, bins: [], below: 0, above: 0 };
  const edges = Float64Array.from(bandEdges(measured, attribute, options.bins ?? DEFAULT_BINS, options.factor));
  const counts = new Int32Array(edges.length + 1);
  for (let at = 0; at < rows.length; at++) counts[firstAbove(edges, values[rows[at]!]!)]!++;
  const bins = Array.from(edges.subarray(1), (to, index) => ({ from: edges[index]!, to, count: counts[index + 1]! }));
  return { ...axis, bins, below: counts[0]!, above: counts.at(-1)! };
}

export async function scatterOf(
  scan: Scan,
  names: [x: string, y: string],
  limit: number,
  options: AxisOptions,
): Promise<Scatter> {
  const { recurring } = options;
  const x = await measure(scan, scan.attribute(names[0]), rowsOf(await scan.matching()), { recurring });
  const y = await measure(scan, scan.attribute(names[1]), x.rows, options);
  const points = Array.from(evenSample(y.rows, limit), (row) => ({
    id: scan.table.ids[row]!,
    x: x.values[row]!,
    y: y.values[row]!,
  }));
  return { x: x.axis, y: y.axis, count: y.rows.length, points };
}
