import 'uplot/dist/uPlot.min.css';
import './charts.css';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import UPlot from 'uplot';
import { formatNumber } from '../lib/format.ts';
import { settings } from '../lib/settings.ts';

export interface Look {
  accent: string;
  axis: UPlot.Axis;
}

interface PlotProps {
  label: string;
  height: number;
  /** Drawn anew when this changes. */
  data: UPlot.AlignedData;
  options(look: Look): Omit<UPlot.Options, 'width' | 'height'>;
}

/** A canvas cannot read the style sheet's variables. */
function lookOf(element: HTMLElement): Look {
  const { color, caretColor, outlineColor, fontFamily } = getComputedStyle(element);
  const font = `12px ${fontFamily}`;
  const axis = {
    stroke: color,
    font,
    labelFont: `600 ${font}`,
    grid: { stroke: outlineColor, width: 1 },
    ticks: { show: false },
  };
  return { accent: caretColor, axis };
}

export const numberTicks = (_: UPlot, ticks: number[]): string[] =>
  ticks.map((tick) =>
    formatNumber(
      tick,
      ticks.at(-1)! >= 10_000 ? { notation: 'compact', maximumSignificantDigits: 4 } : { useGrouping: false },
    ),
  );

/** Room for a vertical axis's longest label, which in some languages has a word for thousands. */
export const axisWidth = (_: UPlot, labels: string[] | null): number =>
  20 + 7.5 * Math.max(3, ...(labels ?? []).map(({ length }) => length));

export function Plot({ label, height, data, options }: PlotProps): VNode {
  const holder = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const element = holder.current!;
    const plot = new UPlot(
      { legend: { show: false }, ...options(lookOf(element)), width: element.clientWidth, height },
      data,
      element,
    );
    const observer = new ResizeObserver(() => plot.setSize({ width: element.clientWidth, height }));
    observer.observe(element);
    return () => {
      observer.disconnect();
      plot.destroy();
    };
  }, [data, settings()]);
  return <div ref={holder} class="plot" style={{ blockSize: `${height}px` }} role="img" aria-label={label} dir="ltr" />;
}
