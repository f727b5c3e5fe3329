import { randomUUID } from 'node:crypto';
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join, resolve, sep } from 'node:path';
import { AuthorError, ChangedOnDiskError, WriteError } from '../errors.ts';
import { type DomainFiles, Draft } from './draft.ts';

/** Validates a draft and writes its changes. Each file is replaced in one step, and none until all are ready. */
export async function saveDraft(draft: Draft): Promise<void> {
  await draft.load();
  const disk = new Draft(draft.folder);
  const changed = Object.keys(draft.changes).filter((file) => disk.original(file) !== draft.original(file));
  if (changed.length > 0) throw new ChangedOnDiskError(`${changed.join(', ')} changed on disk meanwhile.`);
  writeFiles(draft.folder, draft.changes);
}

/** Makes a domain's folder from valid files, laid over a copy of the folder `base`. It replaces no file. */
export async function createDomain(folder: string, files: DomainFiles, base?: string): Promise<void> {
  refuseTaken(folder);
  await new Draft(base ?? folder, files).load();
  refuseTaken(folder);
  if (!base) return writeFiles(folder, files);
  const staged = temporaryBeside(resolve(folder));
  explained(folder, [staged], () => {
    cpSync(base, staged, { recursive: true, dereference: true });
    writeFiles(staged, files);
    renameSync(staged, folder);
  });
}

/** A folder may hold other things, such as sample pages, but nothing of a domain. */
export function refuseTaken(folder: string): void {
  if (!existsSync(folder)) return;
  if (!statSync(folder).isDirectory()) throw new AuthorError(`${folder} is a file. Name a new folder.`);
  const taken = readdirSync(folder).find((name) => /^(domain\.ya?ml|lexicon)$/i.test(name));
  if (taken) throw new AuthorError(`${join(folder, taken)} exists already. Name a new folder.`);
}

export function writeFiles(folder: string, files: DomainFiles): void {
  const leftovers: string[] = [];
  explained(folder, leftovers, () => {
    const targets = Object.entries(files).map(([file, text]) => {
      const newFolder = mkdirSync(dirname(join(folder, file)), { recursive: true });
      if (newFolder) leftovers.push(newFolder);
      const target = placeInside(folder, file);
      const old = statSync(target, { throwIfNoEntry: false });
      const content = old && readFileSync(target).includes('\r\n') ? text.replace(/\r?\n/g, '\r\n') : text;
      const staged = temporaryBeside(target);
      leftovers.push(staged);
      writeFileSync(staged, content, { flag: 'wx', flush: true, mode: old?.mode });
      return { staged, target };
    });
    for (const { staged, target } of targets) renameSync(staged, target);
  });
}

function placeInside(folder: string, file: string): string {
  const path = join(folder, file);
  const real = existsSync(path) ? realpathSync(path) : join(realpathSync(dirname(path)), basename(path));
  if (real.startsWith(realpathSync(folder) + sep)) return real;
  throw new AuthorError(`${path} is a link that leads out of the domain's folder, so it is not written.`);
}

/** The loader passes over names that start with a full stop. */
const temporaryBeside = (path: string): string => join(dirname(path), `.${basename(path)}.${randomUUID()}`);

function explained(folder: string, leftovers: string[], write: () => void): void {
  try {
    write();
  } catch (error) {
    for (const path of leftovers) if (existsSync(path)) rmSync(path, { recursive: true });
    throw (error as NodeJS.ErrnoException).code ? new WriteError(folder, error) : error;
  }
}
