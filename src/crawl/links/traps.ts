const MAX_ADDRESS_LENGTH = 2000;
const MAX_STEPS = 15;

const FILE =
  /\.(jpe?g|png|gif|webp|avif|svg|ico|bmp|tiff?|css|js|json|xml|rss|atom|ics|vcf|pdf|docx?|xlsx?|pptx?|csv|txt|zip|gz|rar|7z|exe|dmg|apk|mp[34]|mov|avi|webm|woff2?)$/i;

/** A request for these changes something for the visitor, or gives the same page in another dress. */
const ACTION =
  /(^|[/?&=])(log[-_]?(out|off)|sign[-_]?out|add[-_]?to[-_]?(cart|basket|wishlist|compare)|cart|basket|checkout|unsubscribe|delete|print|replytocom)([/?&=.]|$)/i;

export const isFile = (url: URL): boolean => FILE.test(url.pathname);

export const isAction = (url: URL): boolean => ACTION.test(url.pathname + url.search);

function hasThrice(parts: string[], counts: (part: string) => boolean): boolean {
  for (let at = 0; at + 2 < parts.length; at++) {
    const second = parts.indexOf(parts[at]!, at + 1);
    if (second > 0 && parts.includes(parts[at]!, second + 1) && counts(parts[at]!)) return true;
  }
  return false;
}

const isWord = (part: string): boolean => part.length > 1 && !/^(\d+|all|any)$/.test(part);

/** Relative links that pile up, as in /a/b/a/b/a/b, make addresses without end. */
export function isEndless({ href, pathname, search }: URL): boolean {
  if (href.length > MAX_ADDRESS_LENGTH) return true;
  const steps = pathname.split('/');
  if (steps.length > MAX_STEPS && steps.filter(Boolean).length > MAX_STEPS) return true;
  return (
    hasThrice(steps, isWord) || (search !== '' && hasThrice(search.slice(1).split('&'), ({ length }) => length > 1))
  );
}
