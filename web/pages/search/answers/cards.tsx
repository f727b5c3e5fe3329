import './cards.css';
import type { VNode } from 'preact';
import type { DomainView, ListingView } from '../../../../src/server/views/schemas.ts';
import { classes } from '../../../lib/classes.ts';
import { t } from '../../../lib/messages.ts';
import { preferenceText } from '../../../listings/attributes.ts';
import { Picture } from '../../../listings/picture.tsx';
import { Facts, type ListingProps, Marks, Price, TitleLink, Whereabouts } from '../../../listings/values.tsx';
import { Icon } from '../../../ui/index.ts';
import { SelectBox } from './selection.tsx';

const MAX_REASONS = 3;
const SKELETONS = 6;

export function Cards({ listings, domain }: { listings: ListingView[]; domain: DomainView }): VNode {
  return (
    <ul class="cards plain-list">
      {listings.map((listing) => (
        <ListingCard key={listing.id} listing={listing} domain={domain} />
      ))}
    </ul>
  );
}

export function CardSkeletons(): VNode {
  return (
    <div class="cards" role="status" aria-label={t('common.loading')}>
      {Array.from({ length: SKELETONS }, () => (
        <div class="listing-card skeleton" />
      ))}
    </div>
  );
}

function ListingCard({ listing, domain }: ListingProps): VNode {
  const hasPictures = domain.attributes.some(({ type }) => type === 'image');
  return (
    <li class={classes('listing-card', hasPictures ? 'pictured' : 'plain', listing.goneAt && 'gone')}>
      {hasPictures && <Picture listing={listing} />}
      <div class="listing-card-body">
        <h3>
          <TitleLink listing={listing} domain={domain} />
        </h3>
        <Price listing={listing} domain={domain} />
        <div class="listing-card-marks row">
          <Marks listing={listing} />
        </div>
        <Facts listing={listing} domain={domain} />
        <Reasons listing={listing} />
        <p class="listing-card-foot">
          <Whereabouts listing={listing} domain={domain} />
          <bdi class="truncate">{listing.site}</bdi>
        </p>
      </div>
      <SelectBox listing={listing} domain={domain} />
    </li>
  );
}

export function Reasons({ listing: { reasons } }: { listing: ListingView }): VNode | null {
  if (!reasons?.length) return null;
  return (
    <ul class="reasons plain-list" aria-label={t('search.why')}>
      {reasons.slice(0, MAX_REASONS).map((reason) => (
        <li>
          <Icon name="sparkle" /> {reason.label}: {preferenceText(reason)}
        </li>
      ))}
    </ul>
  );
}
