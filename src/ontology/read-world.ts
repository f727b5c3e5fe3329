import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { World } from './catalog.ts';
import { countriesSchema, unitsSchema } from './schema.ts';
import { YamlFile } from './yaml-file.ts';

export function readWorld(folder: string): World {
  const { rates, date } = JSON.parse(readFileSync(join(folder, 'rates.json'), 'utf8'));
  const world: World = { units: {}, countries: {}, rates, ratesDate: date };
  for (const [dimension, factors] of Object.entries(new YamlFile(join(folder, 'units.yaml'), unitsSchema).data)) {
    for (const [id, factor] of Object.entries(factors)) world.units[id] = { id, dimension, factor };
  }
  const file = new YamlFile(join(folder, 'countries.yaml'), countriesSchema);
  for (const [code, written] of Object.entries(file.data)) {
    const { currency, former = [], languages, encoding = 'windows-1252', units = [], dates = 'dmy' } = written;
    for (const known of [currency, ...former]) if (!rates[known]) file.report([code], `unknown currency "${known}"`);
    for (const unit of units) if (!world.units[unit]) file.report([code, 'units'], `unknown unit "${unit}"`);
    world.countries[code] = { code, currency, formerCurrencies: former, languages, encoding, units, dateOrder: dates };
  }
  file.throwProblems();
  return world;
}
