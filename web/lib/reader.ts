import { api } from './api.ts';
import { type Parameter, withParams } from './router.ts';
import { locale, settings, withStorage } from './settings.ts';

/** An address of the API that answers in the user's language, currency and units. */
export function forReader(path: string, params: Record<string, Parameter> = {}): string {
  const { currency, units, profile } = settings();
  return withParams(path, { ...params, language: locale(), currency, units, profile });
}

/** Lets the chosen profile learn from what the user did. The user is not troubled if that fails. */
export function teachProfile(body: { domain: string; q: string; sort?: string } | { listing: number }): void {
  const { profile } = settings();
  if (profile) api(forReader(`/api/profiles/${encodeURIComponent(profile)}/learned`), { body }).catch(() => undefined);
}

/** Once in each tab: a listing that is loaded again is no second one that agrees with it. */
export function teachListing(listing: number): void {
  const key = `polyglean.opened ${listing} ${settings().profile}`;
  if (!settings().profile || withStorage((storage) => storage.getItem(key), 'sessionStorage')) return;
  withStorage((storage) => storage.setItem(key, '1'), 'sessionStorage');
  teachProfile({ listing });
}
