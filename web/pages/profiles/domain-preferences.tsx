import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Profile } from '../../../src/personalize/profile.ts';
import type { DomainView, PreferenceView } from '../../../src/server/views/schemas.ts';
import { api } from '../../lib/api.ts';
import { t } from '../../lib/messages.ts';
import { profilePath, saveProfile } from '../../lib/profiles.ts';
import { forReader } from '../../lib/reader.ts';
import { useAction } from '../../lib/use-action.ts';
import { useData } from '../../lib/use-data.ts';
import { Button, Card, Loaded, toast } from '../../ui/index.ts';
import { PreferenceChips } from './preference-chips.tsx';
import { PreferenceEditor } from './preference-editor.tsx';
import { StereotypeCards } from './stereotype-cards.tsx';

/** What a profile has for one domain: its stereotype, its own preferences, and what it learned. */
export function DomainPreferences({ profile, domain }: { profile: Profile; domain: DomainView }): VNode {
  const own = profile.domains?.[domain.name] ?? {};
  const [preferences, setPreferences] = useState(own.preferences ?? []);
  const [erasures, setErasures] = useState(0);
  const learnedPath = `${profilePath(profile.name)}/learned`;
  const learned = useData<Record<string, PreferenceView[]>>(forReader(learnedPath));
  const save = useAction(async (changed: typeof own) => {
    await saveProfile({ ...profile, domains: { ...profile.domains, [domain.name]: { ...own, ...changed } } });
    toast(t('common.saved'));
  });
  const erase = useAction(async (only?: Record<string, string>) => {
    await api(`${learnedPath}?${new URLSearchParams(only)}`, { method: 'DELETE' });
    learned.reload();
    setErasures(erasures + 1);
  });
  const submit = (event: Event): void => {
    event.preventDefault();
    save.run({ preferences });
  };
  const eraseAll = (
    <Button small icon="trash" busy={erase.busy} onClick={() => erase.run()}>
      {t('profiles.eraseAll')}
    </Button>
  );
  return (
    <div class="stack">
      <StereotypeCards
        key={erasures}
        domain={domain}
        chosen={own.stereotype}
        onChoose={(stereotype) => save.run({ stereotype })}
      />
      <Card title={t('profiles.preferences')}>
        <p class="muted">{t('profiles.preferencesHint')}</p>
        <form class="stack" onSubmit={submit}>
          <PreferenceEditor
            domain={domain.name}
            attributes={domain.attributes.filter(({ general }) => !general)}
            preferences={preferences}
            onChange={setPreferences}
          />
          {JSON.stringify(preferences) !== JSON.stringify(own.preferences ?? []) && (
            <div>
              <Button variant="primary" type="submit" busy={save.busy}>
                {t('common.save')}
              </Button>
            </div>
          )}
        </form>
      </Card>
      <Card title={t('profiles.learned')} actions={eraseAll}>
        <Loaded from={learned}>
          {({ [domain.name]: wishes = [] }) =>
            wishes.length === 0 ? (
              <p class="muted">{t('profiles.nothingLearned')}</p>
            ) : (
              <PreferenceChips
                learned
                preferences={wishes}
                onErase={({ attribute }) => erase.run({ domain: domain.name, attribute })}
              />
            )
          }
        </Loaded>
      </Card>
    </div>
  );
}
