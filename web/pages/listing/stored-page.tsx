import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { ListingPage } from '../../../src/server/views/schemas.ts';
import { formatDate } from '../../lib/format.ts';
import { t } from '../../lib/messages.ts';
import { forReader } from '../../lib/reader.ts';
import { Card, Select } from '../../ui/index.ts';
import { CorrectButton } from '../label/correct-button.tsx';

/** A place to look at: one of the pages that showed the listing, and a value on it. */
export interface Spot {
  sighting: number;
  attribute?: string;
}

export function StoredPage({
  listing,
  spot,
  onSpot,
}: {
  listing: ListingPage;
  spot?: Spot;
  onSpot(spot: Spot): void;
}): VNode | null {
  const frame = useRef<HTMLIFrameElement>(null);
  useEffect(() => {
    if (spot?.attribute) frame.current?.scrollIntoView({ block: 'center' });
  }, [spot]);
  const stored = listing.sightings.map((sighting, index) => ({ ...sighting, index })).filter((one) => one.stored);
  const valuesOn = (index: number): number => listing.fields.filter(({ sighting }) => sighting === index).length;
  const shown =
    stored.find(({ index }) => index === spot?.sighting) ??
    stored.toSorted((a, b) => valuesOn(b.index) - valuesOn(a.index))[0];
  if (!shown) return null;
  // In a long list, the frame opens at this listing.
  const first = shown.kind === 'detail' ? undefined : listing.fields.find(({ sighting }) => sighting === shown.index);
  const attribute = spot?.attribute ?? first?.attribute;
  const address =
    forReader(`/api/listings/${listing.id}/page`, { sighting: shown.index }) +
    (attribute ? `#polyglean-${attribute}` : '');
  const choice = stored.length > 1 && (
    <Select
      class="small sighting-menu"
      aria-label={t('listing.storedPage')}
      value={String(shown.index)}
      options={stored.map(({ index, url, seenAt }) => ({ value: String(index), label: url ?? formatDate(seenAt) }))}
      onValue={(index) => onSpot({ sighting: Number(index) })}
    />
  );
  return (
    <Card
      title={t('listing.storedPage')}
      actions={
        <>
          {choice}
          <CorrectButton listing={listing.id} sighting={shown.index} />
        </>
      }
    >
      <p class="muted">{t('listing.storedPageText', { date: formatDate(shown.seenAt) })}</p>
      {/* A new frame for each address, or each would become a step of the back button. */}
      <iframe
        key={address}
        ref={frame}
        class="stored-page"
        title={t('listing.storedPage')}
        sandbox=""
        referrerpolicy="no-referrer"
        src={address}
      />
    </Card>
  );
}
