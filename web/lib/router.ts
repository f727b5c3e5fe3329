import { sharedState } from './shared-state.ts';

const address = sharedState(new URL(location.href));

/** The page's address. */
export const useAddress: () => URL = address.use;

export function navigate(to: string, { replace = false }: { replace?: boolean } = {}): void {
  const url = new URL(to, location.href);
  const isOtherPage = url.pathname !== location.pathname;
  history[replace || url.href === location.href ? 'replaceState' : 'pushState'](null, '', url);
  address.set(url);
  if (isOtherPage && !replace) scrollTo(0, 0);
}

/** Makes every plain `<a>` to a page of the app navigate with no reload. */
export function followLinks(): void {
  addEventListener('popstate', () => address.set(new URL(location.href)));
  addEventListener('click', (event) => {
    const link = (event.target as Element).closest?.('a');
    const isModified = event.button !== 0 || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
    if (!link || isModified || event.defaultPrevented || link.target || link.hasAttribute('download')) return;
    if (link.origin !== location.origin || link.hash || /^\/(api|feeds)\//.test(link.pathname)) return;
    event.preventDefault();
    navigate(link.href);
  });
}

/** The values of a pattern's `:name` parts, if the path fits it. */
export function matchPath(pattern: string, path: string): Record<string, string> | undefined {
  const found = new RegExp(`^${pattern.replace(/:(\w+)/g, '(?<$1>[^/]+)')}/?$`).exec(path);
  if (!found) return undefined;
  try {
    return Object.fromEntries(
      Object.entries(found.groups ?? {}).map(([name, value]) => [name, decodeURIComponent(value)]),
    );
  } catch {
    return undefined;
  }
}

export type Parameter = string | number | boolean | undefined;

/** An address with parameters. Empty ones are left out, and a list repeats its name. */
export function withParams(path: string, params: Record<string, Parameter | Parameter[]>): string {
  const pairs = Object.entries(params).flatMap(([name, values]) =>
    [values].flat().flatMap((value) => (value === undefined || value === '' ? [] : [[name, String(value)]])),
  );
  return pairs.length > 0 ? `${path}?${new URLSearchParams(pairs)}` : path;
}
