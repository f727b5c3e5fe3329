/** What the addresses that one template makes have in common. */
export interface Shape {
  /** The first word of the path, where the ids stand, and the names of the parameters. */
  family: string;
  /** What narrows the family down: a subdomain's name, the path's second word, the first parameter's word. */
  kind: string;
}

const MAX_STEPS = 6;
const MAX_PARAMETERS = 4;
const LANGUAGE = /^[a-z]{2}([-_][a-z]{2})?$/i;

/** A word or two, as sections are named. Titles are longer, or hold an id. */
const isName = (step: string): boolean =>
  !/\d/.test(step.replace(/%[\da-f]{2}/gi, '')) && step.length <= 60 && step.split(/[-_+]/).length <= 2;

function generalize(step: string): string {
  const plain = step.replace(/%[\da-f]{2}/gi, 'x').replace(/\.[a-z]{3,5}$/i, '');
  if (/^\d+$/.test(plain)) return '#';
  return /\d{3}/.test(plain) ? '*#' : '*';
}

export function shapeOf(url: URL, site: string): Shape {
  const steps = (url.pathname + url.hash.replace(/^#!?/, '/').split('?')[0]).split('/').filter(Boolean);
  const kind = [url.host === site || url.host === `www.${site}` ? '' : url.host];
  if (steps.length > 1 && LANGUAGE.test(steps[0]!)) kind.push(steps.shift()!);
  const path = steps.slice(0, MAX_STEPS).map((step, depth) => (depth === 0 && isName(step) ? step : generalize(step)));
  if (steps.length > 2 && isName(steps[1]!)) kind.push(steps[1]!);
  if (!url.search) return { family: `/${path.join('/')}`, kind: kind.join('/') };
  const parameters = url.search.slice(1).split('&');
  const [, word = ''] = parameters[0]!.split('=');
  // Where one script serves the whole site, its first parameter does the work of a path.
  if (steps.length <= 1 && /^$|\.\w+$/.test(steps[0] ?? '') && isName(word)) kind.push(word);
  const names = new Set(parameters.map((parameter) => parameter.split('=')[0]!.replace(/\d+/g, '').slice(0, 20)));
  return { family: `/${path.join('/')}?${[...names].sort().slice(0, MAX_PARAMETERS).join('&')}`, kind: kind.join('/') };
}

/** A card's link is told apart by its list too: articles may share the listings' shape, but not their list. */
export function shapeOfCard(url: URL, list: URL, site: string): Shape {
  const { family, kind } = shapeOf(url, site);
  return { family, kind: `${kind} on ${listName(shapeOf(list, site))}` };
}

/** The same for a list's pages, whatever their parameters. */
export const listName = ({ family, kind }: Shape): string => family.split('?')[0] + kind;

export const listOfCard = ({ kind }: Shape): string | undefined => kind.split(' on ')[1];
