export const withScheme = (typed: string, scheme = 'https'): string =>
  typed.includes('://') ? typed : `${scheme}://${typed.replace(/^\/\//, '')}`;

/** Undefined for anything but an http or https address. */
export function httpUrl(text: string | undefined, base?: string | URL): URL | undefined {
  const url = text === undefined ? null : URL.parse(text, base?.toString());
  return url?.protocol === 'https:' || url?.protocol === 'http:' ? url : undefined;
}
