/** A page as it comes to the store, and its records as the listings that they would make. */
import type { PageInput, PageResult, Place } from '../extract/types.ts';
import type { Domain, Ontology } from '../ontology/types.ts';
import { type Identified, identifyRecords } from './identity.ts';
import type { PageCopy } from './kept-pages.ts';
import { FILES_DATASET, type ListingFacts, type Sighting } from './listing.ts';
import type { PackedPage } from './packed-page.ts';

export interface SeenPage {
  page: PageResult;
  /** When the page said what it says, in ISO 8601: when it was fetched or saved, not when it is imported. */
  seenAt: string;
  /** What it was extracted from, to be kept. */
  input?: PageInput;
  /** @internal `input`, where it is packed already. */
  packed?: PackedPage;
  /** @internal Of a page that is kept by other means. */
  digest?: string;
  /** @internal The page's `identifyRecords`, where the caller has them already. */
  identified?: Identified[];
  /** @internal The site whose crawl met the page. */
  dataset?: string;
  /** @internal When that crawl began. */
  since?: string;
  /** @internal Of a kept page that is extracted again: the listings that it gave. */
  gave?: number[];
  /** @internal With `gave`: it may correct listings' values, and neither adds one nor changes an address. */
  onlyCorrects?: boolean;
  /** @internal Of the extractor that read it. */
  edition?: string;
}

/** A record, as the listing that it would make. */
export interface Sighted extends Identified {
  domain: Domain;
  facts: ListingFacts;
  /** The listing that the same bytes gave in this place before. */
  formerly?: number;
  /** Its page has been stored before, with this very time. */
  isReread: boolean;
  /** Its `likenessesOf`, where its identity is not a stored one. */
  keys?: number[];
  /** Under which it would be filed if it had no link, where its site has such listings. */
  linklessKeys?: number[];
}

export function sightedOn(
  { page, seenAt, identified, digest, dataset, gave }: SeenPage,
  ontology: Ontology,
  copy?: PageCopy,
): Sighted[] {
  const domain = ontology.domains.find(({ name }) => name === page.domain);
  if (!domain) throw new RangeError(`The ontology has no domain "${page.domain}"`);
  const kind = page.kind === 'detail' ? 'detail' : 'list';
  const former = [gave, copy?.listings].find((ids) => ids?.length === page.records.length) ?? [];
  const isReread = gave !== undefined || copy?.seenAt === seenAt;
  return (identified ?? identifyRecords(page, domain)).map((who, index) => {
    const { fields, evidence: found } = page.records[index]!;
    const evidence: Sighting['evidence'] = {};
    for (const { name } of domain.attributes) if (fields[name] !== undefined) evidence[name] = found[name] ?? null;
    const facts: ListingFacts = {
      domain: domain.name,
      dataset: dataset ?? who.site ?? FILES_DATASET,
      language: page.language,
      url: who.url,
      site: who.site,
      country: (fields.place as Place | undefined)?.country ?? page.country,
      firstSeen: seenAt,
      lastSeen: seenAt,
      fields,
      sightings: [{ page: page.url ?? page.source, kind, seenAt, digest, evidence }],
    };
    const { identity, url, site, basis, address } = who;
    return { identity, url, site, basis, address, domain, facts, formerly: former[index], isReread };
  });
}
