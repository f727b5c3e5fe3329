import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Preference } from '../../../src/ontology/preference.ts';
import type { StereotypeView } from '../../../src/server/routes/stereotypes.ts';
import type { DomainView } from '../../../src/server/views/schemas.ts';
import { api } from '../../lib/api.ts';
import { classes } from '../../lib/classes.ts';
import { t } from '../../lib/messages.ts';
import { forReader } from '../../lib/reader.ts';
import { settings } from '../../lib/settings.ts';
import { useAction } from '../../lib/use-action.ts';
import { useData } from '../../lib/use-data.ts';
import { Button, Card, Checkbox, Dialog, Field, IconButton, Input, Loaded, Notice } from '../../ui/index.ts';
import { PreferenceChips } from './preference-chips.tsx';
import { PreferenceEditor } from './preference-editor.tsx';

interface DialogProps {
  domain: DomainView;
  /** Without one, a new one is made. */
  stereotype?: StereotypeView;
  onClose(): void;
}

function StereotypeDialog({ domain, stereotype, onClose }: DialogProps): VNode {
  const [label, setLabel] = useState(stereotype?.label ?? '');
  const [preferences, setPreferences] = useState<Preference[]>(stereotype?.preferences ?? []);
  const [id] = useState(() => stereotype?.id ?? `own-${Date.now().toString(36)}`);
  const { run, busy, error } = useAction(
    async (method: 'PUT' | 'DELETE') => {
      const name = { ...stereotype?.name, [settings().language]: label.trim() };
      const path = `/api/stereotypes/${encodeURIComponent(domain.name)}/${encodeURIComponent(id)}`;
      await api(path, { method, body: method === 'PUT' ? { name, preferences } : undefined });
      onClose();
    },
    { inline: true },
  );
  const actions = (
    <>
      {stereotype && stereotype.origin !== 'file' && (
        <Button variant="quiet" onClick={() => run('DELETE')}>
          {t(stereotype.origin === 'own' ? 'common.delete' : 'profiles.restore')}
        </Button>
      )}
      <Button variant="primary" type="submit" busy={busy}>
        {t('common.save')}
      </Button>
    </>
  );
  return (
    <Dialog
      wide
      title={stereotype?.label ?? t('profiles.newStereotype')}
      onClose={onClose}
      onSubmit={() => run('PUT')}
      actions={actions}
    >
      <Field label={t('common.name')}>
        <Input required dir="auto" maxLength={100} value={label} onValue={setLabel} />
      </Field>
      <PreferenceEditor
        domain={domain.name}
        attributes={domain.attributes.filter(({ general }) => !general)}
        preferences={preferences}
        onChange={setPreferences}
      />
      {error && <Notice tone="danger">{error.message}</Notice>}
    </Dialog>
  );
}

interface CardsProps {
  domain: DomainView;
  chosen?: string;
  /** Without it, there is no profile to choose for. */
  onChoose?(id: string | undefined): void;
}

export function StereotypeCards({ domain, chosen, onChoose }: CardsProps): VNode {
  const stereotypes = useData<StereotypeView[]>(forReader(`/api/stereotypes/${encodeURIComponent(domain.name)}`));
  const [edited, setEdited] = useState<{ stereotype?: StereotypeView }>();
  const add = (
    <Button small icon="plus" onClick={() => setEdited({})}>
      {t('profiles.newStereotype')}
    </Button>
  );
  const close = (): void => {
    setEdited(undefined);
    stereotypes.reload();
  };
  return (
    <Card title={t('profiles.stereotypes')} actions={add}>
      <p class="muted">{t('profiles.stereotypesHint')}</p>
      <Loaded from={stereotypes}>
        {(all) => (
          <ul class="plain-list grid">
            {all.map((one) => (
              <li key={one.id} class={classes('stereotype stack tight', one.id === chosen && 'chosen')}>
                <div class="row spread">
                  <h3>
                    {onChoose ? (
                      <Checkbox
                        label={one.label}
                        checked={one.id === chosen}
                        onValue={(isOn) => onChoose(isOn ? one.id : undefined)}
                      />
                    ) : (
                      one.label
                    )}
                  </h3>
                  <IconButton
                    small
                    icon="edit"
                    label={`${t('common.edit')}: ${one.label}`}
                    onClick={() => setEdited({ stereotype: one })}
                  />
                </div>
                <PreferenceChips preferences={one.preferences} />
                {one.learned.length > 0 && <PreferenceChips learned preferences={one.learned} />}
              </li>
            ))}
          </ul>
        )}
      </Loaded>
      {edited && <StereotypeDialog domain={domain} stereotype={edited.stereotype} onClose={close} />}
    </Card>
  );
}
