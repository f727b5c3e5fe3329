import { join } from 'node:path';
import { type Document, isMap, isScalar, isSeq, type LineCounter, type Node } from 'yaml';
import type { z } from 'zod';
import { DomainError, type Problem } from './domain-error.ts';
import { isFile, readText, type Unsaved } from './files.ts';
import { parseYaml } from './parse-yaml.ts';

export type KeyPath = PropertyKey[];

const MAX_PROBLEMS = 100;

/** In place of the parser's messages that assume knowledge of its terms. */
const SYNTAX_CAUSES: Record<string, string> = {
  RESOURCE_EXHAUSTION: 'lists and maps are nested too deeply',
  MULTIPLE_DOCS: 'a file holds one YAML document; remove this "---"',
  MULTILINE_IMPLICIT_KEY: 'expected "key: value", with a plain space after the colon',
};

/** In place of the validator's names for types. */
const EXPECTED: Record<string, string> = {
  record: '"key: value" pairs',
  object: '"key: value" pairs',
  array: 'a list',
  string: 'one value; put quotes around text that holds ": " or brackets',
};

/** A validated YAML file, which collects further problems with the lines that they stand on. */
export class YamlFile<Data> {
  readonly path: string;
  readonly data: Data;
  readonly #unsaved: Unsaved | undefined;
  readonly #lines: LineCounter;
  readonly #document: Document;
  readonly #problems: Problem[] = [];

  constructor(path: string, schema: z.ZodType<Data>, unsaved?: Unsaved) {
    this.path = path;
    this.#unsaved = unsaved;
    const { document, lines } = parseYaml(readText(path, unsaved), unsaved !== undefined);
    this.#document = document;
    this.#lines = lines;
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
    if (this.#problems.length >= MAX_PROBLEMS) return;
    const place = keys.filter((key) => typeof key === 'string').join('.');
    this.#problems.push({ file: this.path, line: this.#lineOf(keys), cause: place ? `${place}: ${cause}` : cause });
  }

  fail(keys: KeyPath, cause: string): never {
    this.report(keys, cause);
    throw new DomainError(...this.#problems.splice(0));
  }

  throwProblems(): void {
    if (this.#problems.length > 0) throw new DomainError(...this.#problems.splice(0));
  }

  /** Reads the file that the value at `keys` names, relative to `folder`. */
  include<Included>(keys: KeyPath, folder: string, name: string, schema: z.ZodType<Included>): YamlFile<Included> {
    const path = join(folder, name);
    if (!isFile(path, this.#unsaved)) this.fail(keys, `there is no file ${path}`);
    return new YamlFile(path, schema, this.#unsaved);
  }

  #plainData(): unknown {
    try {
      // A key with no value reads as empty text, whether it is written `a:` or `{a}`.
      return this.#document.toJS({ reviver: (_key, value) => value ?? '' });
    } catch (error) {
      const { message } = error as Error;
      const cause = message.startsWith('Unresolved alias')
        ? `${message}; put quotes around a word that starts with "*"`
        : 'an alias holds itself, or repeats too much; write its values out';
      throw new DomainError({ file: this.path, cause });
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
    else if (issue.code === 'invalid_type' && issue.message.startsWith('Invalid input'))
      this.report(keys, `expected ${EXPECTED[issue.expected] ?? issue.expected}`);
    else this.report(keys, issue.message);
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
