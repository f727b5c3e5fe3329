import { writeAd } from './ad.ts';
import { storyRoute } from './pages/stories.ts';
import { each, escaped } from './pages/view.ts';
import { times } from './random.ts';
import type { Site } from './site.ts';
import type { Reply } from './types.ts';

const ADDRESSES_PER_SITEMAP = 5000;

/** Print views are off limits. Sites from before robots.txt was usual have none. */
export function robotsFile({ spec, url }: Site): Reply {
  if (spec.layout === 'classifieds') return { kind: 'robots', status: 404, body: '<H1>Not Found</H1>' };
  const lines = ['User-agent: *', `Disallow: ${spec.paths.print?.split(/[{[]/)[0] ?? ''}`];
  if (spec.sitemap) lines.push(`Sitemap: ${url}sitemap.xml`);
  return { kind: 'robots', type: 'text/plain', body: `${lines.join('\n')}\n` };
}

function xml(root: string, entry: string, urls: string[]): Reply {
  const entries = each(urls, (url) => `<${entry}><loc>${escaped(url)}</loc></${entry}>\n`);
  const body = `<?xml version="1.0" encoding="UTF-8"?>\n<${root} xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n${entries}</${root}>`;
  return { kind: 'sitemap', type: 'application/xml', body };
}

/** An index of sitemaps that hold the articles, then the listings. */
export function sitemapFile(site: Site, path: string): Reply | undefined {
  const match = /^\/sitemap(?:-([1-9]\d*))?\.xml$/.exec(path);
  if (!match || !site.spec.sitemap) return undefined;
  const offers = site.offers();
  const total = site.stories + offers.length;
  if (!match[1]) {
    return xml(
      'sitemapindex',
      'sitemap',
      times(Math.ceil(total / ADDRESSES_PER_SITEMAP), (part) => `${site.url}sitemap-${part + 1}.xml`),
    );
  }
  const first = (Number(match[1]) - 1) * ADDRESSES_PER_SITEMAP;
  if (first >= total) return undefined;
  const routes = times(Math.min(ADDRESSES_PER_SITEMAP, total - first), (place) => first + place).map((index) =>
    index < site.stories ? storyRoute(site, 'article', index + 1) : writeAd(site, offers[index - site.stories]).route,
  );
  return xml(
    'urlset',
    'url',
    routes.map((route) => site.urlOf(route)),
  );
}
