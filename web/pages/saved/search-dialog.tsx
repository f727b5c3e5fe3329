import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { SavedSearch, SearchSettings } from '../../../src/watch/types.ts';
import { t } from '../../lib/messages.ts';
import { useAction } from '../../lib/use-action.ts';
import { Button, Checkbox, Dialog, Field, Input, Notice } from '../../ui/index.ts';
import { Copyable } from './copyable.tsx';

export type SearchForm = Omit<SearchSettings, 'allowHosts'>;

interface Props {
  title: string;
  initial: Pick<SavedSearch, 'name' | 'webhook'>;
  onSave(form: SearchForm): Promise<SavedSearch>;
  onClose(): void;
}

const MAX_NAME_LENGTH = 200;
/** Stands for the part of a webhook's address that the server keeps to itself. */
const HIDDEN = '/…';

export function SearchDialog(props: Props): VNode {
  const [secret, setSecret] = useState<string>();
  const { onClose } = props;
  if (!secret)
    return (
      <SettingsDialog {...props} onSaved={({ webhook }) => (webhook?.secret ? setSecret(webhook.secret) : onClose())} />
    );
  return (
    <Dialog
      title={t('saved.webhook')}
      onClose={onClose}
      actions={
        <Button variant="primary" onClick={onClose}>
          {t('common.close')}
        </Button>
      }
    >
      <Copyable label={t('saved.secret')} value={secret} />
      <p class="muted">{t('saved.secretOnce')}</p>
    </Dialog>
  );
}

function SettingsDialog({
  title,
  initial,
  onSave,
  onSaved,
  onClose,
}: Props & { onSaved(search: SavedSearch): void }): VNode {
  const shown = initial.webhook ? initial.webhook.origin + HIDDEN : '';
  const [name, setName] = useState(initial.name.slice(0, MAX_NAME_LENGTH));
  const [webhook, setWebhook] = useState(shown);
  const [newSecret, setNewSecret] = useState(false);
  const form = { name, webhook: webhook === shown ? undefined : webhook.trim() || null, newSecret };
  const save = useAction(() => onSave(form).then(onSaved), { inline: true });
  // A half-hidden address cannot be edited, only replaced.
  const type = (text: string): void => setWebhook(webhook.endsWith(HIDDEN) ? text.replace('…', '') : text);
  const actions = (
    <>
      <Button onClick={onClose}>{t('common.cancel')}</Button>
      <Button type="submit" variant="primary" busy={save.busy}>
        {t('common.save')}
      </Button>
    </>
  );
  return (
    <Dialog title={title} onClose={onClose} onSubmit={save.run} actions={actions}>
      <p class="muted">{t('saved.lead')}</p>
      <Field label={t('common.name')}>
        <Input required dir="auto" maxLength={MAX_NAME_LENGTH} value={name} onValue={setName} />
      </Field>
      <Field label={t('saved.webhook')} hint={t('saved.webhookHint')}>
        <Input type="url" dir="ltr" placeholder="https://" value={webhook} onValue={type} />
      </Field>
      {shown && webhook === shown && (
        <Checkbox label={t('saved.newSecret')} checked={newSecret} onValue={setNewSecret} />
      )}
      {save.error && <Notice tone="danger">{save.error.message}</Notice>}
    </Dialog>
  );
}
