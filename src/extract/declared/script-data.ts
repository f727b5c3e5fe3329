import { jsonrepair } from 'jsonrepair';

/** Reads the data that scripts carry, without running them. */

const MIN_STATE_LENGTH = 400;
/** Repair is far slower than parsing, and what needs it is nearly always written by hand, and so is short. */
const MAX_REPAIR_LENGTH = 20_000;
const MAX_LITERALS = 12;
const ASSIGNED = /(?:=(?<=[\w\])]\s*=)\s*(?=\{\s*["'\w]|\[\s*\{)|JSON\.parse\(\s*(?=["']))/g;
/** Data without such a key holds no item. */
const NAME_KEY = /(?:[tT]itle|[nN]ame|subject|headline)\\?["']?\s?:/;
const ANGULAR_ESCAPES: Record<string, string> = { q: '"', s: "'", a: '&', l: '<', g: '>' };
const ROW_START = /\w*:(?:T([\da-f]+),)?/y;
const STRING_OR_BRACKET = /["'{}[\]]/g;
const STREAMED_CHUNK = 'self.__next_f.push(';

export function parseJson(text: string): unknown {
  return parseStrictly(text) ?? parseDamaged(text);
}

function parseStrictly(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function parseDamaged(text: string): unknown {
  const bare = text
    .trim()
    .replace(/^(\/\/|\/\*)?\s*(<!--|<!\[CDATA\[)(\s*\*\/)?/, '')
    .replace(/(\/[/*] ?)?(-->|\]\]>|;)[\s*/]{0,9}$/, '');
  try {
    return JSON.parse(bare.length <= MAX_REPAIR_LENGTH ? jsonrepair(bare) : withoutCommonFaults(bare));
  } catch {
    return undefined;
  }
}

/** Mends `undefined`, raw line breaks in strings, and commas before a closing bracket. */
function withoutCommonFaults(json: string): string {
  return json.replace(/:undefined|[\t\n\r]|,(?=\s*[}\]])/g, (fault) => (fault === ':undefined' ? ':null' : ' '));
}

/** The values that a script is or assigns, if they may hold items. */
export function dataIn(script: string): unknown[] {
  if (script.startsWith('{&q;')) return [parseJson(script.replace(/&([qsalg]);/g, (_, key) => ANGULAR_ESCAPES[key]))];
  if (!NAME_KEY.test(script)) return [];
  return /^(<!--)?(\{\s*"|\[)/.test(script) ? [unflatten(parseJson(script))] : assignedLiterals(script);
}

/** The literals that a script assigns, as in `window.state = {…}` or `JSON.parse("…")`. */
function assignedLiterals(script: string): unknown[] {
  const values: unknown[] = [];
  ASSIGNED.lastIndex = 0;
  for (let tries = 0; tries < MAX_LITERALS && ASSIGNED.test(script); tries++) {
    const start = ASSIGNED.lastIndex;
    const isString = script[start] === '"' || script[start] === "'";
    // Most state is one assignment that fills its script, and then no search for its end is needed.
    const whole = tries === 0 && start < 200 && !isString ? parseRest(script, start) : undefined;
    if (whole) return [whole];
    const end = isString ? endOfString(script, start) : endOfLiteral(script, start);
    if (end < 0) break;
    ASSIGNED.lastIndex = end;
    if (end - start < MIN_STATE_LENGTH || !NAME_KEY.test(script.slice(start, end))) continue;
    const literal = script[start] === "'" ? doubleQuoted(script.slice(start, end)) : script.slice(start, end);
    const value = /\bfunction\b|=>/.test(literal.slice(0, MAX_REPAIR_LENGTH))
      ? parseStrictly(literal)
      : parseJson(literal);
    values.push(typeof value === 'string' ? parseJson(value) : value);
  }
  return values;
}

/** A parse that fails at a second statement would be wasted, so it is not tried where one seems to follow. */
function parseRest(script: string, start: number): unknown {
  const end = script.endsWith(';') ? script.length - 1 : script.length;
  const literal = script.slice(start, end);
  return /\}(?:;|\s*window\.)/.test(literal) ? undefined : parseStrictly(literal);
}

function doubleQuoted(literal: string): string {
  return `"${literal.slice(1, -1).replace(/\\.|"/gs, (sign) => (sign === '"' ? '\\"' : sign === "\\'" ? "'" : sign))}"`;
}

function endOfString(script: string, start: number): number {
  for (let at = script.indexOf(script[start], start + 1); at >= 0; at = script.indexOf(script[start], at + 1)) {
    let backslashes = 0;
    while (script[at - 1 - backslashes] === '\\') backslashes++;
    if (backslashes % 2 === 0) return at + 1;
  }
  return -1;
}

function endOfLiteral(script: string, start: number): number {
  let depth = 0;
  STRING_OR_BRACKET.lastIndex = start;
  while (STRING_OR_BRACKET.test(script)) {
    const at = STRING_OR_BRACKET.lastIndex - 1;
    const character = script[at];
    if (character === '{' || character === '[') depth++;
    else if (character === '}' || character === ']') {
      if (--depth === 0) return at + 1;
    } else {
      const end = endOfString(script, at);
      if (end < 0) break;
      STRING_OR_BRACKET.lastIndex = end;
    }
  }
  return -1;
}

/** React's server components arrive as string chunks over many scripts. */
export function streamedChunk(script: string): string | undefined {
  if (!script.startsWith(STREAMED_CHUNK)) return undefined;
  const chunk = parseJson(script.slice(STREAMED_CHUNK.length, script.lastIndexOf(')')));
  return Array.isArray(chunk) && typeof chunk[1] === 'string' ? chunk[1] : '';
}

/** Joined, the chunks are rows of `id:JSON`. A row of text gives its length in bytes, and has no line break after it. */
export function streamedRows(stream: string): unknown[] {
  const rows: unknown[] = [];
  for (let at = 0; at < stream.length; ) {
    ROW_START.lastIndex = at;
    const [head = '', textBytes] = ROW_START.exec(stream) ?? [];
    const start = at + head.length;
    if (textBytes) {
      const length = Number.parseInt(textBytes, 16);
      at = start + Buffer.from(stream.slice(start, start + length)).toString('utf8', 0, length).length;
      continue;
    }
    const end = stream.indexOf('\n', start) + 1 || stream.length;
    if (head && end - at > MIN_STATE_LENGTH && '[{'.includes(stream[start]))
      rows.push(parseJson(stream.slice(start, end)));
    at = end;
  }
  return rows;
}

/** Nuxt flattens its state into one array, in which members are indexes into that array. */
function unflatten(table: unknown): unknown {
  const isFlattened =
    Array.isArray(table) &&
    Array.isArray(table[0]) &&
    typeof table[0][0] === 'string' &&
    table[0][0].endsWith('Reactive');
  if (!isFlattened) return table;
  const at = (index: unknown): unknown => (typeof index === 'number' ? table[index] : undefined);
  const target = (index: unknown): unknown => {
    const value = at(index);
    return Array.isArray(value) && typeof value[0] === 'string' ? at(value[1]) : value;
  };
  for (const value of table) {
    if (
      typeof value !== 'object' ||
      value === null ||
      (Array.isArray(value) && typeof value[0] === 'string' && /^[A-Z]/.test(value[0]))
    )
      continue;
    for (const key of Object.keys(value)) value[key] = target(value[key]);
  }
  return table;
}
