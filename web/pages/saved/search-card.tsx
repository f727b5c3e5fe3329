import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { SavedSearch } from '../../../src/watch/types.ts';
import { api } from '../../lib/api.ts';
import { t } from '../../lib/messages.ts';
import { withParams } from '../../lib/router.ts';
import { useAction } from '../../lib/use-action.ts';
import { domainIcon } from '../../listings/attributes.ts';
import { Badge, Button, Card, ConfirmDialog, Icon, IconButton, LinkButton, Notice } from '../../ui/index.ts';
import { Copyable } from './copyable.tsx';
import { LatestAlerts } from './latest-alerts.tsx';
import { SearchDialog } from './search-dialog.tsx';

interface Props {
  search: SavedSearch;
  onChange(): void;
}

export function SearchCard({ search, onChange }: Props): VNode {
  const { id, name, domain, query, language, webhook, problem } = search;
  const [dialog, setDialog] = useState<'edit' | 'remove'>();
  const path = `/api/saved-searches/${id}`;
  const close = (): void => setDialog(undefined);
  const actions = (
    <>
      <LinkButton small icon="search" href={withParams('/', { domain, q: query, lang: language })}>
        {t('common.search')}
      </LinkButton>
      <IconButton icon="edit" label={t('common.edit')} onClick={() => setDialog('edit')} />
      <IconButton icon="trash" label={t('common.delete')} onClick={() => setDialog('remove')} />
    </>
  );
  return (
    <Card class="saved-search" title={name} actions={actions}>
      {query && query !== name && (
        <p class="muted">
          <Icon name={domainIcon(domain)} /> <bdi lang={language}>{query}</bdi>
        </p>
      )}
      {problem && <Notice tone="danger">{problem}</Notice>}
      {search.alerts > 0 ? (
        <LatestAlerts key={search.lastAlertAt} search={search} />
      ) : (
        <p class="muted">{t('saved.nothingYet')}</p>
      )}
      <Copyable label={t('saved.feed')} value={new URL(search.feed, location.href).href} />
      {webhook && (
        <WebhookState
          webhook={webhook}
          onRetry={() =>
            api(`${path}/retry`, { method: 'POST' })
              .then(() => api('/api/upkeep', { method: 'POST' }))
              .then(onChange)
          }
        />
      )}
      {dialog === 'edit' && (
        <SearchDialog
          title={t('common.edit')}
          initial={{ name, webhook }}
          onSave={(body) => api<SavedSearch>(path, { method: 'PATCH', body }).finally(onChange)}
          onClose={close}
        />
      )}
      {dialog === 'remove' && (
        <ConfirmDialog
          title={name}
          confirm={t('common.delete')}
          onConfirm={() => api(path, { method: 'DELETE' }).then(onChange)}
          onClose={close}
        >
          <p>{t('saved.deleteText')}</p>
        </ConfirmDialog>
      )}
    </Card>
  );
}

function WebhookState({
  webhook,
  onRetry,
}: {
  webhook: NonNullable<SavedSearch['webhook']>;
  onRetry(): Promise<void>;
}): VNode {
  const { origin, waiting, failed, error, stopped } = webhook;
  const retry = useAction(onRetry);
  return (
    <div class="row small">
      <span>
        {t('saved.webhook')}: <bdi>{new URL(origin).host}</bdi>
      </span>
      {waiting + failed > 0 && (
        <Badge tone={failed > 0 || stopped ? 'danger' : 'warning'}>
          {t('saved.undelivered', { count: waiting + failed })}
        </Badge>
      )}
      {error && (
        <>
          <bdi class="muted" lang="en">
            {error}
          </bdi>
          <Button small icon="refresh" busy={retry.busy} onClick={retry.run}>
            {t('common.retry')}
          </Button>
        </>
      )}
    </div>
  );
}
