import type { HttpResponse } from './http-client.ts';

/** How the common bot walls name their scripts and widgets, in pages of any language. */
const CHALLENGE =
  /captcha|challenge-(platform|form)|cf[-_]chl|turnstile|_incapsula_|are you a (robot|human)|verify (that )?you are (a )?human|not a robot|unusual traffic/i;
const HEAD_BYTES = 64 * 1024;

export const mentionsChallenge = (body: Buffer): boolean => CHALLENGE.test(body.toString('latin1', 0, HEAD_BYTES));

/** Whether the answer is a bot wall by its status or headers. One that answers 200 shows only in the page's content. */
export function isChallenge({ status, headers, body }: HttpResponse): boolean {
  if (headers.get('cf-mitigated') === 'challenge' || headers.has('x-amzn-waf-action')) return true;
  return [202, 403, 405, 429, 503].includes(status) && mentionsChallenge(body);
}
