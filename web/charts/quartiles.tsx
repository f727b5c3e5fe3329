import './charts.css';
import type { VNode } from 'preact';
import type { SummaryView } from '../../src/server/views/schemas.ts';

interface QuartilesProps {
  summary: SummaryView;
  /** The values at the bar's two ends. */
  scale: [number, number];
  /** A value to point out. */
  own?: number;
}

/** The middle half as a bar, with a tick at the median. The figures must also stand beside it as text. */
export function Quartiles({ summary, scale: [from, to], own }: QuartilesProps): VNode {
  const share = (value: number): number => (to > from ? (100 * (value - from)) / (to - from) : 50);
  const [lower, upper] = [share(summary.lowerQuartile.value), share(summary.upperQuartile.value)];
  return (
    <div class="quartiles" aria-hidden="true">
      <span class="middle" style={{ insetInlineStart: `${lower}%`, inlineSize: `${upper - lower}%` }} />
      <span class="median" style={{ insetInlineStart: `${share(summary.median.value)}%` }} />
      {own !== undefined && <span class="own" style={{ insetInlineStart: `${share(own)}%` }} />}
    </div>
  );
}
