import { writeBody, writeDocument } from './pages/frame.ts';
import {
  APP_SCRIPT,
  CAPTCHA_PAGE,
  calendarPage,
  legalPage,
  missingPage,
  partnersPage,
  placeholderPhoto,
} from './pages/furniture.ts';
import { STYLE_SHEET } from './pages/layouts.ts';
import { browsePage, detailPage, enquiryPage, homePage, listPage } from './pages/listings.ts';
import { articlePage, forumPage, memberPage, newsPage, tagPage, threadPage } from './pages/stories.ts';
import { type Content, View } from './pages/view.ts';
import { robotsFile, sitemapFile } from './robots.ts';
import type { Site } from './site.ts';
import type { Reply, RouteKind } from './types.ts';

const PAGES: Record<RouteKind, (view: View) => Content | undefined> = {
  home: homePage,
  browse: browsePage,
  list: listPage,
  detail: detailPage,
  print: detailPage,
  enquiry: enquiryPage,
  news: newsPage,
  article: articlePage,
  tag: tagPage,
  forum: forumPage,
  thread: threadPage,
  member: memberPage,
  calendar: calendarPage,
  partners: partnersPage,
  legal: legalPage,
};

function fileAt(site: Site, path: string): Reply | undefined {
  if (path === '/style.css') return { kind: 'asset', type: 'text/css', body: STYLE_SHEET };
  if (path === '/app.js') return { kind: 'asset', type: 'text/javascript', body: APP_SCRIPT };
  const photo = /^\/photos\/(\d+)\.svg$/.exec(path);
  return photo
    ? { kind: 'asset', type: 'image/svg+xml', body: placeholderPhoto(Number(photo[1])) }
    : sitemapFile(site, path);
}

/** What a site answers at an address. `session` is the id to write into its links. */
export function answer(site: Site, url: URL, session?: string): Reply {
  const { spec, wording } = site;
  if (site.down) return { kind: 'outage', status: 503, body: '<h1>503 Service Unavailable</h1>' };
  if (url.pathname === '/robots.txt') return robotsFile(site);
  if (spec.blocked) return { kind: 'blocked', status: 403, body: CAPTCHA_PAGE };
  const file = fileAt(site, url.pathname);
  if (file) return file;

  const isData = spec.scripted && url.pathname.startsWith('/api/');
  const route = site.addresses.parse(isData ? new URL(url.href.replace('/api/', '/')) : url);
  const view = new View(site, route ?? { kind: 'legal' }, session);
  const found = route && PAGES[route.kind](view);
  const content = found ?? missingPage(view);
  const kind = found ? view.route.kind : 'missing';
  const status = found || spec.soft404 ? 200 : 404;
  if (spec.scripted && !isData) {
    const shell = `<noscript>${wording.ui.script}</noscript><div id="app"></div><script src="/app.js"></script>`;
    return { kind, status, body: writeDocument(view, { title: site.words.tagline, html: '' }, shell) };
  }
  const html = writeBody(view, content);
  const page = { kind, status, listings: content.listings } as const;
  return isData
    ? { ...page, type: 'application/json', body: JSON.stringify({ html }) }
    : { ...page, body: writeDocument(view, content, html) };
}
