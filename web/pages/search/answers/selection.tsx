import type { VNode } from 'preact';
import type { DomainView } from '../../../../src/server/views/schemas.ts';
import { t } from '../../../lib/messages.ts';
import { sharedState } from '../../../lib/shared-state.ts';
import { titleOf } from '../../../listings/attributes.ts';
import type { ListingProps } from '../../../listings/values.tsx';
import { Button, Checkbox, IconButton } from '../../../ui/index.ts';
import { changeAddress } from '../search-address.ts';

const MAX_SELECTED = 50;

/** It outlasts paging and new queries, so that listings of several searches can be compared. */
const selection = sharedState<{ domain: string; id: number }[]>([]);

export function SelectBox({ listing, domain }: ListingProps): VNode {
  const selected = selection.use();
  const others = selected.filter(({ id }) => id !== listing.id);
  return (
    <Checkbox
      hideLabel
      label={t('search.select', { title: titleOf(listing, domain) })}
      checked={others.length < selected.length}
      disabled={others.filter((one) => one.domain === domain.name).length >= MAX_SELECTED}
      onValue={(isTicked) => selection.set(isTicked ? [...others, { domain: domain.name, id: listing.id }] : others)}
    />
  );
}

export function SelectionBar({ domain }: { domain: DomainView }): VNode | null {
  const selected = selection.use();
  const ids = selected.filter((one) => one.domain === domain.name).map(({ id }) => id);
  if (ids.length === 0) return null;
  return (
    <div class="selection-bar">
      <span role="status">{t('search.selected', { count: ids.length })}</span>
      <Button
        variant="primary"
        icon="columns"
        onClick={() => changeAddress({ domain: domain.name, compare: ids.join() })}
      >
        {t('search.showSelected')}
      </Button>
      <IconButton
        icon="close"
        label={t('search.reset')}
        onClick={() => selection.set(selected.filter(({ id }) => !ids.includes(id)))}
      />
    </div>
  );
}
