import { DAY_MS } from '../common/days.ts';

const MAX_RETRY_AFTER_MS = 7 * DAY_MS;

/** Seconds, or a date on the server's own clock. */
export function retryAfterMs(headers: { get(name: string): string | null | undefined }): number {
  const value = headers.get('retry-after') ?? '';
  const now = Date.parse(headers.get('date') ?? '') || Date.now();
  const waitMs = /^\d+(\.\d+)?$/.test(value) ? Number(value) * 1000 : Date.parse(value) - now;
  return Math.min(waitMs || 0, MAX_RETRY_AFTER_MS);
}
