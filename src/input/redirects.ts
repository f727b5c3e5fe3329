import { httpUrl } from '../common/http-url.ts';
import { FetchError } from './fetch-error.ts';

export const MAX_REDIRECTS = 10;
const REDIRECTS = new Set([301, 302, 303, 307, 308]);

export const tooManyRedirects = (): FetchError =>
  new FetchError('redirects', `it redirects more than ${MAX_REDIRECTS} times`);

interface Answer {
  url: string;
  status: number;
  headers: { get(name: string): string | null | undefined };
}

export function redirectTarget({ status, headers, url }: Answer): URL | undefined {
  const location = REDIRECTS.has(status) ? headers.get('location') : undefined;
  // Headers arrive as Latin-1, and servers put raw bytes of their own encoding in this one.
  const escaped = location?.replace(/[\x80-\xff]/g, (byte) => `%${byte.charCodeAt(0).toString(16).toUpperCase()}`);
  return httpUrl(escaped, url);
}
