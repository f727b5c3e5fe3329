import { memoize } from '../common/memoize.ts';
import type { Country } from '../ontology/types.ts';

type Countries = Record<string, Country>;

/** Country codes that are sold worldwide as words. Under a second level, as in `.com.co`, they do mean the country. */
const GENERIC_CODES = new Set(
  'ac ag ai as bz cc cd co cx dj fm gg gl im io la ly me ms nu sc sh so st su sx tk to tv vc ws ml ga cf gq pw'.split(
    ' ',
  ),
);
const SECOND_LEVELS = new Set(['com', 'co', 'net', 'org', 'gov', 'edu']);

const COUNTRY_BY_SUFFIX = new Map(
  Object.entries({
    uk: 'GB',
    gov: 'US',
    edu: 'US',
    mil: 'US',
    nyc: 'US',
    london: 'GB',
    scot: 'GB',
    wales: 'GB',
    berlin: 'DE',
    hamburg: 'DE',
    bayern: 'DE',
    wien: 'AT',
    swiss: 'CH',
    paris: 'FR',
    bzh: 'FR',
    cat: 'ES',
    eus: 'ES',
    gal: 'ES',
    tokyo: 'JP',
    moscow: 'RU',
    'xn--p1ai': 'RU',
    'xn--j1amh': 'UA',
    'xn--90ais': 'BY',
    'xn--80ao21a': 'KZ',
    'xn--90ae': 'BG',
    'xn--90a3ac': 'RS',
    'xn--qxam': 'GR',
    'xn--fiqs8s': 'CN',
    'xn--fiqz9s': 'CN',
    'xn--kpry57d': 'TW',
    'xn--j6w193g': 'HK',
    'xn--3e0b707e': 'KR',
    'xn--o3cw4h': 'TH',
    'xn--wgbh1c': 'EG',
    'xn--mgberp4a5d4ar': 'SA',
    'xn--mgbaam7a8h': 'AE',
  }),
);

/** As a subdomain or folder, these mostly mean a language of another country, a US state, or a word such as "my". */
const AMBIGUOUS_LABELS = new Set(
  'af am ar bn bs by et ga gl gu hr id im is kn la me ml mr ms my ne pa si sl so sr st sv tl to tv va md nc sc tn ad ai do io pr'.split(
    ' ',
  ),
);

/** Chinese sites name their cities by initials. */
const CHINESE_CITY_LABELS = new Set('bj cd gy km sh sy sz tj'.split(' '));

/** The country that an address points to, by its ending or, under a generic ending, by a subdomain or a locale in the path. */
export function countryOfAddress(
  url: string | undefined,
  countries: Countries,
  language?: string,
): Country | undefined {
  const address = url && URL.parse(url);
  if (!address) return undefined;
  const { hostname, pathname } = address;
  const labels = hostname.replace(/\.$/, '').split('.');
  const suffix = labels.at(-1) ?? '';
  const isGeneric = GENERIC_CODES.has(suffix) && !(labels.length > 2 && SECOND_LEVELS.has(labels.at(-2) ?? ''));
  const byCode = (code: string): Country | undefined => countries[code === 'uk' ? 'GB' : code.toUpperCase()];
  const bySuffix = isGeneric ? undefined : byCode(COUNTRY_BY_SUFFIX.get(suffix) ?? suffix);
  if (bySuffix) return bySuffix;

  const subdomains = labels.slice(0, -2);
  const [, first = '', second = ''] = pathname.toLowerCase().split('/', 3);
  for (const part of [first, ...subdomains]) {
    const [, left = '', right = ''] = /^([a-z]{2})(?:[-_]han[st])?[-_]([a-z]{2})$/.exec(part) ?? [];
    const country = pairedCountry(left, byCode(right)) ?? pairedCountry(right, byCode(left));
    if (country) return country;
  }
  const byFolders = pairedCountry(second, byCode(first));
  if (byFolders) return byFolders;
  // "de" or "fr" alone may be only the language of the interface, and "bj" on a Chinese page is Beijing, not Benin.
  const isCountryLabel = (label: string): boolean => {
    const spoken = AMBIGUOUS_LABELS.has(label) ? undefined : byCode(label)?.languages;
    if (!spoken || spoken.includes(label)) return false;
    return language ? language === 'en' || spoken.includes(language) : !CHINESE_CITY_LABELS.has(label);
  };
  const label = subdomains.find(isCountryLabel);
  return label ? byCode(label) : undefined;
}

/** Tells `/en-ca/` from `/to-do/`. */
function pairedCountry(language: string, country: Country | undefined): Country | undefined {
  return language === 'en' || country?.languages.some((tag) => tag.split('-')[0] === language) ? country : undefined;
}

export interface CountryCues {
  url?: string;
  /** Such as `<html lang>` and `og:locale`, most trusted first. */
  locales: string[];
  language: string;
}

export interface InferredCountry {
  country?: Country;
  /** False for a guess from the language, or from a locale that site templates set by default. */
  certain: boolean;
  reason: string;
}

export function inferCountry({ url, locales, language }: CountryCues, countries: Countries): InferredCountry {
  const byAddress = countryOfAddress(url, countries, language);
  if (byAddress) return { country: byAddress, certain: true, reason: 'the address' };

  const main = countries[mainCountryCode(language)];
  const declared = locales.flatMap((locale) => {
    const [, tag = '', region = ''] =
      /^([a-z]{2,3})(?:[-_][a-z]{4})?[-_]([a-z]{2})\b/.exec(locale.trim().toLowerCase()) ?? [];
    const country = countries[region === 'uk' ? 'GB' : region.toUpperCase()];
    // "en-US" on a Polish page and "ar-AR" on an Arabic one say nothing of the country.
    const fits = country?.languages.includes(language) || (tag === 'en' && language === 'en');
    return country && fits && (country.code !== 'US' || language.startsWith(tag)) ? [{ country, locale }] : [];
  });
  const best = declared.find(({ country }) => country !== main) ?? declared[0];
  if (best) {
    const isDefault = best.country === main && ['en', 'es', 'ar'].includes(language);
    return { country: best.country, certain: !isDefault, reason: `the locale "${best.locale}"` };
  }
  if (main) return { country: main, certain: false, reason: `the main country of the language ${language}` };
  return { certain: false, reason: 'nothing on the page or in its address names one' };
}

const mainCountryCode = memoize((language): string =>
  /^(?!und|mul)[a-z]{2,3}(?:-[A-Z][a-z]{3})?$/.test(language)
    ? (new Intl.Locale(language).maximize().region ?? '')
    : '',
);
