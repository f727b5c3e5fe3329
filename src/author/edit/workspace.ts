/** The domains that the editor may open, and the only folders that it writes to. */
import { createHash } from 'node:crypto';
import { existsSync, readdirSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { findDefinition } from '../../ontology/domain-reader.ts';
import type { Domain } from '../../ontology/types.ts';
import { AuthorError, ChangedOnDiskError } from '../errors.ts';
import { Draft } from '../files/draft.ts';
import { createDomain, saveDraft } from '../files/save.ts';

/** Unsaved texts by file, each with the version of the file that it was made from. */
export type Changes = Record<string, { text: string; version: string }>;

export interface Folders {
  domains?: string[];
  domainsFolder?: string;
}

export interface Place {
  name: string;
  folder: string;
  /** Where a save goes: into the folder, into a copy of it, or nowhere. */
  access: 'own' | 'copy' | 'none';
}

export const versionOf = (draft: Draft, file: string): string =>
  createHash('sha256')
    .update(draft.original(file) ?? '')
    .digest('hex')
    .slice(0, 16);

export const conflictsOf = (draft: Draft, changes: Changes): string[] =>
  Object.keys(changes).filter((file) => changes[file].version !== versionOf(draft, file));

export function changesOf(draft: Draft, earlier: Changes): Changes {
  const versionFor = (file: string): string => earlier[file]?.version ?? versionOf(draft, file);
  return Object.fromEntries(
    Object.entries(draft.changes).map(([file, text]) => [file, { text, version: versionFor(file) }]),
  );
}

export const draftOf = ({ folder }: Place, changes: Changes): Draft =>
  new Draft(folder, Object.fromEntries(Object.entries(changes).map(([file, { text }]) => [file, text])));

/** The user's folders are listed even where their files are broken, so that they can be mended. */
export function placesOf(served: Domain[], { domains = [], domainsFolder }: Folders): Map<string, Place> {
  const places = new Map<string, Place>();
  for (const { name, folder, builtIn } of served)
    places.set(name, { name, folder, access: builtIn && domainsFolder ? 'copy' : 'none' });
  const made = domainsFolder && existsSync(domainsFolder) ? readdirSync(domainsFolder).sort() : [];
  const folders = [
    ...made.filter((name) => !name.startsWith('.')).map((name) => join(domainsFolder!, name)),
    ...domains,
  ];
  for (const draft of folders.filter((folder) => findDefinition(folder)).map((folder) => new Draft(resolve(folder)))) {
    const name = declaredName(draft) ?? basename(draft.folder);
    places.set(name, { name, folder: draft.folder, access: 'own' });
  }
  return places;
}

function declaredName(draft: Draft): string | undefined {
  try {
    const { name } = draft.yaml(draft.definitionFile).data;
    return typeof name === 'string' && name ? name : undefined;
  } catch {
    return undefined;
  }
}

/** Writes valid changes, unless their files changed on disk meanwhile. A built-in domain is copied first. */
export async function saveChanges(place: Place, changes: Changes, { domainsFolder }: Folders): Promise<void> {
  if (place.access === 'none') throw new AuthorError(`To edit ${place.name}, serve it with --domain ${place.folder}`);
  if (Object.keys(changes).length === 0) return;
  const draft = draftOf(place, changes);
  const conflicts = conflictsOf(draft, changes);
  if (conflicts.length > 0) throw new ChangedOnDiskError(`${conflicts.join(', ')} changed on disk meanwhile.`);
  const [{ name }] = (await draft.load()).domains;
  const saved = declaredName(new Draft(place.folder)) ?? name;
  if (name !== saved) throw new AuthorError(`Stored listings belong to "${saved}" by its name, so it keeps that name.`);
  if (place.access === 'own') await saveDraft(draft);
  else await createDomain(join(domainsFolder!, name), draft.changes, place.folder);
}
