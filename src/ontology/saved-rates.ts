/** The exchange rates that `polyglean rates` keeps in the user's data folder. */
import { readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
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

/** The saved rates where they are newer than the bundled ones. A damaged file counts as none, and the next update replaces it. */
export function newestRates({ rates, ratesDate }: Rates): Rates {
  try {
    const saved = JSON.parse(readFileSync(savedRatesPath(), 'utf8'));
    const isSound = Object.values(saved.rates).every((rate) => typeof rate === 'number' && rate > 0);
    if (isSound && isDay(saved.date) && saved.date > ratesDate)
      return { rates: { ...rates, ...saved.rates }, ratesDate: saved.date };
  } catch {
    // There is none, or it is no JSON.
  }
  return { rates, ratesDate };
}
