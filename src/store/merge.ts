import type { Fields, Value } from '../extract/types.ts';
import type { Attribute, Domain } from '../ontology/types.ts';
import { foldText } from '../query/comparable.ts';
import type { ListingFacts, Sighting } from './listing.ts';

interface Claim {
  value: Value | Value[];
  sighting: Sighting;
}

/** Whether a card's value only shortens the detail page's: a cut text, part of a list, or a thumbnail. */
function abridges(card: Claim['value'], detail: Claim['value'], { type }: Attribute): boolean {
  if (type === 'image') return true;
  if (Array.isArray(card) && Array.isArray(detail)) return card.every((item) => detail.includes(item));
  if ((type !== 'text' && type !== 'place') || typeof card !== 'string' || typeof detail !== 'string') return false;
  return foldText(detail).includes(
    foldText(card)
      .replace(/\.{3}$/, '')
      .trim(),
  );
}

function prevails(incoming: Claim, stored: Claim, attribute: Attribute): boolean {
  const [ours, theirs] = [incoming.sighting, stored.sighting];
  if (ours.kind === theirs.kind) return ours.seenAt >= theirs.seenAt;
  const [card, detail] = ours.kind === 'list' ? [incoming, stored] : [stored, incoming];
  const cardWins = card.sighting.seenAt > detail.sighting.seenAt && !abridges(card.value, detail.value, attribute);
  return cardWins === (card === incoming);
}

/**
 * Adds one new sighting to a listing. Each field takes its newest value, and a detail page wins a tie with a card. A
 * field that a later page leaves out stays.
 */
export function mergeListings(stored: ListingFacts, incoming: ListingFacts, domain: Domain): ListingFacts {
  const sighting = incoming.sightings[0]!;
  const fields: Fields = { ...stored.fields };
  const won: Sighting = { ...sighting, evidence: {} };
  const earlier = stored.sightings.map((old) => ({ ...old, evidence: { ...old.evidence } }));

  for (const attribute of domain.attributes) {
    const { name, type } = attribute;
    const value = incoming.fields[name];
    if (value === undefined) continue;
    const holder = earlier.find((old) => name in old.evidence);
    if (holder && !prevails({ value, sighting }, { value: fields[name]!, sighting: holder }, attribute)) continue;
    delete holder?.evidence[name];
    won.evidence[name] = sighting.evidence[name] ?? null;
    // `place` is what the location resolved to, and goes with it.
    if (type === 'place' && incoming.fields.place) fields.place = incoming.fields.place;
    else if (type === 'place' && value !== fields[name]) delete fields.place;
    fields[name] = value;
  }

  const same = earlier.find((old) => old.page === won.page && old.seenAt === won.seenAt && old.kind === won.kind);
  if (same) Object.assign(same.evidence, won.evidence);
  else earlier.push(won);
  const [older, newer] = incoming.lastSeen > stored.lastSeen ? [stored, incoming] : [incoming, stored];
  return {
    domain: stored.domain,
    language: newer.language,
    url: newer.url ?? older.url,
    site: stored.site ?? incoming.site,
    country: newer.country ?? older.country,
    firstSeen: [incoming.firstSeen, stored.firstSeen].sort()[0]!,
    lastSeen: newer.lastSeen,
    goneAt: stored.goneAt && stored.goneAt >= incoming.lastSeen ? stored.goneAt : undefined,
    group: stored.group,
    fields,
    sightings: earlier
      .filter(({ evidence }) => Object.keys(evidence).length > 0)
      .sort((a, b) => Date.parse(a.seenAt) - Date.parse(b.seenAt)),
  };
}
