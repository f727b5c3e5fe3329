import type { Extractor } from '../extract/extractor.ts';
import type { Reading } from '../extract/reading.ts';
import type { PageInput, PageResult } from '../extract/types.ts';
import { webAddress, withoutSession } from './links/address.ts';
import { findLinks, type Link } from './links/find-links.ts';
import { sessionParameters } from './links/session-parameters.ts';

/** A page as the spider understands it. */
export interface View {
  input: PageInput;
  url: URL;
  reading: Reading;
  /** As the page says it. See `storable`. */
  result: PageResult;
  links: Link[];
  /** The names of the parameters that carry its session. */
  sessions: string[];
  /** Where its records were not believed: their links. */
  hints?: string[];
}

/** Extracts a page in the crawl's place, as on another machine. A `PageError` gives up this page alone. */
export type Interpreter = (input: PageInput, reading: Reading) => PageResult | Promise<PageResult>;

export function readView(extractor: Extractor, input: PageInput): View {
  const reading = extractor.read(input);
  return viewOf(input, reading, extractor.interpret(reading));
}

export function viewOf(input: PageInput, reading: Reading, result: PageResult): View {
  const url = new URL(input.url!);
  const links = findLinks(reading);
  const hrefs = links.map(({ href }) => href);
  return { input, url, reading, result, links, sessions: sessionParameters(hrefs, url.host) };
}

/**
 * The page's records under addresses that last from visit to visit. A detail page takes the address of the card that
 * led to it, so that both make one listing whatever redirects lay between them.
 */
export function storable({ result, sessions }: View, cardUrl?: string): PageResult {
  const lasting = (address: string | undefined): string | undefined => {
    const url = address && (sessions.length > 0 || address.includes('/(')) ? webAddress(address) : undefined;
    return url ? withoutSession(url, sessions).href : address;
  };
  const own = result.kind === 'detail' ? cardUrl : undefined;
  const records = result.records.map((record) => ({ ...record, url: lasting(own ?? record.url) }));
  return { ...result, url: lasting(result.url), records };
}
