import type { VNode } from 'preact';
import type { DomainView, ListingPage } from '../../../src/server/views/schemas.ts';
import { t } from '../../lib/messages.ts';
import { fieldOf, ownAttributes } from '../../listings/attributes.ts';
import { Value } from '../../listings/values.tsx';
import { Card, Crawled } from '../../ui/index.ts';
import type { Spot } from './stored-page.tsx';

interface DetailsProps {
  listing: ListingPage;
  domain: DomainView;
  onSpot(spot: Spot): void;
}

/** Each value in the user's language, beside the page's own words. */
export function Details({ listing, domain, onSpot }: DetailsProps): VNode {
  const description = fieldOf(
    listing,
    domain.attributes.find(({ role }) => role === 'description'),
  );
  const rows = ownAttributes(domain).flatMap((attribute) => {
    const field = fieldOf(listing, attribute);
    if (!field || attribute.role) return [];
    const { sighting = -1, original } = field;
    const words = <Crawled lang={listing.language}>{original}</Crawled>;
    return (
      <tr key={attribute.name}>
        <th scope="row">{attribute.label}</th>
        <td>
          <Value listing={listing} attribute={attribute} />
        </td>
        <td class="muted">
          {original && listing.sightings[sighting]?.stored ? (
            <button
              type="button"
              class="original"
              title={t('listing.showOnPage')}
              onClick={() => onSpot({ sighting, attribute: attribute.name })}
            >
              {words}
            </button>
          ) : (
            words
          )}
        </td>
      </tr>
    );
  });
  return (
    <Card title={t('listing.details')}>
      <table class="details">
        <thead>
          <tr>
            <th scope="col">{t('common.attribute')}</th>
            <th scope="col">{t('common.value')}</th>
            <th scope="col">{t('listing.original')}</th>
          </tr>
        </thead>
        <tbody>{rows}</tbody>
      </table>
      {description && (
        <div class="stack tight">
          <h3>{description.label}</h3>
          <p class="description" dir="auto" lang={listing.language}>
            {description.text}
          </p>
        </div>
      )}
    </Card>
  );
}
