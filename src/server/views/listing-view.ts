import { httpUrl } from '../../common/http-url.ts';
import type { Place } from '../../extract/types.ts';
import type { Attribute } from '../../ontology/types.ts';
import type { SourcedPreference } from '../../personalize/profiles.ts';
import type { Listing } from '../../store/listing.ts';
import { preferenceView } from './domain-view.ts';
import type { Reader } from './reader.ts';
import type { FieldView, ListingView } from './schemas.ts';

/** A preference is a reason where a listing meets it this well. */
const MET = 0.6;
const SHOWN_REASONS = 4;

export const webLink = (text: unknown): string | undefined =>
  typeof text === 'string' ? httpUrl(text)?.href : undefined;

/** An address in another language gives way to the city and country that it resolved to. */
function foreignPlaceText({ fields, language }: Listing, attribute: Attribute, reader: Reader): string | undefined {
  const place = fields.place as Place | undefined;
  const isForeign = attribute.type === 'place' && language !== reader.wording.language;
  return isForeign && (place?.city ?? place?.region) ? reader.localizer.text(place!, attribute) : undefined;
}

function fieldViews(listing: Listing, reader: Reader): FieldView[] {
  const shown = reader.localizer
    .fields(listing)
    .filter(({ attribute }) => reader.attribute(attribute).type !== 'image');
  return shown.map((field) => {
    const sighting = listing.sightings.findIndex(({ evidence }) => field.attribute in evidence);
    return {
      ...field,
      text: foreignPlaceText(listing, reader.attribute(field.attribute), reader) ?? field.text,
      label: reader.wording.attributeName(field.attribute),
      original: listing.sightings[sighting]?.evidence[field.attribute]?.text,
      sighting: sighting < 0 ? undefined : sighting,
    };
  });
}

export function listingView(listing: Listing, reader: Reader): ListingView {
  const { id, domain, language, url, site, country, firstSeen, lastSeen, goneAt, group, fields } = listing;
  const own = reader.in(domain);
  const image = own.domain.attributes.find(({ type }) => type === 'image');
  return {
    ...{ id, domain, language, site, country, firstSeen, lastSeen, goneAt, group },
    url: webLink(url),
    image: image && webLink([fields[image.name]].flat()[0]),
    fields: fieldViews(listing, own),
  };
}

export function reasonsFor(scores: number[], preferences: SourcedPreference[], reader: Reader): ListingView['reasons'] {
  const gain = (preference: SourcedPreference): number => preference.weight * scores[preferences.indexOf(preference)];
  return preferences
    .filter(({ weight }, index) => weight > 0 && scores[index] >= MET)
    .sort((a, b) => gain(b) - gain(a))
    .slice(0, SHOWN_REASONS)
    .map((preference) => preferenceView(preference, reader));
}
