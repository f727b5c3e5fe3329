import { MAX_PREFERENCES, type Preference, preferenceFault } from '../ontology/preference.ts';
import type { Domain } from '../ontology/types.ts';

export interface Profile {
  name: string;
  language?: string;
  currency?: string;
  /** Preferred units, such as `mi` and `sqft`. */
  units?: string[];
  /** Whether searches and opened listings teach it. True unless given. */
  learns?: boolean;
  /** By domain. */
  domains?: Record<string, { stereotype?: string; preferences?: Preference[] }>;
}

/** A profile or a stereotype cannot be used as given. */
export class ProfileError extends Error {
  override readonly name = 'ProfileError';
}

export function checkPreferences(preferences: Preference[], domain: Domain): void {
  if (preferences.length > MAX_PREFERENCES) throw new ProfileError(`Give ${MAX_PREFERENCES} preferences at most.`);
  for (const preference of preferences) {
    const fault = preferenceFault(preference, domain);
    if (fault) throw new ProfileError(`The preference for ${preference.attribute} cannot hold: ${fault}.`);
  }
}

/** Leaves out what a change to the domain has outdated. */
export const stillValid = (preferences: Preference[], domain: Domain): Preference[] =>
  preferences.filter((preference) => !preferenceFault(preference, domain));
