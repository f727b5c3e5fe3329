/** A searcher's counts and statistics, in the reader's language, currency and units. */
import type { Attribute } from '../../ontology/types.ts';
import { printLiteral } from '../../query/print-query.ts';
import type { Literal } from '../../query/syntax.ts';
import type {
  Axis,
  Histogram,
  Market,
  Scatter,
  Segment,
  Standing,
  Summary,
  ValueCount,
} from '../../store/search/types.ts';
import { unitOf } from './domain-view.ts';
import type { Reader } from './reader.ts';
import type {
  AxisView,
  Figure,
  HistogramView,
  MarketView,
  ScatterView,
  StandingView,
  SummaryView,
  ValueCountView,
} from './schemas.ts';

function plotted(number: number, attribute: Attribute, { localizer }: Reader): number {
  if (attribute.type !== 'date') return localizer.toUserScale(number, attribute);
  return Date.UTC(number / 10_000, ((number / 100) % 100) - 1, number % 100);
}

const figureOf = (number: number, attribute: Attribute, reader: Reader): Figure => ({
  value: plotted(number, attribute, reader),
  text: reader.localizer.formatOnScale(number, attribute),
});

const valueLabel = (value: string | number, attribute: Attribute, { localizer }: Reader): string =>
  typeof value === 'number' ? localizer.formatOnScale(value, attribute) : localizer.text(value, attribute);

function literalOf(value: string | number, attribute: Attribute, { ontology }: Reader): Literal {
  if (typeof value === 'string') return { kind: attribute.type === 'term' ? 'term' : 'text', value };
  if (attribute.type === 'money') return { kind: 'money', amount: value, currency: 'EUR' };
  if (attribute.type === 'date') return { kind: 'date', value: String(value).replace(/(\d\d)(\d\d)$/, '-$1-$2') };
  const [unit] = attribute.units;
  return unit
    ? { kind: 'quantity', value: Number((value / ontology.units[unit].factor).toPrecision(12)), unit }
    : { kind: 'number', value };
}

export const valueCountView = ({ value, count }: ValueCount, attribute: Attribute, reader: Reader): ValueCountView => ({
  value,
  count,
  label: valueLabel(value, attribute, reader),
  typed: printLiteral(literalOf(value, attribute, reader), attribute, reader, reader.settings.language),
});

function axisView({ attribute: name, recurring, otherKind }: Axis, reader: Reader): AxisView {
  const unit = unitOf(reader.attribute(name), reader)?.label;
  return { attribute: name, label: reader.wording.attributeName(name), unit, recurring, otherKind };
}

export function histogramView(histogram: Histogram, reader: Reader): HistogramView {
  const figure = (number: number): Figure => figureOf(number, reader.attribute(histogram.attribute), reader);
  const bins = histogram.bins.map(({ from, to, count }) => ({ from: figure(from), to: figure(to), count }));
  return { ...axisView(histogram, reader), bins, below: histogram.below, above: histogram.above };
}

export function scatterView({ x, y, count, points }: Scatter, reader: Reader): ScatterView {
  const [across, up] = [reader.attribute(x.attribute), reader.attribute(y.attribute)];
  return {
    x: axisView(x, reader),
    y: axisView(y, reader),
    count,
    points: points.map((point) => ({
      id: point.id,
      x: plotted(point.x, across, reader),
      y: plotted(point.y, up, reader),
    })),
  };
}

function summaryView(summary: Summary, attribute: Attribute, reader: Reader): SummaryView {
  const [lowerQuartile, median, upperQuartile] = [summary.lowerQuartile, summary.median, summary.upperQuartile].map(
    (number) => figureOf(number, attribute, reader),
  );
  return { count: summary.count, lowerQuartile, median, upperQuartile };
}

function segmentLabel(segment: Segment, attribute: Attribute, reader: Reader): string {
  if ('value' in segment) return valueLabel(segment.value, attribute, reader);
  const [from, to] = [segment.from, segment.to].map((end) =>
    end === undefined ? '' : valueLabel(end, attribute, reader),
  );
  if (!from || !to) return from ? `≥ ${from}` : `< ${to}`;
  return from === to ? from : `${from} – ${to}`;
}

export function marketView(market: Market, reader: Reader): MarketView {
  const summary = (one: Summary): SummaryView => summaryView(one, reader.attribute(market.attribute), reader);
  return {
    ...axisView(market, reader),
    overall: market.overall && summary(market.overall),
    rows: market.rows.map((row) => ({
      label: segmentLabel(row, reader.attribute(market.by), reader),
      ...summary(row),
    })),
    rest: market.rest && summary(market.rest),
  };
}

export function standingView(standing: Standing, reader: Reader): StandingView {
  const { attribute, recurring, value, rank, alike } = standing;
  return {
    ...summaryView(standing, reader.attribute(attribute), reader),
    ...{ attribute, recurring, rank },
    own: figureOf(value, reader.attribute(attribute), reader),
    alike: alike.map((likeness) => ({
      attribute: likeness.attribute,
      label: reader.wording.attributeName(likeness.attribute),
      text: segmentLabel(likeness, reader.attribute(likeness.attribute), reader),
    })),
  };
}
