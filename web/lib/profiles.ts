import { useEffect } from 'preact/hooks';
import type { Profile } from '../../src/personalize/profile.ts';
import { api } from './api.ts';
import { chooseLanguage } from './languages.ts';
import { changeSettings, settings } from './settings.ts';
import { sharedState } from './shared-state.ts';

const known = sharedState<Profile[] | undefined>(undefined);

export const profilePath = (name: string): string => `/api/profiles/${encodeURIComponent(name)}`;

export async function reloadProfiles(): Promise<void> {
  const profiles = await api<Profile[]>('/api/profiles');
  known.set(profiles);
  const { profile } = settings();
  if (profile !== undefined && !profiles.some(({ name }) => name === profile))
    await changeSettings({ profile: undefined });
}

/** The server's profiles, once they are known. */
export function useProfiles(): Profile[] | undefined {
  // The page's own requests tell the user where the server cannot be reached.
  useEffect(() => void reloadProfiles().catch(() => {}), []);
  return known.use();
}

/** The profile's language, currency and units become this browser's. */
export function chooseProfile(profile: Profile | undefined): Promise<void> {
  if (!profile) return changeSettings({ profile: undefined });
  const language = profile.language ? chooseLanguage([profile.language]) : settings().language;
  return changeSettings({ profile: profile.name, language, currency: profile.currency, units: undefined });
}

export async function saveProfile({ name, ...body }: Profile): Promise<void> {
  await api(profilePath(name), { method: 'PUT', body });
  await reloadProfiles();
}
