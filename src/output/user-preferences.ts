import type { Ontology } from '../ontology/types.ts';
import { checkLanguage } from '../query/parse-query.ts';
import { NOWHERE, QueryError } from '../query/query-error.ts';
import { defaultsFor, type Preferences } from './localize.ts';

/** Checks what a user chose, and adds what is usual in their language's country. */
export function completePreferences({ language, currency, units = [] }: Preferences, ontology: Ontology): Preferences {
  checkLanguage(language);
  const unknown = units.find((unit) => !Object.hasOwn(ontology.units, unit));
  if (unknown !== undefined) {
    const known = Object.keys(ontology.units).join(', ');
    throw new QueryError(`There is no unit "${unknown}". Choose from ${known}.`, NOWHERE);
  }
  // Plain English is written in too many countries to tell a currency or units.
  const usual = language && language.toLowerCase() !== 'en' ? defaultsFor(language, ontology) : undefined;
  return { language, currency: currency ?? usual?.currency, units: [...units, ...(usual?.units ?? [])] };
}
