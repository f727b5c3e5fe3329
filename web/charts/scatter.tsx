import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type UPlot from 'uplot';
import type { AxisView, ScatterView } from '../../src/server/views/schemas.ts';
import { formatNumber } from '../lib/format.ts';
import { navigate } from '../lib/router.ts';
import { axisWidth, type Look, numberTicks, Plot } from './plot.tsx';

type Point = ScatterView['points'][number];

const REACH_PX = 24;

const axisTitle = ({ label, unit }: AxisView): string => (unit ? `${label} (${unit})` : label);

const reading = (value: number, { label, unit }: AxisView): string =>
  `${label}: ${formatNumber(value, { maximumFractionDigits: value < 100 ? 1 : 0, useGrouping: value >= 10_000 })} ${unit ?? ''}`;

function nearest(plot: UPlot, points: Point[]): number | null {
  const { left = -1, top = -1 } = plot.cursor;
  const distances = points.map(({ x, y }) => Math.hypot(plot.valToPos(x, 'x') - left, plot.valToPos(y, 'y') - top));
  const least = Math.min(...distances);
  return left >= 0 && least <= REACH_PX ? distances.indexOf(least) : null;
}

/** A click on a point opens its listing. */
export function Scatter({ scatter, label }: { scatter: ScatterView; label: string }): VNode {
  const [hovered, setHovered] = useState<Point>();
  const points = useMemo(() => scatter.points.toSorted((a, b) => a.x - b.x), [scatter]);
  const data = useMemo((): UPlot.AlignedData => [points.map(({ x }) => x), points.map(({ y }) => y)], [points]);
  const pointAt = (plot: UPlot): Point | undefined => points[nearest(plot, points) ?? -1];
  const options = ({ accent, axis }: Look): Partial<UPlot.Options> & Pick<UPlot.Options, 'series'> => ({
    scales: { x: { time: false, range: (_, min, max) => [min - (max - min || 1) / 30, max + (max - min || 1) / 30] } },
    axes: [
      { ...axis, label: axisTitle(scatter.x), values: numberTicks, space: 80, size: 28 },
      { ...axis, label: axisTitle(scatter.y), values: numberTicks, space: 48, size: axisWidth },
    ],
    series: [
      {},
      { paths: () => null, stroke: accent, alpha: 0.6, points: { show: true, size: 9, width: 0, fill: accent } },
    ],
    cursor: { x: false, y: false, drag: { x: false }, dataIdx: (plot) => nearest(plot, points), points: { size: 13 } },
    hooks: {
      setCursor: [(plot) => setHovered(pointAt(plot))],
      ready: [
        (plot) =>
          plot.over.addEventListener('click', () => {
            const point = pointAt(plot);
            if (point) navigate(`/listings/${point.id}`);
          }),
      ],
    },
  });
  return (
    <div class={hovered ? 'scatter pointing' : 'scatter'}>
      <Plot label={label} height={360} data={data} options={options} />
      {hovered && (
        <p class="reading">
          {reading(hovered.y, scatter.y)}
          <br />
          {reading(hovered.x, scatter.x)}
        </p>
      )}
    </div>
  );
}
