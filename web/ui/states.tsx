import type { ComponentChildren, VNode } from 'preact';
import { ApiError } from '../lib/api.ts';
import { t } from '../lib/messages.ts';
import type { Data } from '../lib/use-data.ts';
import { Button } from './button.tsx';
import { Icon, type IconName } from './icon.tsx';

interface EmptyProps {
  icon?: IconName;
  title: string;
  text?: string;
  /** What the user can do about it. */
  children?: ComponentChildren;
}

export function Empty({ icon = 'search', title, text, children }: EmptyProps): VNode {
  return (
    <div class="state">
      <span class="state-icon">
        <Icon name={icon} />
      </span>
      <h2>{title}</h2>
      {text && <p dir="auto">{text}</p>}
      {children && <div class="row">{children}</div>}
    </div>
  );
}

export function Loading(): VNode {
  return (
    <div class="state loading" role="status" aria-busy="true">
      <span class="spinner" />
      <span class="visually-hidden">{t('common.loading')}</span>
    </div>
  );
}

export function ErrorState({ error, onRetry }: { error: Error; onRetry?(): void }): VNode {
  // The server tells what is missing in English only.
  const isMissing = error instanceof ApiError && error.status === 404;
  const words = isMissing ? { title: t('errors.notFound') } : { title: t('errors.title'), text: error.message };
  return (
    <div role="alert">
      <Empty icon="alert" {...words}>
        {onRetry && (
          <Button icon="refresh" onClick={onRetry}>
            {t('common.retry')}
          </Button>
        )}
      </Empty>
    </div>
  );
}

/** Shows what `useData` fetched, or why it cannot yet. */
export function Loaded<T>({
  from,
  children,
}: {
  from: Data<T>;
  children(data: T): ComponentChildren;
}): ComponentChildren {
  if (from.error) return <ErrorState error={from.error} onRetry={from.reload} />;
  return from.data === undefined ? <Loading /> : children(from.data);
}
