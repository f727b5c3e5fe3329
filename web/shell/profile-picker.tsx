import type { VNode } from 'preact';
import { t } from '../lib/messages.ts';
import { chooseProfile, useProfiles } from '../lib/profiles.ts';
import { settings } from '../lib/settings.ts';
import { Picker } from './pickers.tsx';

export function ProfilePicker(): VNode | null {
  const profiles = useProfiles();
  if (!profiles?.length) return null;
  return (
    <Picker
      label={t('profiles.profile')}
      icon="user"
      value={settings().profile ?? ''}
      options={[
        { value: '', label: t('profiles.guest') },
        ...profiles.map(({ name }) => ({ value: name, label: name })),
      ]}
      onValue={(chosen) => chooseProfile(profiles.find(({ name }) => name === chosen))}
    />
  );
}
