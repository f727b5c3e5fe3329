/** Reads DatAQs's textual notation: object sets, participation constraints and data frames. */
import { DomainError } from '../../ontology/domain-error.ts';
import { MAX_REWRITE_LENGTH } from '../../ontology/schema.ts';
import type { Cardinality } from '../../ontology/types.ts';

export interface Quoted {
  text: string;
  line: number;
}

export interface Constant {
  extract: Quoted;
  context?: Quoted;
  substitute: [pattern: Quoted, replacement: string][];
}

export interface DataFrame {
  line: number;
  ignoreCase: boolean;
  constants: Constant[];
  keywords: Quoted[];
}

export interface Participant {
  name: string;
  constraint: Cardinality;
  line: number;
}

export interface Notation {
  /** The object set that a record is. */
  primary: string;
  relationships: [Participant, Participant][];
  /** By the name of the object set, as written. */
  frames: [name: string, frame: DataFrame][];
}

interface Token extends Quoted {
  kind: 'word' | 'number' | 'pattern' | 'sign' | 'end';
}

/** In order: what is skipped, a line's number as the paper prints it, then the kinds of `Token`. */
const TOKEN =
  /([^\S\n]+|\n|(?:--|\/\/|#).*|(?<=^[^\S\n]{0,8})\d+\.(?=\s))|(\p{L}(?:[\p{L}\p{M}\p{N}_]|-(?![>-]))*)|(\d+(?:[.,]\d+)?)|["“„]((?:[^"“”\\\n]|\\.){0,5000})["”“]|(->|→|\.{2,}|…|[[\]{}:;,*])/muy;
const KINDS = ['word', 'number', 'pattern', 'sign'] as const;

function tokenize(text: string, file: string): Token[] {
  const tokens: Token[] = [];
  let line = 1;
  for (let at = 0; at < text.length; at = TOKEN.lastIndex) {
    TOKEN.lastIndex = at;
    const [whole, skipped, ...groups] = TOKEN.exec(text) ?? [];
    if (whole === undefined) {
      const cause = /["“„]/.test(text[at])
        ? 'the pattern has no closing quote'
        : `unexpected ${JSON.stringify(text[at])}`;
      throw new DomainError({ file, line, cause });
    }
    if (whole === '\n') line++;
    // An ellipsis stands for lines left out, as in the paper's figure.
    if (skipped !== undefined || /^(\.{3,}|…)$/.test(whole)) continue;
    const index = groups.findIndex((group) => group !== undefined);
    tokens.push({ kind: KINDS[index], text: groups[index].replace('→', '->'), line });
  }
  return [...tokens, { kind: 'end', text: '', line: tokens.at(-1)?.line ?? 1 }];
}

class Parser {
  readonly #tokens: Token[];
  readonly #file: string;
  #at = 0;

  constructor(text: string, file: string) {
    this.#tokens = tokenize(text, file);
    this.#file = file;
  }

  parse(): Notation {
    const notation: Notation = { primary: '', relationships: [], frames: [] };
    while (this.#next.kind !== 'end') {
      // The paper's figure closes with a brace that nothing opens.
      if (this.#tokens[this.#at + 1].kind === 'end' && this.#accept('}')) break;
      const { text: name, line } = this.#name();
      if (this.#accept('matches')) {
        notation.frames.push([name, this.#frame(line)]);
        continue;
      }
      this.#expect('[', '"[" or "matches"');
      if (this.#accept('->')) {
        for (const text of ['object', ']', ';']) this.#expect(text);
        if (notation.primary) this.#fail(`${notation.primary} is the primary object set already`, line);
        notation.primary = name;
      } else notation.relationships.push(this.#relationship({ name, line, constraint: this.#constraint() }));
    }
    return notation.primary ? notation : this.#fail('a line such as "Car [-> object];" must say what a record is', 1);
  }

  /** `has Year [1:*];` or `is for Car [0:1];` */
  #relationship(first: Participant): [Participant, Participant] {
    this.#take('word', 'the name of the relationship, such as "has"');
    const words = [this.#take('word', 'the name of an object set')];
    while (this.#next.kind === 'word') words.push(this.#take('word', ''));
    this.#expect('[');
    // The verb is in small letters, and a name starts with a capital.
    const start = words.findIndex(({ text }) => /^\p{Lu}/u.test(text));
    const name = words
      .slice(start)
      .map(({ text }) => text)
      .join(' ');
    const second = { name, line: words[0].line, constraint: this.#constraint() };
    this.#expect(';');
    return [first, second];
  }

  #name(): Quoted {
    const { text, line } = this.#take('word', 'the name of an object set');
    const words = [text];
    while (this.#next.kind === 'word' && this.#next.line === line && !this.#is('matches'))
      words.push(this.#take('word', '').text);
    return { text: words.join(' '), line };
  }

  /** `min:max]` or `min:average:max]` */
  #constraint(): Cardinality {
    const { line } = this.#next;
    const parts: number[] = [];
    do
      parts.push(this.#accept('*') ? Infinity : Number(this.#take('number', 'a number or "*"').text.replace(',', '.')));
    while (this.#accept(':') || this.#accept('..'));
    this.#expect(']', '":" or "]"');
    const max = parts[parts.length - 1];
    const isOrdered = parts.every((part, index) => index === 0 || (parts[index - 1] <= part && parts[index - 1] < 1e6));
    if (parts.length > 3 || !isOrdered || parts[0] === Infinity)
      this.#fail('a participation constraint is [min:max] or [min:average:max], from low to high', line);
    return { min: parts[0], ...(parts.length === 3 && { average: parts[1] }), max: max === Infinity ? null : max };
  }

  #frame(line: number): DataFrame {
    const frame: DataFrame = { line, ignoreCase: true, constants: [], keywords: [] };
    if (this.#accept('[')) {
      this.#take('number', 'the length of a value');
      this.#expect(']');
    }
    while (!this.#accept('end')) {
      if (this.#accept('case')) {
        frame.ignoreCase = !this.#accept('sensitive');
        if (frame.ignoreCase) this.#expect('insensitive', '"sensitive" or "insensitive"');
      } else if (this.#accept('constant')) {
        do frame.constants.push(this.#constant());
        while ((this.#accept(',') || this.#is('{')) && this.#is('{'));
      } else {
        this.#expect('keyword', '"constant", "keyword" or "end"');
        do frame.keywords.push(this.#pattern());
        while (this.#accept(','));
      }
      this.#accept(';');
    }
    this.#expect(';');
    return frame;
  }

  #constant(): Constant {
    const { line } = this.#next;
    this.#expect('{');
    const patterns: Partial<Constant> = {};
    const substitute: Constant['substitute'] = [];
    while (!this.#accept('}')) {
      const key = (['extract', 'context'] as const).find((word) => this.#accept(word));
      if (key && patterns[key]) this.#fail(`a constant has one "${key}"`);
      if (key) {
        if (this.#next.kind === 'pattern' && this.#next.text === '') this.#fail(`the pattern of "${key}" is empty`);
        patterns[key] = this.#pattern();
      } else {
        this.#expect('substitute', '"extract", "context", "substitute" or "}"');
        const pattern = this.#pattern();
        this.#expect('->');
        const { text } = this.#pattern();
        if (text.length > MAX_REWRITE_LENGTH)
          this.#fail(`a substitute may have ${MAX_REWRITE_LENGTH} characters at most`, pattern.line);
        substitute.push([pattern, text]);
      }
      if (!this.#is('}')) this.#expect(';');
    }
    return { ...patterns, substitute, extract: patterns.extract ?? this.#fail('the constant has no "extract"', line) };
  }

  #pattern(): Quoted {
    return this.#take('pattern', 'a pattern in double quotes');
  }

  get #next(): Token {
    return this.#tokens[this.#at];
  }

  #is(text: string): boolean {
    return this.#next.kind !== 'pattern' && this.#next.text.toLowerCase() === text;
  }

  #accept(text: string): boolean {
    const isThere = this.#is(text);
    if (isThere) this.#at++;
    return isThere;
  }

  #expect(text: string, wanted = `"${text}"`): void {
    // A missing semicolon is the fault of the line that lacks it.
    if (!this.#accept(text)) this.#unexpected(wanted, text === ';' ? this.#tokens[this.#at - 1].line : undefined);
  }

  #take(kind: Token['kind'], wanted: string): Token {
    return this.#next.kind === kind ? this.#tokens[this.#at++] : this.#unexpected(wanted);
  }

  #unexpected(wanted: string, line?: number): never {
    const { kind, text } = this.#next;
    this.#fail(`expected ${wanted}, not ${kind === 'end' ? 'the end of the file' : `"${text.slice(0, 40)}"`}`, line);
  }

  #fail(cause: string, line = this.#next.line): never {
    throw new DomainError({ file: this.#file, line, cause });
  }
}

/** Throws a `DomainError` with the line and cause of the first fault. */
export const parseNotation = (text: string, file: string): Notation => new Parser(text, file).parse();
