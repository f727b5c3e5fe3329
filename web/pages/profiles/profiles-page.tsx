import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Profile } from '../../../src/personalize/profile.ts';
import type { DomainSummary, DomainView } from '../../../src/server/views/schemas.ts';
import { t } from '../../lib/messages.ts';
import { chooseProfile, saveProfile, useProfiles } from '../../lib/profiles.ts';
import { forReader } from '../../lib/reader.ts';
import { settings } from '../../lib/settings.ts';
import { useAction } from '../../lib/use-action.ts';
import { useData } from '../../lib/use-data.ts';
import { Button, Card, Dialog, Empty, Field, Input, Loaded, Page, Tabs } from '../../ui/index.ts';
import { DomainPreferences } from './domain-preferences.tsx';
import { ProfileSettings } from './profile-settings.tsx';
import { StereotypeCards } from './stereotype-cards.tsx';

function NewProfileDialog({ profiles, onClose }: { profiles: Profile[]; onClose(): void }): VNode {
  const [name, setName] = useState('');
  const { run, busy, error } = useAction(
    async () => {
      if (profiles.some((other) => other.name === name.trim())) throw new Error(t('profiles.taken'));
      const { language, currency } = settings();
      const profile = { name: name.trim(), language, currency };
      await saveProfile(profile);
      await chooseProfile(profile);
      onClose();
    },
    { inline: true },
  );
  const submit = (
    <Button variant="primary" type="submit" busy={busy}>
      {t('common.add')}
    </Button>
  );
  return (
    <Dialog title={t('profiles.new')} onClose={onClose} onSubmit={run} actions={submit}>
      <Field label={t('common.name')} error={error?.message}>
        <Input required dir="auto" pattern=".*[^\s.].*" maxLength={100} value={name} onValue={setName} />
      </Field>
    </Dialog>
  );
}

function DomainTabs({ domains, profile }: { domains: DomainSummary[]; profile?: Profile }): VNode {
  const [name, setName] = useState(domains[0].name);
  const described = useData<DomainView>(forReader(`/api/domains/${encodeURIComponent(name)}`));
  return (
    <Tabs
      label={t('common.domain')}
      value={name}
      options={domains.map(({ name, label }) => ({ value: name, label }))}
      onValue={setName}
    >
      <Loaded from={described}>
        {(domain) =>
          profile ? (
            <DomainPreferences key={`${domain.name} ${profile.name}`} profile={profile} domain={domain} />
          ) : (
            <StereotypeCards key={domain.name} domain={domain} />
          )
        }
      </Loaded>
    </Tabs>
  );
}

export function ProfilesPage(): VNode {
  const profiles = useProfiles();
  const domains = useData<DomainSummary[]>(forReader('/api/domains'));
  const [isAdding, setAdding] = useState(false);
  const profile = profiles?.find(({ name }) => name === settings().profile);
  const add = (
    <Button variant="primary" icon="plus" onClick={() => setAdding(true)}>
      {t('profiles.new')}
    </Button>
  );
  return (
    <Page title={t('profiles.title')} lead={t('profiles.lead')} actions={add}>
      {profile && <ProfileSettings profile={profile} />}
      {profiles && !profile && (
        <Card>
          <Empty icon="user" title={t('profiles.guest')} text={t('profiles.guestHint')}>
            {profiles.map((other) => (
              <Button key={other.name} icon="user" onClick={() => chooseProfile(other)}>
                <bdi>{other.name}</bdi>
              </Button>
            ))}
          </Empty>
        </Card>
      )}
      <Loaded from={domains}>{(all) => <DomainTabs domains={all} profile={profile} />}</Loaded>
      {isAdding && <NewProfileDialog profiles={profiles ?? []} onClose={() => setAdding(false)} />}
    </Page>
  );
}
