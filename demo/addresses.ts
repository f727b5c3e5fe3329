import type { Route, RouteKind, SiteSpec } from './types.ts';

const NUMERIC = new Set(['id', 'page', 'offset']);
const PLACEHOLDER = /\{(\w+)\}/g;

interface Template {
  kind: RouteKind;
  path: string;
  pattern: RegExp;
  query: [string, string][];
}

/**
 * Turns routes into addresses and back, by templates such as `/cars[/{group}]?page={page}`. A part in brackets and a
 * query parameter are left out when they have no value. `{offset}` counts listings where `{page}` counts pages.
 */
export class Addresses {
  readonly #templates: Template[];
  readonly #pageSize: number;

  constructor({ paths, pageSize }: SiteSpec) {
    this.#pageSize = pageSize;
    this.#templates = Object.entries({ ...paths, home: '/' }).map(([kind, template]) => {
      const [path, query] = template.split('?');
      const source = path
        .replaceAll('.', '\\.')
        .replace(/\[(.*?)\]/g, '(?:$1)??')
        .replace(PLACEHOLDER, (_, name) => `(?<${name}>${NUMERIC.has(name) ? '\\d{1,9}' : '[\\w-]+?'})`);
      return {
        kind: kind as RouteKind,
        path,
        pattern: new RegExp(`^${source}$`),
        query: [...new URLSearchParams(query)],
      };
    });
  }

  format(route: Route): string {
    const template = this.#templates.find(({ kind }) => kind === route.kind)!;
    const page = route.page === 1 ? undefined : route.page;
    const values: Record<string, unknown> = { ...route, page, offset: page && (page - 1) * this.#pageSize };
    const fill = (text: string): string =>
      [...text.matchAll(PLACEHOLDER)].some(([, name]) => values[name] === undefined)
        ? ''
        : text.replace(PLACEHOLDER, (_, name) => String(values[name]));
    const path = fill(template.path.replace(/\[(.*?)\]/g, (_, part) => fill(part)));
    const query = template.query.filter(([, value]) => fill(value)).map(([name, value]) => `${name}=${fill(value)}`);
    return query.length > 0 ? `${path}?${query.join('&')}` : path;
  }

  parse(url: URL): Route | undefined {
    for (const { kind, pattern, query } of this.#templates) {
      const match = pattern.exec(url.pathname);
      const given = (name: string): string | undefined => url.searchParams.get(name) || undefined;
      if (!match || query.some(([name, value]) => !value.startsWith('{') && given(name) !== value)) continue;
      const values: Record<string, string | undefined> = { ...match.groups };
      for (const [name, value] of query) if (value.startsWith('{')) values[value.slice(1, -1)] = given(name);
      const { id, page, offset, ...words } = values;
      const number = offset ? Math.floor(Number(offset) / this.#pageSize) + 1 : Number(page ?? 1);
      if (!Number.isInteger(number) || number < 1) return undefined;
      return { ...words, kind, page: number, id: id === undefined ? undefined : Number(id) };
    }
    return undefined;
  }
}

/** Text in other scripts leaves nothing behind, and gets the `fallback`. */
export function slugOf(text: string, fallback = 'item'): string {
  const words = text
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .match(/[a-z\d]+/g);
  return words?.some((word) => /[a-z]/.test(word)) ? words.slice(0, 8).join('-') : fallback;
}
