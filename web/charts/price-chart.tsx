import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import UPlot from 'uplot';
import type { ListingPage } from '../../src/server/views/schemas.ts';
import { formatDate } from '../lib/format.ts';
import { t } from '../lib/messages.ts';
import { axisWidth, numberTicks, Plot } from './plot.tsx';

const DAY_SECONDS = 86_400;

/** A price holds until the next, and the last until the listing was last seen. */
export function PriceChart({ listing }: { listing: ListingPage }): VNode {
  const data = useMemo((): UPlot.AlignedData => {
    const steps = [...listing.prices, { ...listing.prices.at(-1)!, at: listing.lastSeen }];
    return [steps.map(({ at }) => Date.parse(at) / 1000), steps.map(({ value }) => value)];
  }, [listing]);
  const dateTicks = (_: UPlot, ticks: number[], __: number, ___: number, step: number): string[] =>
    ticks.map((tick) =>
      formatDate(tick * 1000, step < DAY_SECONDS ? { timeStyle: 'short' } : { day: 'numeric', month: 'short' }),
    );
  return (
    <Plot
      label={t('listing.priceHistory')}
      height={200}
      data={data}
      options={({ accent, axis }) => ({
        axes: [
          { ...axis, values: dateTicks, space: 110, size: 30, grid: { show: false } },
          { ...axis, values: numberTicks, size: axisWidth },
        ],
        series: [
          {},
          {
            stroke: accent,
            width: 2,
            paths: UPlot.paths.stepped!({ align: 1 }),
            points: { show: true, size: 7, fill: accent },
          },
        ],
        cursor: { show: false },
      })}
    />
  );
}
