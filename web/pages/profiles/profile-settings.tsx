import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Profile } from '../../../src/personalize/profile.ts';
import { api } from '../../lib/api.ts';
import { nameOf } from '../../lib/format.ts';
import { LANGUAGE_NAMES } from '../../lib/languages.ts';
import { t } from '../../lib/messages.ts';
import { chooseProfile, profilePath, reloadProfiles, saveProfile } from '../../lib/profiles.ts';
import { settings } from '../../lib/settings.ts';
import { useAction } from '../../lib/use-action.ts';
import { Button, Card, Checkbox, ConfirmDialog, Field, Select } from '../../ui/index.ts';

const UNIT_SYSTEMS = { usual: '', metric: 'km,m2,kg', imperial: 'mi,sqft,lb' };

export function ProfileSettings({ profile }: { profile: Profile }): VNode {
  const [isDeleting, setDeleting] = useState(false);
  const { run: change } = useAction(async (changed: Partial<Profile>) => {
    await saveProfile({ ...profile, ...changed });
    await chooseProfile({ ...profile, ...changed });
  });
  const currencies = Intl.supportedValuesOf('currency').map((value) => ({
    value,
    label: `${value} · ${nameOf('currency', value)}`,
  }));
  const remove = (
    <Button small variant="quiet" icon="trash" onClick={() => setDeleting(true)}>
      {t('common.delete')}
    </Button>
  );
  return (
    <Card title={profile.name} actions={remove}>
      <div class="grid">
        <Field label={t('common.language')}>
          <Select
            value={settings().language}
            options={Object.entries(LANGUAGE_NAMES).map(([value, label]) => ({ value, label, lang: value }))}
            onValue={(language) => change({ language })}
          />
        </Field>
        <Field label={t('common.currency')}>
          <Select
            value={profile.currency ?? ''}
            options={[{ value: '', label: t('profiles.systems.usual') }, ...currencies]}
            onValue={(currency) => change({ currency: currency || undefined })}
          />
        </Field>
        <Field label={t('profiles.units')}>
          <Select
            value={profile.units?.join() ?? ''}
            options={Object.entries(UNIT_SYSTEMS).map(([system, value]) => ({
              value,
              label: t(`profiles.systems.${system}`),
            }))}
            onValue={(units) => change({ units: units ? units.split(',') : undefined })}
          />
        </Field>
      </div>
      <Checkbox
        label={t('profiles.learns')}
        checked={profile.learns !== false}
        onValue={(learns) => change({ learns })}
      />
      {isDeleting && (
        <ConfirmDialog
          title={profile.name}
          confirm={t('common.delete')}
          onConfirm={() => api(profilePath(profile.name), { method: 'DELETE' }).then(reloadProfiles)}
          onClose={() => setDeleting(false)}
        >
          <p>{t('profiles.deleteWarning')}</p>
        </ConfirmDialog>
      )}
    </Card>
  );
}
