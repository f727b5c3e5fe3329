/**
 * With `as`, an extractor takes every page for a listing, and is sure of it. Most pages of a site are none, so a crawl
 * takes the user's word for the domain, and still asks whether a page holds records of any domain at all.
 */
import { Extractor, type Resources } from '../extract/extractor.ts';
import type { Reading } from '../extract/reading.ts';
import type { Fields, PageResult } from '../extract/types.ts';

const MIN_FACTS = 2;
/** Any page has these. */
const NO_FACTS = new Set(['title', 'description', 'image', 'place']);

const hasFacts = (fields: Fields): boolean =>
  Object.keys(fields).filter((name) => !NO_FACTS.has(name)).length >= MIN_FACTS;

class SiteExtractor extends Extractor {
  readonly #anyDomain: Extractor;

  constructor(resources: Resources) {
    super(resources, { as: resources.ontology.domains[0]!.name });
    this.#anyDomain = new Extractor({ ...resources, ontology: resources.reader.ontology });
  }

  override interpret(reading: Reading): PageResult {
    return weighForced(super.interpret(reading), () => this.#anyDomain.interpret(reading));
  }
}

/** `forced` is the page read as the user's domain, and `judge` reads it as any. */
export function weighForced(forced: PageResult, judge: () => PageResult): PageResult {
  if (forced.records.length === 0) return { ...forced, domain: null, kind: 'other' };
  const judged = judge();
  if (judged.records.length > 0) return { ...forced, confidence: judged.confidence };
  // With no confidence, a page is believed only as a seed, or as a next page or card of a believed list.
  return forced.records.some(({ fields }) => hasFacts(fields)) ? { ...forced, confidence: 0 } : judged;
}

/** The extractor as a crawl needs it. */
export const forSites = (extractor: Extractor): Extractor =>
  extractor.isForced && !(extractor instanceof SiteExtractor) ? new SiteExtractor(extractor.resources) : extractor;
