import { hostname } from 'node:os';
import QuickLRU from 'quick-lru';

export type Log = Record<'info' | 'warn' | 'error', (message: string, fields?: object) => void>;

const HIDDEN = '***';
const SECRET_NAME = '[\\w-]{0,30}(?:token|secret|password|passwd|pwd|key|auth|signature|sig|sess(?:ion)?id)';
const SECRETS: [RegExp, string][] = [
  [/(:\/\/[^\s/:@]*:)[^\s/]*@/g, `$1${HIDDEN}@`],
  [new RegExp(`([?&;]${SECRET_NAME}=)[^\\s&#"']+`, 'gi'), `$1${HIDDEN}`],
  [/\b(Bearer|Basic) [\w.~+/=-]{6,}/g, `$1 ${HIDDEN}`],
];
const SECRET_VARIABLES = /^(POLYGLEAN_\w*(TOKEN|KEY|PASSWORD)|BRAVE_API_KEY|PGPASSWORD)$/;
const SHORTEST_SECRET = 6;
/** An outage meets every job, and would fill the log with one message. */
const REPEAT_AFTER_MS = 10_000;

/** Hides passwords and tokens: in addresses, in headers, and those that the environment holds. */
export function redact(text: string): string {
  let shown = SECRETS.reduce((rest, [pattern, mask]) => rest.replace(pattern, mask), text);
  for (const name of Object.keys(process.env).filter((name) => SECRET_VARIABLES.test(name))) {
    const secret = process.env[name]!.trim();
    if (secret.length >= SHORTEST_SECRET) shown = shown.replaceAll(secret, HIDDEN);
  }
  return shown;
}

/** One JSON object a line, on standard error unless `write` is given. */
export function jsonLog(write: (line: string) => void = (line) => process.stderr.write(line)): Log {
  const worker = `${hostname()}:${process.pid}`;
  const warned = new QuickLRU<string, true>({ maxSize: 100, maxAge: REPEAT_AFTER_MS });
  const at =
    (level: keyof Log): Log[keyof Log] =>
    (message, fields) => {
      const entry = JSON.stringify({ level, worker, message, ...fields }, (_, value) =>
        typeof value === 'string' ? redact(value) : value,
      );
      if (warned.has(entry)) return;
      if (level === 'warn') warned.set(entry, true);
      write(`{"time":"${new Date().toISOString()}",${entry.slice(1)}\n`);
    };
  return { info: at('info'), warn: at('warn'), error: at('error') };
}
