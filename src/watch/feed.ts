/** A saved search's alerts as an Atom feed (RFC 4287). */
import { hash } from 'node:crypto';
import { escapeUTF8 } from 'entities';
import type { Ontology } from '../ontology/types.ts';
import { alertWriter, headlineOf } from './alert-text.ts';
import type { Alert, SavedSearch } from './types.ts';

/** A reader that comes daily must find all that a day of crawls has raised. */
export const FEED_LENGTH = 500;

/** XML has no way to write most control characters, or half of a surrogate pair. */
const xml = (text: string): string => escapeUTF8(text.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, ' '));

/** Titles and contents are of the type `text`, which a reader never takes for markup. */
export function atomFeed(search: SavedSearch, alerts: Alert[], ontology: Ontology, address?: string): string {
  const write = alertWriter(ontology, search.language);
  const entries = alerts.map((alert) => {
    const text = write(alert);
    const { facts, link } = text;
    return [
      '<entry>',
      `<id>urn:polyglean:alert:${alert.id}</id>`,
      `<title type="text">${xml(headlineOf(text))}</title>`,
      `<updated>${alert.timestamp}</updated>`,
      `<category term="${alert.type}"/>`,
      link ? `<link rel="alternate" href="${xml(link)}"/>` : '',
      `<content type="text">${xml([...facts, alert.data.listing.site ?? []].flat().join(' · '))}</content>`,
      '</entry>',
    ].join('');
  });
  return [
    '<?xml version="1.0" encoding="utf-8"?>',
    `<feed xmlns="http://www.w3.org/2005/Atom" xml:lang="${xml(search.language.replaceAll('_', '-'))}">`,
    `<id>urn:polyglean:search:${hash('sha256', search.feed).slice(0, 32)}</id>`,
    `<title type="text">${xml(search.name)}</title>`,
    `<updated>${alerts[0]?.timestamp ?? search.createdAt}</updated>`,
    '<author><name>Polyglean</name></author>',
    ...(address ? [`<link rel="self" type="application/atom+xml" href="${xml(address)}"/>`] : []),
    ...entries,
    '</feed>\n',
  ].join('\n');
}
