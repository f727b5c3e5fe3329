import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../lib/messages.ts';
import { useAction } from '../../lib/use-action.ts';
import { Button, Dialog, Field, Input, Notice } from '../../ui/index.ts';

export interface SearchForm {
  name: string;
  webhook: string | null;
}

interface Props {
  title: string;
  initial: SearchForm;
  onSave(form: SearchForm): Promise<unknown>;
  onClose(): void;
}

const MAX_NAME_LENGTH = 200;

export function SearchDialog({ title, initial, onSave, onClose }: Props): VNode {
  const [name, setName] = useState(initial.name.slice(0, MAX_NAME_LENGTH));
  const [webhook, setWebhook] = useState(initial.webhook ?? '');
  const save = useAction(() => onSave({ name, webhook: webhook.trim() || null }).then(onClose), { inline: true });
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
        <Input type="url" dir="ltr" placeholder="https://" value={webhook} onValue={setWebhook} />
      </Field>
      {save.error && <Notice tone="danger">{save.error.message}</Notice>}
    </Dialog>
  );
}
