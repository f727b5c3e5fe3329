import { readablePath } from './links/address.ts';

function fits(parts: string[], text: string): boolean {
  if (!text.startsWith(parts[0]!)) return false;
  let at = parts[0]!.length;
  for (let index = 1; index < parts.length - 1; index++) {
    const part = parts[index]!;
    at = text.indexOf(part, at);
    if (at < 0) return false;
    at += part.length;
  }
  return text.length - parts.at(-1)!.length >= at && text.endsWith(parts.at(-1)!);
}

/**
 * `*` and `**` stand for anything, slashes included; `?` and brackets stand for themselves, as addresses are full of
 * them. A pattern may describe the whole address, or begin at its host or path. One with no `*` may stand anywhere.
 */
export function compileGlob(glob: string): (url: URL) => boolean {
  const parts = (glob.includes('*') ? glob : `*${glob}*`).toLowerCase().split(/\*+/);
  const matches = (url: URL, path: string): boolean =>
    fits(parts, url.origin + path) || (parts[0] !== '' && (fits(parts, url.host + path) || fits(parts, path)));
  return (url) => {
    const path = (url.pathname + url.search + url.hash).toLowerCase();
    return matches(url, path) || (path.includes('%') && matches(url, readablePath(url).toLowerCase()));
  };
}
