import type { VNode } from 'preact';
import { t } from '../../lib/messages.ts';
import { ConfirmDialog } from '../../ui/index.ts';
import type { SourcesState } from './use-sources.ts';

interface PruneProps {
  state: SourcesState;
  /** All of them unless given. */
  dataset?: string;
  count: number;
  onClose(): void;
}

export function PruneDialog({ state, dataset, count, onClose }: PruneProps): VNode {
  const prune = (): Promise<unknown> => state.change('/api/sources/prune', { body: { dataset } });
  return (
    <ConfirmDialog title={t('sources.prune')} confirm={t('common.delete')} onConfirm={prune} onClose={onClose}>
      <p>{t('sources.deleteText', { count })}</p>
    </ConfirmDialog>
  );
}
