import { addTo } from '../common/group-by.ts';
import type { Ontology } from '../ontology/types.ts';
import { sameValue } from './compare-values.ts';
import { type Change, readHistories } from './history.ts';
import { forgetPage, importKey, keepPage, type PageCopy, readCopies } from './kept-pages.ts';
import { type Entry, KnownListings } from './known-listings.ts';
import { Lineage, readDomains, registerDomains } from './lineage.ts';
import { mergeListings } from './merge.ts';
import { packPage } from './packed-page.ts';
import { type SeenPage, type Sighted, sightedOn } from './sighted.ts';
import { pick } from './statement.ts';
import { type Database, statementSized } from './tables.ts';
import { Timeline } from './timeline.ts';
import { absorbWrappers } from './wrappers.ts';
import { writeListings } from './write-listings.ts';

/** Each record counts once: it made a listing, changed one's fields, or told nothing new. */
export interface SaveCounts {
  added: number;
  updated: number;
  unchanged: number;
}

/** A page with records, ready to be stored. */
interface Prepared extends SeenPage {
  /** The same bytes, as they were stored before at this address or at none. */
  copy?: PageCopy;
  /** It came without an address, and the same bytes are known with theirs. */
  isOutdone: boolean;
  records: Sighted[];
  entries: Entry[];
}

/** Stores the records of these pages. Call it in a transaction, where a crawler can also mark the pages as done. */
export async function saveListings(db: Database, pages: SeenPage[], ontology: Ontology): Promise<SaveCounts> {
  return (await savePages(db, pages, ontology)).counts;
}

/** As `saveListings`, and with each record's listing. */
export async function savePages(
  db: Database,
  seen: SeenPage[],
  ontology: Ontology,
): Promise<{ counts: SaveCounts; listings: number[] }> {
  const counts = { added: 0, updated: 0, unchanged: 0 };
  const all = await prepare(db, seen, ontology);
  const pages = all.filter(({ isOutdone }) => !isOutdone);
  for (const { isOutdone, records } of all) if (isOutdone) counts.unchanged += records.length;
  const sighted = pages.flatMap(({ records }) => records);
  if (sighted.length === 0) return { counts, listings: [] };
  const stored = await readDomains(db);
  await registerDomains(db, stored, new Set(sighted.map(({ domain }) => domain)));
  const lineage = new Lineage([...stored, ...ontology.domains]);
  const known = await KnownListings.read(db, sighted, lineage);
  await readTimelines(db, known, sighted);

  for (const page of pages) {
    const matches = known.match(page.records, page.since);
    const isPruned = page.gave !== undefined && matches.includes(undefined) && (await lacksAny(db, page.gave));
    page.entries = page.records.flatMap((record, at) => {
      const entry = matches[at] ?? known.named(record.identity, record.domain);
      // It would come back as if it were on offer.
      if (!entry && (isPruned || page.onlyCorrects)) return [];
      counts[entry ? absorb(entry, page.onlyCorrects ? namedAs(entry, record) : record, known, lineage) : 'added']++;
      return entry ?? known.add(record);
    });
  }

  const entries = pages.flatMap((page) => page.entries);
  await writeListings(db, [...new Set(entries)], ontology);
  for (const page of pages) await keep(db, page);
  await absorbWrappers(
    db,
    pages.map(({ page }) => page),
  );
  return { counts, listings: entries.map(({ id }) => id!) };
}

async function lacksAny(db: Database, listings: number[]): Promise<boolean> {
  for (const ids of statementSized([...new Set(listings)])) {
    const rows = await db.selectFrom('listings').select('id').where('id', 'in', ids).execute();
    if (rows.length < ids.length) return true;
  }
  return false;
}

/** What a page calls itself does not count: that may be its list's first page, or another site. */
const addressOf = ({ packed, page }: SeenPage): string | undefined => (packed ? packed.url : page.url);

async function prepare(db: Database, seen: SeenPage[], ontology: Ontology): Promise<Prepared[]> {
  const pages = seen
    .filter(({ page }) => page.domain !== null && page.records.length > 0)
    .map(({ input, ...page }) => {
      const packed = page.packed ?? (input && packPage(input, page.page.encoding));
      // One spelling for all times, so that they compare as text.
      return { ...page, packed, digest: page.digest ?? packed?.digest, seenAt: new Date(page.seenAt).toISOString() };
    });
  const copies = await readCopies(
    db,
    pages.flatMap(({ digest }) => digest ?? []),
  );
  const addressed = new Set(pages.filter(addressOf).map(({ digest }) => digest));
  return pages.map((page) => {
    const address = addressOf(page);
    const same = copies.filter(({ digest }) => digest === page.digest);
    const copy = same.find(({ url }) => url === address) ?? same.find(({ url }) => !url || !address);
    const isKnown = addressed.has(page.digest) || (copy?.url !== undefined && copy.domain === page.page.domain);
    const isOutdone = page.packed !== undefined && !address && isKnown;
    // Telling a page's address is no news of its listings.
    const dated = copy && !copy.url && address && !page.since ? { ...page, seenAt: copy.seenAt } : page;
    return { ...dated, copy, isOutdone, records: sightedOn(dated, ontology, copy), entries: [] };
  });
}

/** Most records only repeat a stored listing at a later time, and its history is not needed for that. */
async function readTimelines(db: Database, known: KnownListings, sighted: Sighted[]): Promise<void> {
  const untouched = new Set<Entry>();
  const touched = new Set<Entry>();
  for (const { identity, domain, facts } of sighted) {
    const entry = known.named(identity, domain);
    if (!entry) continue;
    const { fields, lastSeen } = entry.facts;
    const repeats = Object.entries(facts.fields).every(([name, value]) => sameValue(value, fields[name] ?? value));
    (repeats && facts.lastSeen >= lastSeen ? untouched : touched).add(entry);
  }
  const hasStrangers = sighted.some(({ keys }) => keys);
  const entries = known.stored.filter((entry) => touched.has(entry) || (hasStrangers && !untouched.has(entry)));
  const histories = new Map<number, Change[]>();
  for (const change of await readHistories(
    db,
    entries.map(({ id }) => id!),
  ))
    addTo(histories, change.listing, change);
  for (const entry of entries) entry.timeline = new Timeline(histories.get(entry.id!));
}

const namedAs = ({ identity, facts }: Entry, record: Sighted): Sighted => ({
  ...record,
  identity,
  facts: { ...record.facts, url: facts.url },
});

function absorb(entry: Entry, record: Sighted, known: KnownListings, lineage: Lineage): 'updated' | 'unchanged' {
  const { facts: before } = entry;
  const { facts, domain, identity } = record;
  // A page without its address says less than the same page did with it.
  if (before.site && !facts.site) return 'unchanged';
  const takesName = facts.lastSeen >= before.lastSeen || !before.site;
  const isRenamed = identity !== entry.identity && takesName && !known.named(identity, domain);
  if (isRenamed) known.rename(entry, record);
  entry.facts = mergeListings(before, facts, domain, entry.timeline, record.isReread);
  // Its page had named a site that was not its own.
  if (isRenamed && record.isReread) Object.assign(entry.facts, pick(facts, 'site', 'dataset'));
  if (lineage.ancestry(domain.name).includes(before.domain)) entry.facts.domain = domain.name;
  return JSON.stringify(entry.facts.fields) === JSON.stringify(before.fields) ? 'unchanged' : 'updated';
}

async function keep(db: Database, { packed, seenAt, edition = '', copy, records, entries }: Prepared): Promise<void> {
  if (!packed) return;
  if (copy && !copy.url) await forgetPage(db, copy);
  const { dataset, domain, sightings } = records[0]!.facts;
  const key = { site: dataset!, key: importKey(packed.digest, packed.url) };
  const kept = { packed, domain, kind: sightings[0]!.kind, seenAt, edition };
  await keepPage(db, key, [{ ...kept, listings: entries.map(({ id }) => id!) }]);
}
