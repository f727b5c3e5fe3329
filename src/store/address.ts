import { httpUrl } from '../common/http-url.ts';
import { siteName } from '../page/site-name.ts';

/** Parameters that only ever tell how a visitor came, or who the visitor is. */
const TRACKING =
  /^(utm_.*|mtm_.*|pk_(campaign|kwd|source|medium)|[gdyf]b?clid|msclkid|ttclid|[gw]braid|gad_.*|srsltid|igshid|mc_[ce]id|_ga|_gl|spm|trk|ref_|referr?er|(tracking|search|click|impression|session)[_-]?id|phpsessid|jsessionid|aspsessionid.*|cfid|cftoken)$/i;

/** Parameters that track on most sites and name the item on some, so they go only where the path names it. */
const MOSTLY_TRACKING = /^(pos|position|rank|source|src|from|origin|context|sid|page|pagenum)$/i;
const PATH_NAMES_ITEM = /\d{5,}[^/]*\/?$/;
/** A path such as `/property.php` leaves it to a parameter to say which item is meant. */
const PATH_IS_BARE = /^\D*\/[a-z_]+(\.\w+)?\/?$/i;

/** A web address without tracking and session parameters. Undefined for anything else. */
export function withoutTracking(address: string | undefined): URL | undefined {
  const url = httpUrl(address);
  if (!url) return undefined;
  // Each change to a URL parses it again.
  if (url.username || url.password) url.username = url.password = '';
  if (url.pathname.includes(';')) url.pathname = url.pathname.replace(/;jsessionid=[^/]*/i, '');
  // Only these fragments are routes. Others are places in one page.
  if (url.href.includes('#') && !/^#[!/]/.test(url.hash)) url.hash = '';
  if (!url.href.includes('?')) return url;
  const pathNamesItem = PATH_NAMES_ITEM.test(url.pathname);
  const parameters = url.search
    .slice(1)
    .split('&')
    .filter((parameter) => !TRACKING.test(parameter.split('=')[0]));
  const refNamesItem = parameters.length === 1 && PATH_IS_BARE.test(url.pathname);
  // Filtering the raw text keeps the other parameters in the site's own encoding.
  const search = parameters
    .filter((parameter) => {
      const [name = '', value = ''] = parameter.split('=');
      if (name === 'ref') return refNamesItem || !/^[a-z_-]*$/.test(value);
      return name !== '' && !(pathNamesItem && MOSTLY_TRACKING.test(name));
    })
    .join('&');
  if (`?${search}` !== url.search) url.search = search;
  return url;
}

/** The same for all spellings of one address: either scheme, "www.", a final slash, parameters in any order. */
export function addressKey(url: URL): string {
  const parameters = url.search.slice(1).split('&').sort().join('&');
  const key = `${siteName(url.host)}${url.pathname.replace(/\/$/, '')}?${parameters}${url.hash}`;
  return key.replace(/%[0-9a-f]{2}/gi, (escaped) => escaped.toUpperCase());
}

/** Parameters that may tell one item, or one of its variants, from another. */
const NAMES_ITEM = /(id|no|nr|num|number|sku|ref|code|variant|item|offer|colou?r|size)$/i;

/**
 * What is left of an address that holds an item's number, without the words of a slug and without parameters that may
 * be a site's own tracking. Two such addresses are one item only if their content agrees too.
 */
export function itemKey(url: URL): string | undefined {
  const { pathname, host, search, hash } = url;
  const naming = search ? [...url.searchParams].filter(([name]) => NAMES_ITEM.test(name)) : [];
  if (!/\d{5}/.test(pathname + naming)) return undefined;
  // A number further up may be a postcode or a dealer's, and then the slug names the item.
  const path = PATH_NAMES_ITEM.test(pathname) ? pathname.match(/\d{5,}/g) : pathname;
  return [siteName(host), path, naming.sort(), hash].join(' ');
}

/** Whether an address differs from a list's only in a small number, as the list's other pages do. */
export function pagesThrough(url: URL, list: URL): boolean {
  const stem = ({ host, pathname }: URL): string => host + pathname.replace(/[/_-]?(?<!\d)\d{1,2}(?!\d)|\/$/g, '');
  return (
    stem(url) === stem(list) &&
    // `/cars/17` below `/cars` is an item.
    (/\d/.test(list.pathname) || !/\d/.test(url.pathname)) &&
    [...url.searchParams].every(([name, value]) => {
      const known = list.searchParams.get(name);
      return value === known || (known !== null && /^\d{1,4}$/.test(value));
    })
  );
}
