/** Currencies that were replaced at a fixed rate: their units for one unit of the successor. */
const REPLACED: Record<string, Record<string, number>> = {
  EUR: {
    ATS: 13.7603,
    BEF: 40.3399,
    BGN: 1.95583,
    CYP: 0.585274,
    DEM: 1.95583,
    EEK: 15.6466,
    ESP: 166.386,
    FIM: 5.94573,
    FRF: 6.55957,
    GRD: 340.75,
    HRK: 7.5345,
    IEP: 0.787564,
    ITL: 1936.27,
    LTL: 3.4528,
    LUF: 40.3399,
    LVL: 0.702804,
    MTL: 0.4293,
    NLG: 2.20371,
    PTE: 200.482,
    SIT: 239.64,
    SKK: 30.126,
  },
  AZN: { AZM: 5000 },
  BYN: { BYR: 10_000 },
  GHS: { GHC: 10_000 },
  RON: { ROL: 10_000 },
  TRY: { TRL: 1_000_000 },
};

/** Chile's UF follows inflation day by day, and the source lacks it. This is its rough worth in pesos. */
const PESOS_PER_UF = 40_000;

/** Of the exchange-api's table for the euro, the currencies of `codes`, and those whose rates follow from them. */
export function deriveRates(published: Record<string, unknown>, codes: string[]): Record<string, number> {
  const rates = new Map<string, number>([['EUR', 1]]);
  for (const code of codes) {
    const rate = published[code.toLowerCase()];
    if (code !== 'EUR' && typeof rate === 'number' && rate > 0 && Number.isFinite(rate)) rates.set(code, rate);
  }
  for (const [successor, replaced] of Object.entries(REPLACED)) {
    const rate = rates.get(successor);
    for (const [code, factor] of Object.entries(replaced)) if (rate) rates.set(code, factor * rate);
  }
  if (!rates.has('CLF') && rates.has('CLP')) rates.set('CLF', rates.get('CLP')! / PESOS_PER_UF);
  const sorted = [...rates].sort(([a], [b]) => a.localeCompare(b));
  return Object.fromEntries(sorted.map(([code, rate]) => [code, Number(rate.toPrecision(7))]));
}
