import type { Attribute } from '../ontology/types.ts';
import { grid } from '../output/grid.ts';
import { Localizer } from '../output/localize.ts';
import { parseQuery } from '../query/parse-query.ts';
import { attributeNamed } from '../store/query-plan.ts';
import { Searcher } from '../store/search/searcher.ts';
import type { Market, Segment, Summary } from '../store/search/types.ts';
import { tell } from './failure.ts';
import { print, printJsonLines } from './print.ts';
import { type ReaderFlags, readQuery } from './read-query.ts';
import { withStore } from './with-store.ts';
import { counted } from './wording.ts';

export interface MarketFlags extends ReaderFlags {
  by?: string;
  of?: string;
  paid?: 'once' | 'monthly';
  limit?: number;
  format: 'table' | 'json';
}

const FIGURES = ['lowerQuartile', 'median', 'upperQuartile'] as const;

export async function printMarket(reference: string, expression: string, flags: MarketFlags): Promise<void> {
  const { language, paid, limit } = flags;
  const { query, preferences } = await readQuery(reference, expression, flags);
  const { domain, ontology } = query;
  // A sort key is an attribute's name in any language, and a slip in one gets a suggestion.
  const named = (name: string): Attribute =>
    attributeNamed(domain, parseQuery(ontology, domain.name, '', { language, sort: [name] }).order[0]!.attribute);
  const [of, by] = [flags.of, flags.by].map((name) => (name === undefined ? undefined : named(name)));
  const localizer = new Localizer(domain, ontology, preferences);
  const options = {
    of: of?.name,
    by: by?.name,
    limit,
    recurring: paid && paid === 'monthly',
    factor: by && localizer.toUserScale(1, by),
  };
  const market = await withStore(flags, (store) => new Searcher(store).market(query, options));

  const measured = attributeNamed(domain, market.attribute);
  for (const note of query.notes) tell(note);
  const ratesDate = measured.type === 'money' ? ontology.ratesDate : undefined;
  if (flags.format === 'json') {
    const currency = preferences.currency?.toUpperCase() ?? 'EUR';
    const units = [...(preferences.units ?? []), ...measured.units];
    const unit = measured.type === 'money' ? currency : units.find((one) => measured.units.includes(one));
    printJsonLines([{ unit, ratesDate, ...onUserScale(market, measured, by, localizer) }]);
  } else if (market.overall) {
    const rates = ratesDate ? `Other currencies are converted at the rates of ${ratesDate}.\n` : '';
    print(`${marketTable(market, market.overall, measured, by, localizer)}\n${rates}`);
  } else tell(`No match states its ${measured.name}${paid ? ` as paid ${paid}` : ''}.`);
  if (market.otherKind > 0) {
    const other = market.recurring ? 'once' : 'monthly';
    tell(`Left out: ${counted(market.otherKind, 'listing')} paid ${other}. --paid ${other} shows that kind.`);
  }
}

function onUserScale(market: Market, of: Attribute, by: Attribute | undefined, localizer: Localizer): object {
  const scaled = (figures: Summary): object =>
    Object.fromEntries(
      Object.entries(figures).map(([name, figure]) => {
        const attribute = name === 'from' || name === 'to' ? by : FIGURES.some((one) => one === name) && of;
        return [name, attribute && figure !== undefined ? localizer.toUserScale(figure, attribute) : figure];
      }),
    );
  const [overall, rest] = [market.overall, market.rest].map((summary) => summary && scaled(summary));
  return { ...market, overall, rows: market.rows.map(scaled), rest };
}

function segmentText(segment: Segment, by: Attribute, localizer: Localizer): string {
  if ('value' in segment) return localizer.text(segment.value, by);
  const [from, to] = [segment.from, segment.to].map((end) => end !== undefined && localizer.formatOnScale(end, by));
  return from && to ? `${from} to < ${to}` : from ? `≥ ${from}` : `< ${to}`;
}

function marketTable(
  market: Market,
  overall: Summary,
  of: Attribute,
  by: Attribute | undefined,
  localizer: Localizer,
): string {
  // The heading tells the period.
  const figure = (value: number): string => localizer.formatOnScale(value, { ...of, recurs: undefined });
  const line = (label: string, summary: Summary): string[] => [
    label,
    String(summary.count),
    ...FIGURES.map((name) => figure(summary[name])),
  ];
  const lines = [
    [by?.name ?? '', 'count', 'lower quartile', 'median', 'upper quartile'],
    line('all', overall),
    ...market.rows.map((row) => line(segmentText(row, by!, localizer), row)),
    ...(market.rest ? [line('other or not stated', market.rest)] : []),
  ];
  return `${of.name}${market.recurring ? ' for a month' : ''}\n${grid(lines)}`;
}
