import { Fragment, type VNode } from 'preact';
import { formatNumber } from '../../../lib/format.ts';
import { t } from '../../../lib/messages.ts';
import { Icon } from '../../../ui/index.ts';
import { addressWith } from '../search-address.ts';

const showTop = (): void => document.getElementById('answers')?.scrollIntoView();

export function Pager({ page, last }: { page: number; last: number }): VNode | null {
  if (last <= 1) return null;
  const shown = [...new Set([1, page - 1, page, page + 1, last])].filter((one) => one >= 1 && one <= last);
  const hrefOf = (to: number): string => addressWith({ page: to > 1 ? String(to) : undefined });
  return (
    <nav class="pager" aria-label={t('search.pages')}>
      {page > 1 && (
        <a href={hrefOf(page - 1)} onClick={showTop} rel="prev" aria-label={t('search.previous')}>
          <Icon name="previous" />
        </a>
      )}
      {shown.map((one, index) => (
        <Fragment key={one}>
          {one - shown[index - 1] > 1 && <span>…</span>}
          <a href={hrefOf(one)} onClick={showTop} aria-current={one === page ? 'page' : undefined}>
            {formatNumber(one)}
          </a>
        </Fragment>
      ))}
      {page < last && (
        <a href={hrefOf(page + 1)} onClick={showTop} rel="next" aria-label={t('search.next')}>
          <Icon name="next" />
        </a>
      )}
    </nav>
  );
}
