import { parseSeed } from '../crawl/seeds.ts';
import { UsageError } from './failure.ts';

/** An option's address, which may lack its scheme as a seed may. */
export function addressOf(option: string, text: string): string {
  const seed = parseSeed(text);
  // The text is left out, since it may hold a password.
  if (!seed) throw new UsageError(`${option} needs an http or https address.`);
  return seed.url.href;
}
