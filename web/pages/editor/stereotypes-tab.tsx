import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Stereotype } from '../../../src/ontology/preference.ts';
import { t } from '../../lib/messages.ts';
import { settings } from '../../lib/settings.ts';
import { useAction } from '../../lib/use-action.ts';
import { Badge, Button, Field, IconButton, Input } from '../../ui/index.ts';
import { PreferenceEditor } from '../profiles/preference-editor.tsx';
import { FormDialog } from './form-dialog.tsx';
import type { PanelProps } from './use-draft.ts';

const labelOf = ({ id, name }: Stereotype): string =>
  name[settings().language] ?? name.en ?? Object.values(name)[0] ?? id;

function freeId(name: string, taken: Stereotype[]): string {
  const stem =
    name
      .toLowerCase()
      .match(/\p{L}[\p{L}\p{N}]*/gu)
      ?.join('-') ?? 'stereotype';
  let id = stem;
  for (let count = 2; taken.some((other) => other.id === id); count++) id = `${stem}-${count}`;
  return id;
}

function StereotypeDialog({
  name: domain,
  draft,
  model,
  stereotype,
  onClose,
}: PanelProps & { stereotype?: Stereotype; onClose(): void }): VNode {
  const label = stereotype ? labelOf(stereotype) : '';
  const [name, setName] = useState(label);
  const [preferences, setPreferences] = useState(stereotype?.preferences ?? []);
  // Targets are in the attribute's first unit, or in euros, as in the file.
  const attributes = model.attributes.map(({ terms, units, ...attribute }) => {
    const unit = attribute.type === 'money' ? 'EUR' : units[0];
    const isListed = attribute.type === 'term' && !attribute.names;
    return {
      ...attribute,
      terms: isListed ? terms : undefined,
      unit: unit ? { typed: unit, label: unit, factor: 1 } : undefined,
    };
  });
  function submit(): Promise<unknown> {
    const id = stereotype?.id ?? freeId(name, model.stereotypes);
    const names = name === label ? stereotype?.name : { ...stereotype?.name, [settings().language]: name };
    return draft.step({ edit: { kind: 'stereotype', id, stereotype: { name: names, preferences } } });
  }
  return (
    <FormDialog
      wide
      title={label || t('profiles.newStereotype')}
      confirm={t(stereotype ? 'editor.apply' : 'common.add')}
      onSubmit={submit}
      onClose={onClose}
    >
      <Field label={t('common.name')}>
        <Input required dir="auto" value={name} onValue={setName} />
      </Field>
      <PreferenceEditor domain={domain} attributes={attributes} preferences={preferences} onChange={setPreferences} />
    </FormDialog>
  );
}

export function StereotypesTab(props: PanelProps): VNode {
  const { draft, model } = props;
  const [open, setOpen] = useState<{ stereotype?: Stereotype }>();
  const remove = useAction((id: string) => draft.step({ edit: { kind: 'stereotype', id } }));
  return (
    <div class="stack">
      <p class="muted">{t('profiles.stereotypesHint')}</p>
      <ul class="plain-list grid">
        {model.stereotypes.map((stereotype) => (
          <li key={stereotype.id} class="stack tight tile">
            <div class="row spread">
              <strong dir="auto">{labelOf(stereotype)}</strong>
              <div class="row-buttons">
                <IconButton
                  small
                  icon="edit"
                  label={`${t('common.edit')}: ${labelOf(stereotype)}`}
                  onClick={() => setOpen({ stereotype })}
                />
                <IconButton
                  small
                  icon="trash"
                  label={`${t('common.remove')}: ${labelOf(stereotype)}`}
                  onClick={() => remove.run(stereotype.id)}
                />
              </div>
            </div>
            <div class="row">
              {stereotype.preferences.map(({ attribute: name, value, direction, target, weight }) => {
                const attribute = model.attributes.find((one) => one.name === name);
                const term = attribute?.terms.find(({ id }) => id === value)?.label ?? value;
                const wish = direction ?? (value === undefined ? 'near' : weight < 0 ? 'avoid' : 'like');
                return <Badge>{`${attribute?.label}: ${t(`profiles.wishes.${wish}`)} ${term ?? target ?? ''}`}</Badge>;
              })}
            </div>
          </li>
        ))}
      </ul>
      <div>
        <Button icon="plus" onClick={() => setOpen({})}>
          {t('profiles.newStereotype')}
        </Button>
      </div>
      {open && <StereotypeDialog {...props} {...open} onClose={() => setOpen(undefined)} />}
    </div>
  );
}
