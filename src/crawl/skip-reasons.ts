/** Why an address was not fetched, or its page not used. Reports show these words. */
export const SKIP_REASONS = {
  unpromising: 'unlikely to lead to listings',
  repeats: 'facets and sort orders of known lists',
  details: 'detail pages, with --no-details',
  filtered: 'left out by --include or --exclude',
  robots: 'forbidden by robots.txt',
  nofollow: 'marked nofollow',
  'other-site': 'other sites',
  trap: 'endless addresses, or actions such as logging out',
  'not-html': 'not HTML',
  doubtful: 'read as listings, but too unsure and unlike the rest',
  duplicate: 'the same as another page',
  'soft-404': 'the same empty page at many addresses (soft 404)',
  gone: 'gone',
  'http-error': 'answered with an error',
  blocked: 'blocked, or behind a captcha',
  'needs-browser': 'empty without JavaScript, and not rendered',
  'cut-short': 'still growing when rendering reached its limit',
  unreadable: 'not readable as a page',
  'private-address': 'at a private address',
  'robots-unreachable': 'on a host whose robots.txt cannot be read',
  throttled: 'put off at the request of the host',
  unreachable: 'not reachable',
  timeout: 'timed out',
  'too-large': 'too large',
  damaged: 'damaged',
  redirects: 'redirected without end',
} as const;

export type SkipReason = keyof typeof SKIP_REASONS;

/** Failures that may pass. Their addresses are tried again when a crawl that they stopped goes on. */
export const PASSING_FAILURES: SkipReason[] = [
  'blocked',
  'http-error',
  'unreachable',
  'timeout',
  'robots-unreachable',
  'private-address',
];

/** Failures that will not pass. With the others, they are all that can hide listings from a crawl. */
export const LASTING_FAILURES: SkipReason[] = [
  'needs-browser',
  'cut-short',
  'unreadable',
  'too-large',
  'damaged',
  'redirects',
];
