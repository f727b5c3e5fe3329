import { callPlugin } from './plugin-error.ts';
import type { ValueType } from './types.ts';

type Stored = number | string;

/** A plug-in's value type, as the rest of the program uses it. */
export class OwnType {
  readonly name: string;
  readonly storedAs: ValueType['storedAs'];
  readonly #plugin: string;
  readonly #type: ValueType;
  readonly #anywhere: RegExp;
  readonly #whole: RegExp;

  constructor(plugin: string, type: ValueType) {
    const flags = type.pattern.flags.replace(/[gy]/g, '');
    this.name = type.name;
    this.storedAs = type.storedAs;
    this.#plugin = plugin;
    this.#type = type;
    this.#anywhere = new RegExp(type.pattern, `${flags}g`);
    this.#whole = new RegExp(`^(?:${type.pattern.source})$`, flags);
  }

  /** Line by line, or a `\s` in the pattern would join one cell's number to the next cell's. */
  *find(text: string): Generator<[start: number, end: number, value: Stored]> {
    let offset = 0;
    for (const line of text.split('\n')) {
      for (const match of line.matchAll(this.#anywhere)) {
        const words = match[0].trim();
        const value = words ? this.#normalize(match) : undefined;
        const start = offset + match.index + match[0].indexOf(words);
        if (value !== undefined) yield [start, start + words.length, value];
      }
      offset += line.length + 1;
    }
  }

  /** The value that all of a text spells. */
  read(text: string): Stored | undefined {
    const match = this.#whole.exec(text.trim());
    return match ? this.#normalize(match) : undefined;
  }

  /** Undefined where the type has no form of its own, or the value was stored under another type. */
  format(value: unknown): string | undefined {
    const type = this.#type;
    if (!type.format || !this.#isStored(value)) return undefined;
    const call = (): string => type.format!(value as never);
    return callPlugin(this.#plugin, call, `text from ${this.name}'s format`, (text) => typeof text === 'string');
  }

  #normalize(match: RegExpMatchArray): Stored | undefined {
    return callPlugin(
      this.#plugin,
      () => this.#type.normalize(match) ?? undefined,
      `${this.storedAs === 'number' ? 'a number' : 'text'} or undefined from ${this.name}'s normalize`,
      (value) => value === undefined || this.#isStored(value),
    );
  }

  #isStored(value: unknown): boolean {
    return this.storedAs === 'number' ? Number.isFinite(value) : typeof value === 'string' && value !== '';
  }
}
