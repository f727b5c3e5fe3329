import type { Fields } from '../extract/types.ts';
import type { Domain } from '../ontology/types.ts';
import { pricesIn } from './likeness.ts';
import type { ListingFacts, Notes, Sighting } from './listing.ts';
import { type Case, gapMs, MOMENT_MS, settle } from './merge-field.ts';
import type { Timeline } from './timeline.ts';

const unlessEmpty = <T extends object>(object: T): T | undefined =>
  Object.values(object).some((value) => value !== undefined) ? object : undefined;

const isSameSighting = (a: Sighting, b: Sighting): boolean =>
  a.page === b.page && a.seenAt === b.seenAt && a.kind === b.kind && a.digest === b.digest;

/** Adds one new sighting to a listing, and what it changes to `timeline`. A field that a later page leaves out stays. */
export function mergeListings(
  stored: ListingFacts,
  incoming: ListingFacts,
  domain: Domain,
  timeline: Timeline,
  isReread = false,
): ListingFacts {
  const sighting = incoming.sightings[0]!;
  const { seenAt, kind } = sighting;
  const { notes = {} } = stored;
  const fields: Fields = { ...stored.fields };
  const won: Sighting = { ...sighting, evidence: {} };
  const earlier = stored.sightings.map((old) => ({ ...old, evidence: { ...old.evidence } }));
  const known: Case = {
    timeline,
    isReread,
    forms: { ...notes.forms },
    unconfirmed: new Set(notes.unconfirmed),
    prices: [...pricesIn(stored.fields, domain), ...pricesIn(incoming.fields, domain)],
    isFirstOfKind: !notes.onBothKinds && earlier.every((old) => old.kind !== kind),
    since: (field) => notes.since?.[field] ?? stored.firstSeen,
  };
  const firstSeen = [seenAt, stored.firstSeen].sort()[0]!;
  const since: Notes['since'] = { ...notes.since };

  for (const attribute of domain.attributes) {
    const { name, type } = attribute;
    const [value, held] = [incoming.fields[name], fields[name]];
    if (value === undefined && held === undefined) continue;
    const first =
      held === undefined || (value !== undefined && seenAt < known.since(name)) ? seenAt : known.since(name);
    if (first !== firstSeen && gapMs(firstSeen, first) > MOMENT_MS) since[name] = first;
    else delete since[name];
    if (value === undefined) continue;
    const holder = earlier.find((old) => name in old.evidence);
    if (holder && !settle({ value, sighting }, { value: held!, sighting: holder }, attribute, known)) continue;
    if (kind === 'detail') known.unconfirmed.delete(name);
    delete holder?.evidence[name];
    won.evidence[name] = sighting.evidence[name] ?? null;
    // `place` is what the location resolved to, and goes with it.
    if (type === 'place' && incoming.fields.place) fields.place = incoming.fields.place;
    else if (type === 'place' && value !== held) delete fields.place;
    fields[name] = value;
  }

  const same = earlier.find((old) => isSameSighting(old, won));
  if (same) Object.assign(same.evidence, won.evidence);
  else earlier.push(won);
  if (firstSeen !== stored.firstSeen) timeline.beginAt(firstSeen);
  const isBack = stored.goneAt !== undefined && seenAt > stored.goneAt && !(notes.outlivedByCard && kind === 'list');
  if (isBack) timeline.add({ kind: 'back', at: seenAt });
  const [older, newer] = seenAt >= stored.lastSeen ? [stored, incoming] : [incoming, stored];
  return {
    domain: stored.domain,
    dataset: (stored.site ? stored : incoming).dataset,
    language: newer.language,
    url: newer.url ?? older.url,
    site: stored.site ?? incoming.site,
    country: newer.country ?? older.country,
    firstSeen,
    lastSeen: newer.lastSeen,
    goneAt: isBack ? undefined : stored.goneAt,
    group: stored.group,
    fields,
    sightings: earlier
      .filter(({ evidence }) => Object.keys(evidence).length > 0)
      .sort((a, b) => Date.parse(a.seenAt) - Date.parse(b.seenAt)),
    notes: unlessEmpty({
      since: unlessEmpty(since),
      forms: unlessEmpty(known.forms),
      unconfirmed: unlessEmpty([...known.unconfirmed]),
      onBothKinds: notes.onBothKinds || known.isFirstOfKind || undefined,
      outlivedByCard: isBack ? undefined : notes.outlivedByCard,
    }),
  };
}
