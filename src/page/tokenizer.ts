import { Tokenizer, type TokenizerCallbacks } from 'htmlparser2';

/** htmlparser2's tokenizer with the private members that are used here. `tokenizer.test.ts` fails if they change. */
const Base = Tokenizer as unknown as new (
  options: { decodeEntities: false },
  callbacks: TokenizerCallbacks,
) => Pick<Tokenizer, 'write'> & { buffer: string; index: number };

/** Passes over text, attribute values and scripts with `indexOf`. It takes the whole page in one `write`. */
export class SkippingTokenizer extends Base {
  constructor(callbacks: TokenizerCallbacks) {
    super({ decodeEntities: false }, callbacks);
  }

  /** Called as a start tag ends, makes reading go on at a later position. */
  skipTo(position: number): void {
    this.index = position - 1;
  }

  fastForwardTo(code: number): boolean {
    const found = this.buffer.indexOf(String.fromCharCode(code), this.index + 1);
    this.index = found < 0 ? this.buffer.length - 1 : found;
    return found >= 0;
  }
}
