import type { VNode } from 'preact';
import { t } from '../../lib/messages.ts';
import { Page } from '../../ui/index.ts';

export function SearchPage(): VNode {
  return <Page title={t('common.search')} />;
}
