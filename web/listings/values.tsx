import './values.css';
import type { VNode } from 'preact';
import type { AttributeView, DomainView, FieldView, ListingView } from '../../src/server/views/schemas.ts';
import { nameOf } from '../lib/format.ts';
import { t } from '../lib/messages.ts';
import { Badge, Crawled, Icon } from '../ui/index.ts';
import { fieldOf, ownAttributes, priceOf, prominenceOf, titleOf } from './attributes.ts';

export interface ListingProps {
  listing: ListingView;
  domain: DomainView;
}

export function Value({ listing, attribute }: { listing: ListingView; attribute: AttributeView }): VNode {
  const field = fieldOf(listing, attribute);
  if (!field) return <span class="muted">–</span>;
  if (attribute.type === 'text') return <Crawled lang={listing.language}>{field.text}</Crawled>;
  return (
    <bdi dir={attribute.type === 'phone' ? 'ltr' : undefined} title={field.converted ? field.stated : undefined}>
      {field.text}
    </bdi>
  );
}

export function TitleLink({ listing, domain }: ListingProps): VNode {
  return (
    <a class="title-link" href={`/listings/${listing.id}`}>
      <Crawled lang={listing.language}>{titleOf(listing, domain)}</Crawled>
    </a>
  );
}

export function Price({ listing, domain }: ListingProps): VNode | null {
  const field = fieldOf(listing, priceOf(domain));
  if (!field) return null;
  return (
    <p class="price">
      <strong>
        <bdi>{field.text}</bdi>
      </strong>
      {field.converted && <bdi>{field.stated}</bdi>}
    </p>
  );
}

export function Marks({ listing }: { listing: ListingView }): VNode {
  const { goneAt, offers = 1 } = listing;
  return (
    <>
      {goneAt && <Badge tone="danger">{t('listing.gone')}</Badge>}
      {offers > 1 && (
        <Badge tone="accent" icon="layers">
          {t('listing.offers', { count: offers })}
        </Badge>
      )}
    </>
  );
}

export function Whereabouts({ listing, domain }: ListingProps): VNode | null {
  const field = fieldOf(
    listing,
    domain.attributes.find(({ type }) => type === 'place'),
  );
  const parts = field?.text.split(', ') ?? (listing.country ? [nameOf('region', listing.country)] : []);
  if (parts.length === 0) return null;
  // Of a place that was resolved, the region is left out.
  const isResolved = field?.text !== field?.stated;
  const shown = isResolved && parts.length > 2 ? [parts[0], parts.at(-1)] : parts;
  return (
    <span class="whereabouts">
      <Icon name="pin" />
      <span class="truncate">
        {/* Each part keeps its own direction, so that the town comes first in any language. */}
        {shown.map((part, index) => (
          <>
            {index > 0 && ', '}
            <bdi>{part}</bdi>
          </>
        ))}
      </span>
    </span>
  );
}

const MAX_FACTS = 5;
const MAX_FACT_LENGTH = 32;

/** The few values that tell most about a listing and that its title does not give. */
export function Facts({ listing, domain }: ListingProps): VNode {
  const title = titleOf(listing, domain).toLowerCase();
  const own = ownAttributes(domain);
  const hasManyMeasures = own.filter(({ type }) => type === 'quantity').length > 2;
  // "Diesel", "80,000 km" and "2015" speak for themselves, and "3" does not.
  const needsLabel = ({ type }: AttributeView, { text }: FieldView): boolean =>
    type === 'date' ||
    type === 'money' ||
    (type === 'number' && !/^\d{4}$/.test(text)) ||
    (type === 'quantity' && hasManyMeasures);
  const facts = own
    .filter(
      (attribute) => !attribute.role && !attribute.many && attribute.type !== 'place' && attribute !== priceOf(domain),
    )
    .toSorted((a, b) => prominenceOf(b, domain) - prominenceOf(a, domain))
    .flatMap((attribute) => {
      const field = fieldOf(listing, attribute);
      const isInTitle = attribute.type === 'term' && field && title.includes(field.text.toLowerCase());
      return field && !isInTitle && field.text.length <= MAX_FACT_LENGTH ? [{ attribute, field }] : [];
    });
  return (
    <ul class="facts plain-list">
      {facts.slice(0, MAX_FACTS).map(({ attribute, field }) => (
        <li key={attribute.name}>
          <span class={needsLabel(attribute, field) ? 'muted' : 'visually-hidden'}>{field.label} </span>
          <Value listing={listing} attribute={attribute} />
        </li>
      ))}
    </ul>
  );
}
