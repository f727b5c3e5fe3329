import type { RE2JS } from 're2js';
import { LinearPattern } from './linear-pattern.ts';

export interface PatternMatch {
  start: number;
  end: number;
  /** The first group, or the whole match where no first group took part. */
  groupStart: number;
  groupEnd: number;
}

export interface Pattern {
  /** All matches that are not empty, from left to right. Offsets are UTF-16 code units. */
  matches(text: string): PatternMatch[];
  /** Replaces every match. `$1` in the replacement is the first group. */
  replace(text: string, replacement: string): string;
}

export interface PatternOptions {
  ignoreCase: boolean;
  /** The pattern is known not to backtrack badly, so the ten times faster native engine may run it. */
  trusted: boolean;
}

let linearEngine: typeof RE2JS | undefined;

/** Must finish before an untrusted pattern is compiled. `loadOntology` sees to it when it loads a user's domain. */
export async function loadLinearEngine(): Promise<void> {
  linearEngine ??= (await import('re2js')).RE2JS;
}

/** Compiles a pattern in RE2's syntax, and throws where it is malformed. */
export function compilePattern(source: string, { ignoreCase, trusted }: PatternOptions): Pattern {
  return trusted ? nativePattern(source, ignoreCase) : linearPattern(source, ignoreCase);
}

/** Rewrites the escapes that RE2 and JavaScript spell differently. */
function toNativeSyntax(source: string): string {
  return source.replace(/\\(?:[pP]\{[A-Z][a-z]{2,}\}|[pP][A-Z]|x\{|.)/gs, (sequence) => {
    const letter = sequence.charAt(1);
    if (sequence === '\\x{') return '\\u{';
    if (sequence.endsWith('}') && sequence.length > 2) return `\\${letter}{Script=${sequence.slice(3)}`;
    if (sequence.length === 3) return `\\${letter}{${sequence.charAt(2)}}`;
    return /[ -/:-@[-`{-~]/.test(letter) ? `\\x${letter.charCodeAt(0).toString(16)}` : sequence;
  });
}

function nativePattern(source: string, ignoreCase: boolean): Pattern {
  const body = source.replace(/^\(\?i\)/, '');
  const native = toNativeSyntax(body);
  // Each of these flags slows matching severalfold, so a pattern gets only those that it needs.
  const unicode = !ignoreCase || /\\[pP]|\\u\{|[\ud800-\udfff]/.test(native) ? 'u' : '';
  const indices = /\((?!\?[^<])/.test(native) ? 'd' : '';
  const expression = new RegExp(native, `g${indices}${ignoreCase || body !== source ? 'i' : ''}${unicode}`);
  return {
    matches(text: string): PatternMatch[] {
      const found: PatternMatch[] = [];
      expression.lastIndex = 0;
      for (let match = expression.exec(text); match; match = expression.exec(text)) {
        const start = match.index;
        const end = expression.lastIndex;
        if (end === start) {
          expression.lastIndex += (text.codePointAt(end) ?? 0) > 0xffff ? 2 : 1;
          continue;
        }
        const [groupStart, groupEnd] = match.indices?.[1] ?? [start, end];
        found.push({ start, end, groupStart, groupEnd });
      }
      return found;
    },
    replace: (text, replacement) => text.replace(expression, replacement),
  };
}

function linearPattern(source: string, ignoreCase: boolean): Pattern {
  if (!linearEngine) throw new Error('Await loadLinearEngine() before compiling an untrusted pattern');
  return new LinearPattern(linearEngine.compile(source, ignoreCase ? linearEngine.CASE_INSENSITIVE : 0));
}
