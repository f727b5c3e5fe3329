import { parse } from 'tldts';
import { CrawlError } from './crawl-error.ts';
import { webAddress } from './links/address.ts';

export interface Seed {
  url: URL;
  /** It was typed without a scheme, and https is a guess. */
  mayBeHttp: boolean;
}

const HAS_SCHEME = /^[a-z][a-z\d+.-]*:\/\//i;
/** Names that no registry gives out. */
const RESERVED_SUFFIX = /(^|\.)(localhost|test|example|internal|local|lan|intranet|corp)$/;

/** An address as people type it, or undefined where the text is none. */
export function parseSeed(typed: string): Seed | undefined {
  const text = typed
    .normalize()
    .trim()
    .replace(/^<(.*)>$/, '$1');
  if (HAS_SCHEME.test(text)) {
    const url = webAddress(text);
    return url && { url, mayBeHttp: false };
  }
  const rest = text.replace(/^\/\//, '');
  const url = /^[^/]*[\s@]|^[./]/.test(rest) ? undefined : webAddress(`http://${rest}`);
  if (!url) return undefined;
  const { isIp, isIcann, domain } = parse(url.hostname);
  // `URL` would read a price or a year as an IP address.
  if (isIp && !rest.toLowerCase().startsWith(url.hostname)) return undefined;
  const port = /^[^/?#]*:(\d+)([/?#]|$)/.exec(rest)?.[1];
  const isName = RESERVED_SUFFIX.test(url.hostname) || (isIcann && domain !== null);
  if (!isIp && !isName && !(port && /^[a-z]/i.test(rest))) return undefined;
  const isPlain = port ? !port.endsWith('443') : isIp || url.hostname === 'localhost';
  return isPlain ? { url, mayBeHttp: false } : { url: webAddress(`https://${rest}`)!, mayBeHttp: !port };
}

export function readSeed(text: string): Seed {
  const typed = URL.parse(text.trim());
  if (typed?.username || typed?.password) {
    throw new CrawlError(`The address on ${typed.host} holds a password. Send an Authorization header instead.`);
  }
  const seed = parseSeed(text);
  if (!seed) throw new CrawlError(`"${text}" is neither a web address nor a file.`);
  return seed;
}
