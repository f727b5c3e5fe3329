import './charts.css';
import type { VNode } from 'preact';
import type { HistogramView } from '../../src/server/views/schemas.ts';
import { formatNumber } from '../lib/format.ts';
import { t } from '../lib/messages.ts';

const TICKS = 6;

export type Bin = HistogramView['bins'][number];

function heightOf({ count }: Bin, bins: Bin[]): { blockSize: string } {
  return { blockSize: count > 0 ? `max(3px, ${(100 * count) / Math.max(...bins.map((bin) => bin.count))}%)` : '0' };
}

/** Each bar is a button. */
export function Histogram({ bins, onPick }: { bins: Bin[]; onPick(bin: Bin): void }): VNode {
  const step = Math.ceil(bins.length / TICKS);
  return (
    <div class="histogram" dir="ltr">
      <div class="bars">
        {bins.map((bin) => {
          const label = `${bin.from.text} – ${bin.to.text}: ${t('search.count', { count: bin.count })}`;
          return (
            <button
              key={bin.from.value}
              type="button"
              aria-label={label}
              title={label}
              disabled={bin.count === 0}
              onClick={() => onPick(bin)}
            >
              <span style={heightOf(bin, bins)}>
                {bin.count > 0 && <small>{formatNumber(bin.count, { notation: 'compact' })}</small>}
              </span>
            </button>
          );
        })}
      </div>
      <div class="ticks" aria-hidden="true">
        {bins.map(({ from }, index) => (
          <span key={from.value}>{index % step === 0 && index + step <= bins.length && <bdi>{from.text}</bdi>}</span>
        ))}
      </div>
    </div>
  );
}

/** A small outline of the same, with the bars outside the chosen range faded. */
export function HistogramSketch({
  bins,
  min = -Infinity,
  max = Infinity,
}: {
  bins: Bin[];
  min?: number;
  max?: number;
}): VNode {
  return (
    <div class="bars sketch" aria-hidden="true">
      {bins.map((bin) => (
        <span
          key={bin.from.value}
          class={bin.to.value <= min || bin.from.value >= max ? 'outside' : undefined}
          style={heightOf(bin, bins)}
        />
      ))}
    </div>
  );
}
