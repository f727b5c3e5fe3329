/** What the app reads from a domain's description, so that it need know no domain. */
import { isNumeric } from '../../src/ontology/numeric.ts';
import type {
  AttributeView,
  DomainView,
  FieldView,
  ListingView,
  PreferenceView,
} from '../../src/server/views/schemas.ts';
import { t } from '../lib/messages.ts';
import type { IconName } from '../ui/index.ts';

export { isNumeric };

const FIGURE_TYPES = ['money', 'quantity', 'number'];
export const isOrdered = (attribute: AttributeView): boolean => isNumeric(attribute) || attribute.type === 'date';

export const attributeOf = (domain: DomainView, name: string): AttributeView | undefined =>
  domain.attributes.find((attribute) => attribute.name === name);

export const ownAttributes = (domain: DomainView): AttributeView[] =>
  domain.attributes.filter(({ general, type }) => !general && type !== 'image');

/** A model stays beside its make. */
export const prominenceOf = (attribute: AttributeView, domain: DomainView): number =>
  (attributeOf(domain, attribute.within ?? '') ?? attribute).prominence;

export const priceOf = (domain: DomainView): AttributeView | undefined =>
  domain.attributes.find(({ type }) => type === 'money');

export const fieldOf = (listing: ListingView, attribute: AttributeView | undefined): FieldView | undefined =>
  listing.fields.find((field) => field.attribute === attribute?.name);

export const titleOf = (listing: ListingView, domain: DomainView): string =>
  fieldOf(
    listing,
    domain.attributes.find(({ role }) => role === 'title'),
  )?.text ?? t('listing.untitled');

export function preferenceText({ text, direction, target, weight }: PreferenceView): string {
  if (target !== undefined) return t('search.near', { value: text! });
  const value = text ?? t(direction === 'low' ? 'search.low' : 'search.high');
  return weight < 0 ? t('search.shun', { value }) : value;
}

const DOMAIN_ICONS = new Map<string, IconName>([
  ['cars', 'car'],
  ['homes', 'home'],
  ['jobs', 'briefcase'],
  ['laptops', 'laptop'],
  ['products', 'tag'],
  ['obituaries', 'flower'],
  ['courses', 'book'],
  ['stocks', 'trend'],
]);

export const domainIcon = (name: string): IconName => DOMAIN_ICONS.get(name) ?? 'layers';

/** What can be charted: the price first, then measures. */
export const figuresOf = (domain: DomainView): AttributeView[] =>
  ownAttributes(domain)
    .filter((attribute) => isNumeric(attribute) && !attribute.many)
    .toSorted((a, b) => FIGURE_TYPES.indexOf(a.type) - FIGURE_TYPES.indexOf(b.type));
