import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { getEncoding } from 'encoding-sniffer/sniffer';
import { type Document, isMap, isScalar, isSeq, LineCounter, type Node, parseDocument } from 'yaml';
import type { z } from 'zod';
import { DomainError, type Problem } from './domain-error.ts';

export type KeyPath = PropertyKey[];

const MAX_FILE_BYTES = 8 * 1024 * 1024;

/** In place of the parser's messages that assume knowledge of its terms. */
const SYNTAX_CAUSES: Record<string, string> = {
  MULTIPLE_DOCS: 'a file holds one YAML document; remove this "---"',
  MULTILINE_IMPLICIT_KEY: 'expected "key: value", with a plain space after the colon',
};

export const YAML_EXTENSION = /\.ya?ml$/i;

/** A validated YAML file, which collects further problems with the lines that they stand on. */
export class YamlFile<Data> {
  readonly path: string;
  readonly data: Data;
  readonly #lines = new LineCounter();
  readonly #document: Document;
  readonly #problems: Problem[] = [];

  constructor(path: string, schema: z.ZodType<Data>) {
    this.path = path;
    this.#document = parseDocument(readText(path), {
      schema: 'failsafe',
      lineCounter: this.#lines,
      prettyErrors: false,
    });
    // Syntax errors after the first mostly follow from it.
    const [fault] = this.#document.errors;
    if (fault) {
      const cause = SYNTAX_CAUSES[fault.code] ?? fault.message;
      throw new DomainError({ file: path, line: this.#lines.linePos(fault.pos[0]).line, cause });
    }
    const result = schema.safeParse(this.#plainData(), { reportInput: true });
    for (const issue of result.error?.issues ?? []) this.#reportIssue(issue, []);
    this.throwProblems();
    this.data = result.data as Data;
  }

  report(keys: KeyPath, cause: string): void {
    const place = keys.filter((key) => typeof key === 'string').join('.');
    this.#problems.push({ file: this.path, line: this.#lineOf(keys), cause: place ? `${place}: ${cause}` : cause });
  }

  fail(keys: KeyPath, cause: string): never {
    this.report(keys, cause);
    throw new DomainError(...this.#problems.splice(0));
  }

  throwProblems(): void {
    if (this.#problems.length > 0) throw new DomainError(...this.#problems.splice(0, 100));
  }

  /** Reads the file that the value at `keys` names, relative to `folder`. */
  include<Included>(keys: KeyPath, folder: string, name: string, schema: z.ZodType<Included>): YamlFile<Included> {
    const path = join(folder, name);
    if (!statSync(path, { throwIfNoEntry: false })?.isFile()) this.fail(keys, `there is no file ${path}`);
    return new YamlFile(path, schema);
  }

  #plainData(): unknown {
    try {
      // A key with no value reads as empty text, whether it is written `a:` or `{a}`.
      return this.#document.toJS({ reviver: (_key, value) => value ?? '' });
    } catch (error) {
      throw new DomainError({
        file: this.path,
        cause: `${(error as Error).message}; put quotes around a word that starts with "*"`,
      });
    }
  }

  #reportIssue(issue: z.core.$ZodIssue, outerKeys: KeyPath): void {
    const keys = [...outerKeys, ...issue.path];
    const nested = issue.code === 'invalid_union' && issue.errors.flat().filter(({ path }) => path.length > 0);
    if (nested && nested.length > 0) for (const inner of nested) this.#reportIssue(inner, keys);
    else if (issue.code === 'unrecognized_keys')
      for (const key of issue.keys) this.report([...keys, key], `unknown key; ${issue.message}`);
    else if (issue.code === 'invalid_key') this.report(keys, issue.issues[0]?.message ?? issue.message);
    else if (issue.code === 'invalid_value') this.report(keys, `expected one of ${issue.values.join(', ')}`);
    else if (issue.input === undefined) this.report(keys, 'is missing');
    else
      this.report(
        keys,
        issue.message.replace(/^Invalid input: expected (?:record|object).*/, 'expected "key: value" pairs'),
      );
  }

  /** The line of the deepest of `keys` that the file has. */
  #lineOf(keys: KeyPath): number {
    let node: unknown = this.#document.contents;
    let offset = this.#document.contents?.range?.[0] ?? 0;
    for (const key of keys) {
      const pair = isMap(node) ? node.items.find((item) => isScalar(item.key) && item.key.value === key) : undefined;
      const item = isSeq(node) && typeof key === 'number' ? node.items[key] : undefined;
      offset = ((pair?.key ?? item) as Node | undefined)?.range?.[0] ?? offset;
      node = pair?.value ?? item;
    }
    return this.#lines.linePos(offset).line;
  }
}

function readText(file: string): string {
  let bytes: Uint8Array | undefined;
  try {
    if (statSync(file).size <= MAX_FILE_BYTES) bytes = readFileSync(file);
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
export function listYamlFiles(folder: string, toKey: (stem: string, file: string) => string): Map<string, string> {
  const files = new Map<string, string>();
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return files;
  for (const name of readdirSync(folder).sort()) {
    if (!YAML_EXTENSION.test(name) || name.startsWith('.')) continue;
    const file = join(folder, name);
    const key = toKey(name.replace(YAML_EXTENSION, ''), file);
    if (files.has(key)) throw new DomainError({ file, cause: `repeats ${files.get(key)}; keep one of them` });
    files.set(key, file);
  }
  return files;
}

/** The paths of a folder's YAML files, by the language that each is named after. */
export function listLanguageFiles(folder: string): Map<string, string> {
  return listYamlFiles(folder, (stem, file) => {
    const [, language, initial, rest] = /^([a-z]{2,3})(?:[-_]([a-z])([a-z]{3}))?$/.exec(stem.toLowerCase()) ?? [];
    if (!language || (language === 'zh' && !initial)) {
      throw new DomainError({
        file,
        cause: 'must be named after a language with no region, such as de.yaml, zh-Hans.yaml or mul.yaml',
      });
    }
    return initial ? `${language}-${initial.toUpperCase()}${rest}` : language;
  });
}
