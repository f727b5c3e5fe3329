/** Hashes that are equal for pages that say the same at different addresses. */
import type { PageResult } from '../extract/types.ts';
import { hashOf, readablePath } from './links/address.ts';
import type { View } from './view.ts';

/** A page without records. An error page may quote the address that was asked for, and the time. */
export function textPrint({ reading, url, links, sessions }: View): number {
  const path = readablePath(url);
  const text = path.length > 1 ? reading.tree.text.replaceAll(path, '') : reading.tree.text;
  // Pages of pictures or frames differ only in where they lead.
  const leads =
    sessions.length > 0
      ? []
      : links.map(({ href }) => href).filter((href) => !href.includes(url.pathname.slice(1) || '\0'));
  return hashOf(`text ${text.replace(/\d\d:\d\d(:\d\d)?/g, '')} ${leads.join(' ')}`);
}

/** A list by its listings in their order, and a detail page by its facts. */
export function factsPrint({ kind, records, next }: PageResult, identities: number[]): number {
  if (kind === 'detail') return hashOf(`detail ${JSON.stringify({ ...records[0]!.fields, image: undefined })}`);
  return hashOf(`list ${identities} ${next !== undefined}`);
}
