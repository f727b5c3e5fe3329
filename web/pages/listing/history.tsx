import type { ComponentChildren, VNode } from 'preact';
import type { ChangeView, ListingPage } from '../../../src/server/views/schemas.ts';
import { PriceChart } from '../../charts/price-chart.tsx';
import { formatDate } from '../../lib/format.ts';
import { t } from '../../lib/messages.ts';

const EVENTS = { added: 'listing.firstSeen', gone: 'listing.gone', back: 'listing.back' };

function told({ kind, label, from, to }: ChangeView): ComponentChildren {
  if (kind !== 'changed') return t(EVENTS[kind]);
  return (
    <>
      {label}:{' '}
      {from && (
        <del>
          <bdi>{from}</bdi>
        </del>
      )}{' '}
      {to && (
        <ins>
          <bdi>{to}</bdi>
        </ins>
      )}
    </>
  );
}

export function History({ listing }: { listing: ListingPage }): VNode {
  const events = [
    { at: listing.firstSeen, text: t('listing.firstSeen') },
    ...listing.history.filter(({ kind }) => kind !== 'added').map((change) => ({ at: change.at, text: told(change) })),
    { at: listing.lastSeen, text: t('listing.lastSeen') },
  ].toSorted((a, b) => Date.parse(a.at) - Date.parse(b.at));
  return (
    <>
      {listing.prices.length > 1 && <PriceChart listing={listing} />}
      <ol class="timeline plain-list">
        {events.toReversed().map(({ at, text }) => (
          <li>
            <span>{text}</span>
            <time class="muted small" dateTime={at}>
              {formatDate(at)}
            </time>
          </li>
        ))}
      </ol>
    </>
  );
}
