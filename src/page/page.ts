import type { Country } from '../ontology/types.ts';
import { countryOfAddress, inferCountry } from './country.ts';
import { decodePage } from './decode.ts';
import { type Head, readHead } from './head.ts';
import { identifyLanguage } from './language.ts';
import { parseHtml } from './parse.ts';
import type { Tree } from './tree.ts';

/** With less text than this, the title also tells the language. */
const MIN_TELLING_TEXT = 200;

export interface PageSource {
  bytes: Uint8Array;
  url?: string;
  declaredEncoding?: string;
  encoding?: string;
}

export interface Page {
  tree: Tree;
  head: Head;
  url?: string;
  /** What relative links start from. */
  base?: string;
  encoding: string;
  language: string;
  country?: Country;
  /** The country follows from the address or a locale, and not just from the language. */
  countryIsCertain: boolean;
  reasons: { encoding: string; language: string; country: string };
}

export function readPage(source: PageSource, countries: Record<string, Country>): Page {
  const { bytes, declaredEncoding, encoding } = source;
  const home = countryOfAddress(source.url, countries);
  const decoded = decodePage({ bytes, declaredEncoding, encoding, defaultEncoding: home?.encoding });
  const tree = parseHtml(decoded.markup);
  const head = readHead(tree);
  const url = source.url ?? head.address;
  const declared = head.lang || head.meta.get('content-language')?.text;
  const { language, reason } = identifyLanguage({
    text: tree.text.length > MIN_TELLING_TEXT ? tree.text : `${head.title?.text ?? ''}\n${tree.text}`,
    declared,
    country: source.url === undefined ? countryOfAddress(url, countries) : home,
    encoding: decoded.encoding,
  });
  const locales = [declared, head.meta.get('og:locale')?.text].filter((locale) => locale !== undefined);
  const origin = inferCountry({ url, locales, language }, countries);
  return {
    tree,
    head,
    url,
    base: head.base && URL.canParse(head.base, url) ? new URL(head.base, url).href : url,
    encoding: decoded.encoding,
    language,
    country: origin.country,
    countryIsCertain: origin.certain,
    reasons: { encoding: decoded.reason, language: reason, country: origin.reason },
  };
}
