/** What the app does with addresses that crawled pages gave. */

export function webAddress(address: string | undefined): URL | undefined {
  const url = address && URL.canParse(address) ? new URL(address) : undefined;
  return url && /^https?:$/.test(url.protocol) ? url : undefined;
}

const PRIVATE_ENDING =
  /\.(localhost|local|localdomain|internal|intranet|private|corp|home|lan|box|arpa|test|example|invalid)$/;

/** A picture loads with no click, so a page must not be able to aim it at the user's own network. */
export function publicAddress(address: string | undefined): string | undefined {
  const url = webAddress(address);
  if (!url || url.port || url.username || url.password) return undefined;
  const host = url.hostname.replace(/\.+$/, '');
  return /\.[a-z][a-z\d-]+$/.test(host) && !PRIVATE_ENDING.test(host) ? url.href : undefined;
}
