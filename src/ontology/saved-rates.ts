/** The exchange rates that `polyglean rates` keeps in the user's data folder. */
import { existsSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { DomainError } from './domain-error.ts';
import type { Ontology } from './types.ts';

export type Rates = Pick<Ontology, 'rates' | 'ratesDate'>;

function dataFolder(): string {
  const { POLYGLEAN_DATA, XDG_DATA_HOME, LOCALAPPDATA } = process.env;
  const usual = process.platform === 'darwin' ? ['Library', 'Application Support'] : ['.local', 'share'];
  return POLYGLEAN_DATA || join(XDG_DATA_HOME || LOCALAPPDATA || join(homedir(), ...usual), 'polyglean');
}

export const savedRatesPath = (): string => join(dataFolder(), 'rates.json');

export const isDay = (date: unknown): date is string =>
  typeof date === 'string' && new Date(date).toJSON()?.slice(0, 10) === date;

function readRates(file: string): Rates | undefined {
  try {
    const { rates, date } = JSON.parse(new TextDecoder().decode(readFileSync(file)));
    const isSound = Object.values(rates).every((rate) => typeof rate === 'number' && rate > 0);
    return isSound && isDay(date) ? { rates, ratesDate: date } : undefined;
  } catch {
    return undefined;
  }
}

/** The saved rates where they are newer than the bundled ones. */
export function newestRates({ rates, ratesDate }: Rates, { passOverDamage = false } = {}): Rates {
  const file = savedRatesPath();
  if (!existsSync(file)) return { rates, ratesDate };
  const saved = readRates(file);
  if (!saved && !passOverDamage) {
    const form = '{"date": "2025-03-31", "rates": {"USD": 1.08}}';
    throw new DomainError({ file, cause: `cannot be read as ${form}. Mend or delete it, or run "polyglean rates"` });
  }
  return saved && saved.ratesDate > ratesDate
    ? { ...saved, rates: { ...rates, ...saved.rates } }
    : { rates, ratesDate };
}
