/** How a link relates to the list that it stands on. */

const parametersOf = ({ search }: URL): string[] => search.slice(1).split('&').filter(Boolean);
const nameOf = (parameter: string): string => parameter.split('=')[0]!;
const isNumeric = (parameter: string): boolean => /=\d+$/.test(parameter);

/** The path without a last step such as `/2`, `/page/2`, `-p2.html` or `/seite-2/`. */
const withoutPageNumber = (path: string): string =>
  path.replace(/(\.\w{3,5})?\/?$/, '').replace(/[/_,:-]([a-z]{1,8}[/_:=-]?)?\d{1,5}$/i, '');

/** Whether a link differs from a list's address by one number at most, and so keeps its filters. */
export function isPageNumberOf(link: URL, list: URL): boolean {
  if (link.host !== list.host) return false;
  const kept = new Set(parametersOf(link));
  const dropped = parametersOf(list).filter((parameter) => !kept.has(parameter) && !parameter.endsWith('='));
  if (link.pathname === list.pathname) {
    const names = new Set([...kept].map(nameOf));
    return dropped.length === 0 || (dropped.length === 1 && isNumeric(dropped[0]!) && names.has(nameOf(dropped[0]!)));
  }
  const plain = (path: string): string => path.replace(/(\.\w{3,5})?\/?$/, '');
  const stems = [plain(list.pathname), withoutPageNumber(list.pathname)];
  const bare = plain(link.pathname).replace(/[/_,:-]?\d{1,5}$/, '');
  const isNumbered = bare !== plain(link.pathname);
  return (
    dropped.length === 0 && isNumbered && [bare, withoutPageNumber(link.pathname)].some((stem) => stems.includes(stem))
  );
}

/** Where a link is a list's own address with another filter or order: the name of the parameter that it sets. */
export function changedParameter(link: URL, list: URL, sessions: string[]): string | undefined {
  if (!link.search || link.host !== list.host) return undefined;
  const isScript = /^\/(index|default)\.\w+$|^\/$/.test(link.pathname);
  if (link.pathname !== list.pathname && link.pathname.replace(/\/$/, '') !== withoutPageNumber(list.pathname)) {
    return undefined;
  }
  const had = parametersOf(list);
  const has = parametersOf(link);
  // Where one script serves the whole site, a link that changes its first parameter leaves the list.
  if (isScript && had.length > 0 && !has.includes(had[0]!)) return undefined;
  const changed = has.filter((parameter) => !had.includes(parameter)).map(nameOf);
  return changed
    .find((name) => !sessions.includes(name))
    ?.replace(/\d+/g, '')
    .slice(0, 40);
}

const POSITION = /^(p|pg|page.*|start|offset|from|skip|cursor|after|.*token)$/i;

/** The next page of a search, with any filters put back that its link left out. */
export function withFiltersOf(search: URL, next: string): string {
  const url = URL.parse(next, search.href);
  if (!url || url.host !== search.host || url.pathname !== search.pathname) return next;
  const names = new Set(parametersOf(url).map(nameOf));
  const isMissing = (filter: string): boolean =>
    !names.has(nameOf(filter)) && !POSITION.test(nameOf(filter)) && !filter.endsWith('=');
  url.search = [...parametersOf(search).filter(isMissing), ...parametersOf(url)].join('&');
  return url.href;
}
