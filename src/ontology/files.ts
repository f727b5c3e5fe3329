import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { getEncoding } from 'encoding-sniffer/sniffer';
import { DomainError } from './domain-error.ts';

/** Texts that are read in place of the files on disk, by absolute path. */
export type Unsaved = ReadonlyMap<string, string>;

export const YAML_EXTENSION = /\.ya?ml$/i;

const MAX_FILE_BYTES = 8 * 1024 * 1024;

export function isFile(path: string, unsaved?: Unsaved): boolean {
  return unsaved?.has(resolve(path)) || (existsSync(path) && statSync(path).isFile());
}

export function readText(file: string, unsaved?: Unsaved): string {
  const draft = unsaved?.get(resolve(file));
  let bytes: Uint8Array | undefined;
  try {
    const size = draft === undefined ? statSync(file).size : Buffer.byteLength(draft);
    if (size <= MAX_FILE_BYTES) bytes = draft === undefined ? readFileSync(file) : Buffer.from(draft);
  } catch (error) {
    throw new DomainError({ file, cause: `cannot be read (${(error as NodeJS.ErrnoException).code})` });
  }
  if (!bytes) throw new DomainError({ file, cause: 'is larger than the limit of 8 MB' });
  const text = new TextDecoder(getEncoding(bytes, { userEncoding: 'utf-8' })).decode(bytes);
  const garbled = text.search(/[\0\uFFFD]/);
  if (garbled >= 0) {
    throw new DomainError({
      file,
      line: text.slice(0, garbled).split('\n').length,
      cause: 'is not UTF-8 text; save the file as UTF-8',
    });
  }
  return text.replace(/\r\n?/g, '\n');
}

/** The paths of a folder's YAML files, by name without extension as `toKey` spells it. */
export function listYamlFiles(
  folder: string,
  toKey: (stem: string, file: string) => string,
  unsaved?: Unsaved,
): Map<string, string> {
  const files = new Map<string, string>();
  const saved = existsSync(folder) && statSync(folder).isDirectory() ? readdirSync(folder) : [];
  const drafts = [...(unsaved?.keys() ?? [])].filter((path) => dirname(path) === resolve(folder));
  for (const name of [...new Set([...saved, ...drafts.map((path) => basename(path))])].sort()) {
    if (!YAML_EXTENSION.test(name) || name.startsWith('.')) continue;
    const file = join(folder, name);
    const key = toKey(name.replace(YAML_EXTENSION, ''), file);
    if (files.has(key)) throw new DomainError({ file, cause: `repeats ${files.get(key)}; keep one of them` });
    files.set(key, file);
  }
  return files;
}

/** The paths of a folder's YAML files, by the language that each is named after. */
export function listLanguageFiles(folder: string, unsaved?: Unsaved): Map<string, string> {
  return listYamlFiles(
    folder,
    (stem, file) => {
      const [, language, initial, rest] = /^([a-z]{2,3})(?:[-_]([a-z])([a-z]{3}))?$/.exec(stem.toLowerCase()) ?? [];
      if (!language || (language === 'zh' && !initial)) {
        throw new DomainError({
          file,
          cause: 'must be named after a language with no region, such as de.yaml, zh-Hans.yaml or mul.yaml',
        });
      }
      return initial ? `${language}-${initial.toUpperCase()}${rest}` : language;
    },
    unsaved,
  );
}
