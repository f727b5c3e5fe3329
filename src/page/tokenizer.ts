import { Tokenizer, type TokenizerCallbacks } from 'htmlparser2';
import type { Markup } from './markup.ts';

/** The members of htmlparser2's tokenizer that are used here. `tokenizer.test.ts` fails if the private ones change. */
declare class Internals {
  constructor(options: { decodeEntities: false }, callbacks: TokenizerCallbacks);
  index: number;
  write(chunk: Bytes): void;
  stateInTagName(code: number): void;
  stateInClosingTagName(code: number): void;
  stateBeforeAttributeName(code: number): void;
}
const Base = Tokenizer as unknown as typeof Internals;

const [SPACE, QUOTE, EQUALS] = [32, 34, 61];
const ENDS_TAG_NAME = 1;
const ENDS_ATTRIBUTE_NAME = 2;
const ENDINGS = new Uint8Array(256);
for (const code of Buffer.from(' \t\n\f\r/>')) ENDINGS[code] = ENDS_TAG_NAME | ENDS_ATTRIBUTE_NAME;
ENDINGS[EQUALS] = ENDS_ATTRIBUTE_NAME;

export function endsTagName(code: number): boolean {
  return (ENDINGS[code] & ENDS_TAG_NAME) !== 0;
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

/** htmlparser2's tokenizer, which steps from character to character, made to stride over names, values and text. */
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

  override stateInTagName(): void {
    super.stateInTagName(this.#passTagName());
  }

  override stateInClosingTagName(): void {
    super.stateInClosingTagName(this.#passTagName());
  }

  /** Takes attributes written as ` name="value"` whole, and leaves any other spelling to the base. */
  override stateBeforeAttributeName(): void {
    const markup = this.#markup;
    const { bytes, length } = markup;
    let at = this.index;
    while (bytes[at] === SPACE) {
      const nameEnd = this.#endOfName(at + 1, ENDS_ATTRIBUTE_NAME);
      if (nameEnd <= at + 1 || nameEnd + 1 === length || bytes[nameEnd] !== EQUALS || bytes[nameEnd + 1] !== QUOTE)
        break;
      const valueEnd = markup.next(QUOTE, nameEnd + 2);
      if (valueEnd + 1 >= length) break;
      this.#callbacks.onattribname(at + 1, nameEnd);
      this.#callbacks.onattribdata(nameEnd + 2, valueEnd);
      at = valueEnd + 1;
    }
    this.index = at;
    super.stateBeforeAttributeName(bytes[at]);
  }

  #passTagName(): number {
    this.index = this.#endOfName(this.index, ENDS_TAG_NAME);
    return this.#markup.bytes[this.index];
  }

  /** Stops at the page's last byte at the latest. */
  #endOfName(start: number, ending: number): number {
    const { bytes, length } = this.#markup;
    let at = start;
    while (at < length && (ENDINGS[bytes[at]] & ending) === 0) at++;
    return Math.min(at, length - 1);
  }
}
