// Writes world/rates.json. Usage: tsx scripts/build-rates.ts FOLDER
// FOLDER is an installed copy of the npm package @fawazahmed0/currency-api, which has a new version each day.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../src/ontology/package-root.ts';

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

/** Chile's UF follows inflation day by day, and the package lacks it. This is its rough worth in pesos. */
const PESOS_PER_UF = 40_000;

const folder = process.argv[2];
if (!folder) throw new Error('Give the folder of the package @fawazahmed0/currency-api');
const { date, eur } = JSON.parse(readFileSync(join(folder, 'v1', 'currencies', 'eur.json'), 'utf8')) as {
  date: string;
  eur: Record<string, number>;
};

// The package also lists crypto tokens and metals. The last two codes are newer than Node 20's list.
const codes = [...Intl.supportedValuesOf('currency'), 'XCG', 'ZWG'];
const rates = new Map<string, number>();
for (const code of codes) {
  const rate = eur[code.toLowerCase()];
  if (rate) rates.set(code, rate);
}
for (const [successor, replaced] of Object.entries(REPLACED)) {
  for (const [code, factor] of Object.entries(replaced)) rates.set(code, factor * (rates.get(successor) as number));
}
if (!rates.has('CLF')) rates.set('CLF', (rates.get('CLP') as number) / PESOS_PER_UF);
const rounded = [...rates]
  .sort(([a], [b]) => a.localeCompare(b))
  .map(([code, rate]) => [code, Number(rate.toPrecision(7))]);
writeFileSync(
  join(PACKAGE_ROOT, 'world', 'rates.json'),
  `${JSON.stringify({ date, base: 'EUR', rates: Object.fromEntries(rounded) }, null, 2)}\n`,
);
