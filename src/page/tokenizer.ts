import { Tokenizer, type TokenizerCallbacks } from 'htmlparser2';
import type { Markup } from './markup.ts';

/** The members of htmlparser2's tokenizer that are used here. `tokenizer.test.ts` fails if the private ones change. */
declare class Internals {
  constructor(options: { decodeEntities: false }, callbacks: TokenizerCallbacks);
  index: number;
  /** Where the text or name that is being read began. */
  sectionStart: number;
  write(chunk: Bytes): void;
  stateText(code: number): void;
  stateCDATASequence(code: number): void;
  stateInTagName(code: number): void;
  stateBeforeAttributeName(code: number): void;
}
const Base = Tokenizer as unknown as typeof Internals;

const QUOTE = 34;
const SLASH = 47;
export const TAG_START = 60;
const EQUALS = 61;
const TAG_END = 62;
const BRACKET = 91;
/** What a byte is to a tag. */
const ENDS_TAG_NAME = 1;
const ENDS_ATTRIBUTE_NAME = 2;
const IS_SPACE = 4;
const IS_LETTER = 8;
const TRAITS = new Uint8Array(256);
for (const [trait, pattern] of [
  [ENDS_TAG_NAME, /[ \t\n\f\r/>]/],
  [ENDS_ATTRIBUTE_NAME, /[ \t\n\f\r/>=]/],
  [IS_SPACE, /[ \t\n\f\r]/],
  [IS_LETTER, /[a-z]/i],
] as const) {
  for (let code = 0; code < 128; code++) if (pattern.test(String.fromCharCode(code))) TRAITS[code] |= trait;
}

export function endsTagName(code: number): boolean {
  return (TRAITS[code] & ENDS_TAG_NAME) !== 0;
}

/** All that the tokenizer asks of a string. The signs of HTML are ASCII, so it can read UTF-8 as it is. */
class Bytes {
  readonly length: number;
  readonly #bytes: Uint8Array;

  constructor(bytes: Uint8Array) {
    this.length = bytes.length;
    this.#bytes = bytes;
  }

  charCodeAt(index: number): number {
    return this.#bytes[index];
  }
}

/**
 * htmlparser2's tokenizer, which steps from character to character, made to stride over text and plainly written tags.
 * Comments, declarations and every other spelling of a tag are left to its own states. Scripts and styles are left to the
 * callbacks, which must answer `isInForeignContext` with true and pass over them with `skipTo`.
 */
export class StridingTokenizer extends Base {
  readonly #markup: Markup;
  readonly #callbacks: TokenizerCallbacks;

  constructor(markup: Markup, callbacks: TokenizerCallbacks) {
    super({ decodeEntities: false }, callbacks);
    this.#markup = markup;
    this.#callbacks = callbacks;
  }

  run(): void {
    this.write(new Bytes(this.#markup.bytes));
  }

  /** Called as a start tag ends, makes reading go on at a later position. */
  skipTo(position: number): void {
    this.index = position - 1;
  }

  fastForwardTo(code: number): boolean {
    const found = this.#markup.next(code, this.index + 1);
    this.index = Math.min(found, this.#markup.length - 1);
    return found === this.index;
  }

  override stateText(): void {
    const markup = this.#markup;
    const { bytes, length } = markup;
    let textStart = this.sectionStart;
    let at = this.index;
    while (at < length) {
      if (bytes[at] !== TAG_START) at = markup.next(TAG_START, at);
      if (at + 2 >= length) break;
      const isEndTag = bytes[at + 1] === SLASH;
      const name = at + (isEndTag ? 2 : 1);
      if (!(TRAITS[bytes[name]] & IS_LETTER)) break;
      const nameEnd = findTrait(bytes, name + 1, length, ENDS_TAG_NAME);
      if (nameEnd === length || (isEndTag && bytes[nameEnd] !== TAG_END)) break;
      if (at > textStart) this.#callbacks.ontext(textStart, at);
      if (isEndTag) {
        this.#callbacks.onclosetag(name, nameEnd);
        at = nameEnd + 1;
      } else {
        this.sectionStart = name;
        this.index = nameEnd;
        super.stateInTagName(bytes[nameEnd]);
        at = this.index + 1;
        // Only a tag's end starts a new section after it.
        if (this.sectionStart !== at) return;
      }
      textStart = at;
    }
    this.sectionStart = textStart;
    this.index = Math.min(at, length - 1);
    super.stateText(bytes[this.index]);
  }

  /** HTML has no CDATA sections. Browsers take their start for a comment up to the next `>`, as the base does if misspelled. */
  override stateCDATASequence(code: number): void {
    super.stateCDATASequence(code === BRACKET ? 0 : code);
  }

  /** Takes attributes written as `name="value"` whole. */
  override stateBeforeAttributeName(): void {
    const markup = this.#markup;
    const { bytes, length } = markup;
    let at = this.index;
    for (;;) {
      while (at + 1 < length && TRAITS[bytes[at]] & IS_SPACE) at++;
      const nameEnd = findTrait(bytes, at, length, ENDS_ATTRIBUTE_NAME);
      if (nameEnd === at || nameEnd + 2 >= length || bytes[nameEnd] !== EQUALS || bytes[nameEnd + 1] !== QUOTE) break;
      const valueEnd = markup.next(QUOTE, nameEnd + 2);
      if (valueEnd + 1 >= length) break;
      this.#callbacks.onattribname(at, nameEnd);
      this.#callbacks.onattribdata(nameEnd + 2, valueEnd);
      at = valueEnd + 1;
    }
    this.index = at;
    super.stateBeforeAttributeName(bytes[at]);
  }
}

/** Where the first byte with a trait stands, or `end`. */
function findTrait(bytes: Uint8Array, start: number, end: number, trait: number): number {
  let at = start;
  while (at < end && (TRAITS[bytes[at]] & trait) === 0) at++;
  return at;
}
