/** An alert for people to read, in any language: it has no words but the domain's own. */
import { httpUrl } from '../common/http-url.ts';
import type { Ontology } from '../ontology/types.ts';
import { Localizer } from '../output/localize.ts';
import { valueText } from '../output/value-text.ts';
import type { Alert } from './types.ts';

export interface AlertText {
  title: string;
  price?: string;
  /** Of a cut. */
  formerPrice?: string;
  /** Each with its label. */
  facts: string[];
  /** Only ever an http or https address. */
  link?: string;
}

export const headlineOf = ({ title, price, formerPrice }: AlertText): string =>
  price ? `${title} · ${formerPrice ? `${formerPrice} → ` : ''}${price}` : title;

export function alertWriter(ontology: Ontology, language: string): (alert: Alert) => AlertText {
  const localizers = new Map(ontology.domains.map((domain) => [domain, new Localizer(domain, ontology, { language })]));
  return ({ data: { listing, cut, search } }) => {
    const link = httpUrl(listing.url)?.href;
    const domain = ontology.domains.find(({ name }) => name === listing.domain);
    if (!domain) {
      const facts = Object.entries(listing.fields).map(([name, value]) => `${name}: ${valueText(value)}`);
      return { title: search.name, facts, link };
    }
    const localizer = localizers.get(domain)!;
    const stated = domain.attributes.filter(({ name, type }) => type !== 'image' && name in listing.fields);
    const texts = new Map(stated.map((one) => [one, localizer.field(one, listing.fields[one.name]).text]));
    const [title, price] = [stated.find(({ role }) => role === 'title'), stated.find(({ type }) => type === 'money')];
    return {
      title: (title && texts.get(title)) ?? search.name,
      price: price && texts.get(price),
      formerPrice: price && cut && localizer.text(cut.from, price),
      facts: stated
        .filter((one) => one !== title && one !== price)
        .map((one) => `${localizer.wording.attributeName(one)}: ${texts.get(one)}`),
      link,
    };
  };
}
