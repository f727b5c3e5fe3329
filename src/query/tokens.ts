import { withAsciiDigits } from '../recognize/characters.ts';
import { foldText } from './comparable.ts';
import type { Phrase } from './query-error.ts';
import { JOINED } from './scripts.ts';
import { type Edge, wordCuts } from './word-cuts.ts';
import type { Writer } from './writer.ts';

export interface Token extends Phrase {
  kind: 'word' | 'quoted' | 'sign' | 'end';
  /** Folded, for comparing with operators. */
  key: string;
}

const SIGN = /&&|\|\||[<>=!]=|<>|[()[\],<>=!≠≤≥≦≧⩽⩾∧∨⊕¬∈]/y;
/** A comma between digits, and a quote mark after one (inches), belong to the word. */
const WORD = /(?:(?<=\d),(?=\d)|(?<=\d)["”]|(?!&&|\|\|)[^\s()[\],<>=!≠≤≥≦≧⩽⩾∧∨⊕¬∈"“「『])+/y;
const CLOSING_QUOTES: Record<string, string> = {
  '"': '"',
  "'": "'",
  '“': '”',
  '‘': '’',
  '„': '“”',
  '«': '»',
  '「': '」',
  '『': '』',
};
const PLAIN_FORMS: Record<string, string> = { '،': ',', '٬': ',', '٫': '.', '−': '-', '【': '(', '】': ')' };

/** One character for one, so that places in the text hold. Marks of writing direction become spaces. */
const narrowed = (text: string): string =>
  withAsciiDigits(text)
    .replace(/[\uff01-\uff5e]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - 0xfee0))
    .replace(/[،٬٫−【】]/g, (mark) => PLAIN_FORMS[mark]!)
    .replace(/[\u061c\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069]/g, ' ');

function edgeOf(token: Token | undefined): Edge {
  if (!token) return 'none';
  if (token.kind === 'quoted') return 'quote';
  if (token.key === '(' || token.key === ')') return token.key;
  return /^[<>=≠≤≥≦≧⩽⩾∈]|!=/.test(token.key) ? 'comparison' : 'none';
}

/** A query's words and signs, and a position among them. */
export class Tokens {
  readonly #written: string;
  readonly #text: string;
  readonly #writer: Writer;
  readonly #tokens: Token[];
  #position = 0;

  constructor(query: string, writer: Writer) {
    this.#written = query;
    this.#text = narrowed(query);
    this.#writer = writer;
    const tokens: Token[] = [];
    for (let at = 0; at < query.length; ) {
      if (/\s/.test(this.#text[at]!)) at++;
      else {
        const token = this.#read(at);
        const parts = this.#partsOf(token, tokens.at(-1));
        tokens.push(...(parts ?? [token]));
        at = tokens.at(-1)!.end;
      }
    }
    const end: Token = { kind: 'end', text: '', key: '', start: query.length, end: query.length };
    this.#tokens = [...(JOINED.test(query) || /\p{sc=Arabic}/u.test(query) ? this.#cut(tokens) : tokens), end];
  }

  /** Where all is in capitals, they mark nothing. */
  get hasLowerCase(): boolean {
    return /\p{Ll}/u.test(this.#text);
  }

  peek(ahead = 0): Token {
    return this.#tokens[this.#position + ahead] ?? this.#tokens.at(-1)!;
  }

  /** `count` tokens as they were written. */
  phrase(count: number, ahead = 0): Phrase {
    const [{ start, text }, { end }] = [this.peek(ahead), this.peek(ahead + count - 1)];
    return { text: count === 1 ? text : this.#text.slice(start, end), start, end };
  }

  take(count = 1): Phrase {
    const phrase = this.phrase(count);
    this.#position += count;
    return phrase;
  }

  takeSign(sign: '(' | ')' | ','): boolean {
    const found = this.peek().key === sign;
    if (found) this.take();
    return found;
  }

  /** How many words stand in a row from `ahead` on, up to `most`. */
  wordsAt(ahead: number, most: number): number {
    let count = 0;
    while (count < most && this.peek(ahead + count).kind === 'word') count++;
    return count;
  }

  #read(start: number): Token {
    const first = this.#text[start]!;
    if (first in CLOSING_QUOTES) return this.#quoted(start);
    SIGN.lastIndex = WORD.lastIndex = start;
    // The ideographic comma parts a list even between digits.
    const sign = first === '、' ? first : SIGN.exec(this.#text)?.[0];
    if (!sign) return this.#word(start, start + WORD.exec(this.#text)![0].split('、')[0]!.length);
    const key = sign.replace('[', '(').replace(']', ')').replace('、', ',');
    return { kind: 'sign', text: sign, key, start, end: start + sign.length };
  }

  /** As in other search boxes, "make:Kia" compares and "-diesel" negates. What follows these tokens is read anew. */
  #partsOf({ kind, text, start }: Token, previous: Token | undefined): Token[] | undefined {
    if (kind !== 'word' || edgeOf(previous) === 'comparison') return undefined;
    const sign = (key: string, at: number): Token => ({
      kind: 'sign',
      text: this.#text[at]!,
      key,
      start: at,
      end: at + 1,
    });
    if (/^-[\p{L}"]/u.test(this.#text.slice(start, start + 2))) return [sign('!', start)];
    const colon = start + text.indexOf(':');
    if (colon <= start || !this.#writer.own.attribute(this.#text.slice(start, colon))) return undefined;
    const name = this.#word(start, colon);
    return /^ *[<>=≠≤≥]/.test(this.#text.slice(colon + 1)) ? [{ ...name, end: colon + 1 }] : [name, sign('=', colon)];
  }

  #word(start: number, end: number): Token {
    const text = this.#text.slice(start, end);
    return { kind: 'word', text, key: foldText(text), start, end };
  }

  /** Its content stays as it was written. */
  #quoted(start: number): Token {
    const written = this.#written;
    const opening = written[start]!;
    const closing = CLOSING_QUOTES[opening] ?? opening;
    let content = '';
    for (let at = start + 1; at < written.length; at++) {
      if (closing.includes(written[at]!)) return { kind: 'quoted', text: content, key: '', start, end: at + 1 };
      if (written[at] === '\\' && `${closing}\\`.includes(written[at + 1] ?? ' ')) at++;
      content += written[at];
    }
    throw this.#writer.fault('notClosed', { text: opening, start, end: start + 1 });
  }

  /** Cuts each row of words where its script writes no space. */
  #cut(tokens: Token[]): Token[] {
    const cuts = new Set<number>();
    for (let first = 0; first < tokens.length; first++) {
      if (tokens[first]!.kind !== 'word') continue;
      let last = first;
      while (tokens[last + 1]?.kind === 'word') last++;
      const { start } = tokens[first]!;
      const edges = { before: edgeOf(tokens[first - 1]), after: edgeOf(tokens[last + 1]) };
      for (const cut of wordCuts(this.#text.slice(start, tokens[last]!.end), edges, this.#writer))
        cuts.add(start + cut);
      first = last;
    }
    return tokens.flatMap((token) => {
      if (token.kind !== 'word') return token;
      const starts = [token.start];
      for (let at = token.start + 1; at < token.end; at++) if (cuts.has(at)) starts.push(at);
      return starts.map((start, index) => this.#word(start, starts[index + 1] ?? token.end));
    });
  }
}
