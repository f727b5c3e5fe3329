// Writes world/rates.json. Usage: tsx scripts/build-rates.ts FOLDER
// FOLDER is an installed copy of the npm package @fawazahmed0/currency-api, which has a new version each day.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { deriveRates } from '../src/ontology/derive-rates.ts';
import { PACKAGE_ROOT } from '../src/ontology/package-root.ts';

const folder = process.argv[2];
if (!folder) throw new Error('Give the folder of the package @fawazahmed0/currency-api');
const { date, eur } = JSON.parse(readFileSync(join(folder, 'v1', 'currencies', 'eur.json'), 'utf8')) as {
  date: string;
  eur: Record<string, number>;
};

// The package also lists crypto tokens and metals. The last two codes are newer than Node 20's list.
const codes = [...Intl.supportedValuesOf('currency'), 'XCG', 'ZWG'];
writeFileSync(
  join(PACKAGE_ROOT, 'world', 'rates.json'),
  `${JSON.stringify({ date, base: 'EUR', rates: deriveRates(eur, codes) }, null, 2)}\n`,
);
