const MAX_ADDRESS_LENGTH = 2000;
const MAX_STEPS = 15;

const FILE =
  /\.(jpe?g|png|gif|webp|avif|svg|ico|bmp|tiff?|css|js|json|xml|rss|atom|ics|vcf|pdf|docx?|xlsx?|pptx?|csv|txt|zip|gz|rar|7z|exe|dmg|apk|mp[34]|mov|avi|webm|woff2?)$/i;

/** A request for these changes something for the visitor, or gives the same page in another dress. */
const ACTION =
  /(^|[/?&=])(log[-_]?(out|off)|sign[-_]?out|add[-_]?to[-_]?(cart|basket|wishlist|compare)|cart|basket|checkout|unsubscribe|delete|print|replytocom)([/?&=.]|$)/i;

export const isFile = (url: URL): boolean => FILE.test(url.pathname);

export const isAction = (url: URL): boolean => ACTION.test(url.pathname + url.search);

/** Relative links that pile up, as in /a/b/a/b/a/b, make addresses without end. */
export function isEndless({ href, pathname, search }: URL): boolean {
  const steps = pathname.split('/').filter(Boolean);
  if (href.length > MAX_ADDRESS_LENGTH || steps.length > MAX_STEPS) return true;
  const thrice = (parts: string[]): boolean =>
    parts.length > 2 && parts.some((part) => part.length > 1 && parts.filter((other) => other === part).length > 2);
  return thrice(steps.filter((step) => !/^(\d+|all|any)$/.test(step))) || thrice(search.slice(1).split('&'));
}
