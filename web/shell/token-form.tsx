import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type ApiError, api, needsToken } from '../lib/api.ts';
import { t } from '../lib/messages.ts';
import { useAction } from '../lib/use-action.ts';
import { Button, Field, Input, Page } from '../ui/index.ts';

export function TokenForm(): VNode {
  const [token, setToken] = useState('');
  const { run, busy, error } = useAction(
    async (event: Event) => {
      event.preventDefault();
      await api('/api/session', { body: { token: token.trim() } });
      needsToken.set(false);
    },
    { inline: true },
  );
  const problem = (error as ApiError | undefined)?.status === 401 ? t('errors.wrongToken') : error?.message;
  return (
    <Page title={t('common.signIn')} lead={t('common.tokenHint')} class="narrow">
      <form class="card stack" onSubmit={run}>
        <Field label={t('common.token')} error={problem}>
          <Input type="password" required autocomplete="current-password" value={token} onValue={setToken} />
        </Field>
        <Button type="submit" variant="primary" icon="lock" busy={busy}>
          {t('common.signIn')}
        </Button>
      </form>
    </Page>
  );
}
