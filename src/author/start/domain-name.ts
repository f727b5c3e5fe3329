import { basename, resolve } from 'node:path';
import { AuthorError } from '../errors.ts';
import { idOf } from '../wording.ts';

/** A new domain is named after its folder. */
export function domainNameOf(folder: string): string {
  const name = idOf(basename(resolve(folder)));
  if (/^\p{L}/u.test(name)) return name;
  throw new AuthorError(`The domain is named after its folder, so "${folder}" must start with a letter.`);
}
