import './listing-page.css';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { DomainView, ListingPage as Listing } from '../../../src/server/views/schemas.ts';
import { formatDate, nameOf } from '../../lib/format.ts';
import { t } from '../../lib/messages.ts';
import { forReader, teachListing } from '../../lib/reader.ts';
import { withParams } from '../../lib/router.ts';
import { useData } from '../../lib/use-data.ts';
import { titleOf } from '../../listings/attributes.ts';
import { lastSearch } from '../../listings/last-search.ts';
import { Picture } from '../../listings/picture.tsx';
import { Facts, type ListingProps, Price, Whereabouts } from '../../listings/values.tsx';
import type { PageProps } from '../../pages.ts';
import { Card, Crawled, ExternalLink, Icon, LinkButton, Loaded, Notice } from '../../ui/index.ts';
import { useTitle } from '../../ui/page.tsx';
import { Details } from './details.tsx';
import { History } from './history.tsx';
import { Offers } from './offers.tsx';
import { Standing } from './standing.tsx';
import { type Spot, StoredPage } from './stored-page.tsx';

export function ListingPage({ params }: PageProps): VNode {
  const listing = useData<Listing>(forReader(`/api/listings/${encodeURIComponent(params.id)}`));
  const domain = useData<DomainView>(
    listing.data && forReader(`/api/domains/${encodeURIComponent(listing.data.domain)}`),
    { remember: true },
  );
  return (
    <Loaded from={listing}>
      {(shown) => (
        <Loaded from={domain}>{(data) => <Content listing={shown} domain={data} onChanged={listing.reload} />}</Loaded>
      )}
    </Loaded>
  );
}

function Content({ listing, domain, onChanged }: { listing: Listing; domain: DomainView; onChanged(): void }): VNode {
  const title = titleOf(listing, domain);
  const [spot, setSpot] = useState<Spot>();
  useTitle(title);
  useEffect(() => teachListing(listing.id), [listing.id]);
  return (
    <div class="listing-page page stack">
      <div>
        <LinkButton
          small
          variant="quiet"
          icon="back"
          href={lastSearch.get(domain.name) ?? withParams('/', { domain: domain.name })}
        >
          {domain.label}
        </LinkButton>
      </div>
      {listing.goneAt && <Notice tone="warning">{t('listing.goneSince', { date: formatDate(listing.goneAt) })}</Notice>}
      <div class="listing-hero card">
        <Picture listing={listing} />
        <div class="stack">
          <h1>
            <Crawled lang={listing.language}>{title}</Crawled>
          </h1>
          <Price listing={listing} domain={domain} />
          <Facts listing={listing} domain={domain} />
          <Origin listing={listing} domain={domain} />
        </div>
      </div>
      <div class="listing-columns">
        <Details listing={listing} domain={domain} onSpot={setSpot} />
        <div class="listing-side stack">
          {listing.standing && <Standing standing={listing.standing} />}
          <Offers key={listing.id} listing={listing} domain={domain} onChanged={onChanged} />
          <Card title={t('listing.history')}>
            <History listing={listing} />
          </Card>
        </div>
        <StoredPage listing={listing} spot={spot} onSpot={setSpot} />
      </div>
    </div>
  );
}

function Origin({ listing, domain }: ListingProps): VNode {
  return (
    <div class="listing-origin">
      <p class="row muted">
        <Whereabouts listing={listing} domain={domain} />
        <span>
          <Icon name="globe" /> {nameOf('language', listing.language)}
        </span>
      </p>
      {listing.url && (
        <ExternalLink class="button primary" href={listing.url}>
          {t('listing.source', { site: listing.site ?? new URL(listing.url).host })}
          <Icon name="external" />
        </ExternalLink>
      )}
    </div>
  );
}
