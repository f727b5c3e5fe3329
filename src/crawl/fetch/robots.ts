import robotsParserModule from 'robots-parser';
import { decodeText } from '../decode-text.ts';
import { PRODUCT_TOKEN } from './http-client.ts';

/** The package is CommonJS, and its types describe a default export that it does not have. */
const robotsParser = robotsParserModule as unknown as typeof robotsParserModule.default;

/** RFC 9309 asks for at least 500 KiB. */
const MAX_BYTES = 512 * 1024;

/** RFC 9309 compares paths with their unreserved characters unescaped, which the parser leaves out. */
const unescapePlain = (text: string): string =>
  text.replace(/%(2[de]|3\d|[46][1-9a-f]|[57][\da]|5f|7e)/gi, (escaped) => decodeURIComponent(escaped));

/** The parser escapes these in rules, and `URL` leaves them as they are in addresses. */
const escapeAsRules = (path: string): string => path.replace(/[[\]|^`{}\\]/g, (character) => encodeURI(character));

/** One origin's robots.txt, as it applies to us. */
export class Robots {
  readonly delayMs: number;
  readonly sitemaps: string[];
  readonly #origin: string;
  readonly #rules?: ReturnType<typeof robotsParser>;

  /** Without a body, all is allowed. */
  constructor(origin: string, body?: Buffer) {
    const text = body ? decodeText(body).slice(0, MAX_BYTES) : '';
    const rules = robotsParser(`${origin}/robots.txt`, unescapePlain(text));
    this.#origin = origin;
    this.#rules = /disallow/i.test(text) ? rules : undefined;
    this.delayMs = Math.min(Math.max(0, rules.getCrawlDelay(PRODUCT_TOKEN) ?? 0), 86_400) * 1000;
    this.sitemaps = rules.getSitemaps().flatMap((address) => URL.parse(address, origin)?.href ?? []);
  }

  allows(url: URL): boolean {
    if (!this.#rules) return true;
    const path = escapeAsRules(unescapePlain(url.pathname + url.search));
    return this.#rules.isAllowed(this.#origin + path, PRODUCT_TOKEN) !== false;
  }
}
