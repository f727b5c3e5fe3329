import { foldText } from './comparable.ts';
import type { Operator, OperatorWords } from './operators.ts';
import { type Phrase, QueryError } from './query-error.ts';

export interface Token extends Phrase {
  kind: 'word' | 'quoted' | 'sign' | 'end';
  /** Folded, for comparing with operators. */
  key: string;
}

const SIGN = /&&|\|\||[<>=!]=|<>|[()[\],、<>=!≠≤≥≦≧∧∨⊕¬∈]/y;
/** A comma between digits, and a quote mark after one (inches), belong to the word. */
const WORD = /(?:(?<=\d),(?=\d)|(?<=\d)["”]|(?!&&|\|\|)[^\s()[\],、<>=!≠≤≥≦≧∧∨⊕¬∈"])+/y;
const CLOSING_QUOTES: Record<string, string> = {
  '"': '"',
  "'": "'",
  '“': '”',
  '‘': '’',
  '„': '“',
  '«': '»',
  '「': '」',
};

/** One character for one, so that places in the text hold. */
const narrowed = (text: string): string =>
  text.replace(/[\uff01-\uff5e]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - 0xfee0));

/** Signs are not folded, which would take the stroke of ≠ for an accent. */
const keysOf = (spelling: string): string[] => (/\p{L}/u.test(spelling) ? foldText(spelling).split(' ') : [spelling]);

function readQuoted(text: string, start: number): Token {
  const closing = CLOSING_QUOTES[text[start]!];
  let content = '';
  for (let at = start + 1; at < text.length; at++) {
    if (text[at] === closing) return { kind: 'quoted', text: content, key: '', start, end: at + 1 };
    if (text[at] === '\\' && (text[at + 1] === closing || text[at + 1] === '\\')) at++;
    content += text[at];
  }
  throw new QueryError('This quote is never closed.', { start, end: start + 1 });
}

function readToken(text: string, start: number): Token {
  if (text[start]! in CLOSING_QUOTES) return readQuoted(text, start);
  SIGN.lastIndex = WORD.lastIndex = start;
  const sign = SIGN.exec(text)?.[0];
  const found = sign ?? WORD.exec(text)![0];
  const key = sign?.replace('[', '(').replace(']', ')').replace('、', ',') ?? foldText(found);
  return { kind: sign ? 'sign' : 'word', text: found, key, start, end: start + found.length };
}

/** A query's words and signs, and a position among them. */
export class Tokens {
  readonly #text: string;
  readonly #tokens: Token[] = [];
  /** Longest first, so that "is not" is tried before "is". */
  readonly #spellings: { operator: Operator; keys: string[] }[];
  #position = 0;

  constructor(query: string, operatorWords: OperatorWords[]) {
    this.#text = narrowed(query);
    for (let at = 0; at < query.length; ) {
      if (/\s/.test(query[at]!)) at++;
      else {
        const token = readToken(this.#text, at);
        this.#tokens.push(token);
        at = token.end;
      }
    }
    this.#tokens.push({ kind: 'end', text: '', key: '', start: query.length, end: query.length });
    this.#spellings = operatorWords
      .flatMap((words) => Object.entries(words) as [Operator, string[]][])
      .flatMap(([operator, spellings]) => spellings.map((words) => ({ operator, keys: keysOf(words) })))
      .sort((a, b) => b.keys.length - a.keys.length);
  }

  peek(ahead = 0): Token {
    return this.#tokens[this.#position + ahead] ?? this.#tokens.at(-1)!;
  }

  /** The next `count` tokens as they were written. */
  phrase(count: number): Phrase {
    const [{ start }, { end }] = [this.peek(), this.peek(count - 1)];
    return { text: count === 1 ? this.peek().text : this.#text.slice(start, end), start, end };
  }

  take(count = 1): Phrase {
    const phrase = this.phrase(count);
    this.#position += count;
    return phrase;
  }

  /** The operator that starts `ahead` tokens on, and how many tokens it has. */
  operatorAt(ahead = 0): { operator: Operator; length: number } | undefined {
    const match = this.#spellings.find(({ keys }) => keys.every((key, index) => this.peek(ahead + index).key === key));
    return match && { operator: match.operator, length: match.keys.length };
  }

  takeOperator(operator: Operator): boolean {
    const found = this.operatorAt();
    if (found?.operator === operator) this.take(found.length);
    return found?.operator === operator;
  }

  takeSign(sign: '(' | ')' | ','): boolean {
    const found = this.peek().key === sign;
    if (found) this.take();
    return found;
  }
}
