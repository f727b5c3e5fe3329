import { mkdir, rename, rm, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { DAY_MS } from '../common/days.ts';
import { deriveRates } from '../ontology/derive-rates.ts';
import { builtInCatalog } from '../ontology/load.ts';
import { isDay, newestRates, savedRatesPath } from '../ontology/saved-rates.ts';
import { ByteReader } from './byte-reader.ts';
import { causeOf } from './input-error.ts';
import { fetchAndRead } from './read-url.ts';

/** Fawaz Ahmed's exchange-api and its stated fallback. The European Central Bank lacks the rouble, the hryvnia and many more. */
const SOURCES = [
  'https://cdn.jsdelivr.net/npm/@fawazahmed0/currency-api@latest/v1/currencies/eur.json',
  'https://latest.currency-api.pages.dev/v1/currencies/eur.json',
];
const TIMEOUT_MS = 30_000;
const MAX_BYTES = 2 ** 20;

class RatesError extends Error {
  override readonly name = 'RatesError';
}

export interface RatesUpdate {
  /** The day of the rates that are now in use. */
  date: string;
  /** Where they were saved. Missing where the source had nothing newer. */
  path?: string;
  /** Currencies that the source lacks, which keep their older rates. */
  missing: string[];
}

async function download(url: string): Promise<string> {
  const chunks = fetchAndRead(url, { signal: AbortSignal.timeout(TIMEOUT_MS) }, (body) => body);
  const reader = new ByteReader(chunks);
  const bytes = await reader.read(MAX_BYTES + 1).finally(() => reader.close());
  if (bytes.length > MAX_BYTES) throw new Error('the answer is larger than 1 MiB');
  return new TextDecoder().decode(bytes);
}

async function readSource(url: string, codes: string[]): Promise<{ date: string; rates: Record<string, number> }> {
  const { date, eur } = JSON.parse(await download(url)) ?? {};
  if (!isDay(date) || !eur) throw new Error('the answer has not the form {date, eur: {usd: …}}');
  // A day to come would keep out every later update.
  if (Date.parse(date) > Date.now() + DAY_MS) throw new Error(`its date, ${date}, is in the future`);
  const rates = deriveRates(eur, codes);
  if (Object.keys(rates).length < codes.length / 2) throw new Error('it lacks most currencies');
  return { date, rates };
}

async function save(path: string, content: string): Promise<void> {
  const partial = `${path}.${process.pid}.partial`;
  try {
    await mkdir(dirname(path), { recursive: true });
    await writeFile(partial, content, { flush: true });
    await rename(partial, path);
  } catch (error) {
    await rm(partial, { force: true }).catch(() => {});
    throw new RatesError(`${path} cannot be written: ${causeOf(error)}`);
  }
}

/** Fetches the day's rates from the first source that has them, and saves them for `loadOntology`. */
export async function updateRates(sources: string[] = SOURCES): Promise<RatesUpdate> {
  const { rates: old, ratesDate } = newestRates(await builtInCatalog(), { passOverDamage: true });
  const codes = Object.keys(old);
  const faults: string[] = [];
  for (const url of sources) {
    const found = await readSource(url, codes).catch((error: Error) => {
      const cause = error instanceof SyntaxError ? 'the answer is not JSON' : error.message;
      faults.push(`  ${URL.parse(url)?.host ?? url}: ${cause}`);
    });
    if (!found) continue;
    const { date, rates } = found;
    if (date <= ratesDate) return { date: ratesDate, missing: [] };
    const path = savedRatesPath();
    await save(path, `${JSON.stringify({ date, base: 'EUR', rates: { ...old, ...rates } }, null, 2)}\n`);
    return { date, path, missing: codes.filter((code) => !(code in rates)) };
  }
  throw new RatesError(`No rates could be fetched, so those of ${ratesDate} stay in use.\n${faults.join('\n')}`);
}
