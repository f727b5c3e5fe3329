import { bullets, escaped } from './pages/view.ts';
import type { Site } from './site.ts';
import type { Reply, SampleDomain, Topic } from './types.ts';

/** Near misses are filed beside the real thing, as an editor would. */
const SHELVES: Record<Topic, SampleDomain> = {
  cars: 'cars',
  motorcycles: 'cars',
  homes: 'homes',
  hotels: 'homes',
  jobs: 'jobs',
  laptops: 'laptops',
};
const TITLES: Record<SampleDomain, string> = {
  cars: 'Cars and motoring',
  homes: 'Property and lodging',
  jobs: 'Jobs',
  laptops: 'Laptops',
};
/** No directory is complete: these are found by search or through links. */
const UNLISTED = new Set(['gazette', 'kuruma', 'manzil']);

function page(title: string, html: string): Reply {
  const body = `<!doctype html><html lang="en"><meta charset="utf-8"><title>${title} | Lanternfish Directory</title>
<nav><a href="/">Lanternfish Directory</a></nav><main><h1>${title}</h1>${html}</main></html>`;
  return { kind: 'browse', body };
}

/** `/` lists the categories, `/cars/` the English sites and the other languages, `/cars/de/` the German sites. */
export function directoryPage(sites: Site[], url: URL): Reply {
  if (url.pathname === '/') {
    return page(
      'All categories',
      bullets(Object.entries(TITLES).map(([shelf, title]) => `<a href="/${shelf}/">${title}</a>`)),
    );
  }
  const [, shelf, language = 'en'] = /^\/(\w+)\/(?:([\w-]+)\/)?$/.exec(url.pathname) ?? [];
  const filed = sites.filter((site) => SHELVES[site.spec.topic] === shelf && !UNLISTED.has(site.id));
  if (filed.length === 0) return { kind: 'missing', status: 404, body: '<h1>No such category</h1>' };
  const entries = filed
    .filter((site) => site.language === language)
    .map(({ url, spec, words }) => `<a href="${url}">${escaped(spec.name)}</a> – ${words.tagline}`);
  const others =
    language === 'en' ? [...new Set(filed.map((site) => site.language))].filter((tag) => tag !== 'en') : [];
  const names = new Intl.DisplayNames('en', { type: 'language' });
  const links = others.map((tag) => `<a href="/${shelf}/${tag}/">${names.of(tag)}</a>`);
  return page(
    TITLES[shelf as SampleDomain],
    bullets(entries) + (links.length > 0 ? `<h2>In other languages</h2>${bullets(links)}` : ''),
  );
}
