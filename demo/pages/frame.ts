import { times } from '../random.ts';
import type { RouteKind } from '../types.ts';
import { MARKUP } from './layouts.ts';
import { storyLink } from './stories.ts';
import { bullets, type Content, escaped, type View } from './view.ts';

const SECTIONS = ['news', 'forum', 'calendar', 'partners'] as const satisfies RouteKind[];

/** The page's body: its content inside the site's header, sidebar and footer. */
export function writeBody(view: View, content: Content): string {
  const { site, route } = view;
  const { ui, legal } = site.wording;
  const random = site.random('sidebar', content.title);
  const home = view.link({ kind: 'home' }, ui.home);
  const sections = SECTIONS.filter((kind) => view.has(kind)).map((kind) => view.link({ kind }, ui[kind]));
  const latest = times(4, () => storyLink(view, 'article', random.between(1, site.stories)));
  return MARKUP[site.layout].frame({
    brand: view.link({ kind: 'home' }, site.spec.name),
    menu: [home, ...sections.slice(0, 1), ...(view.has('list') ? [view.sectionLink()] : []), ...sections.slice(1)],
    search: `<form action="/" role="search"><input name="q"><button>${ui.search}</button></form>`,
    trail: route.kind === 'home' ? [] : [home, ...(content.trail ?? []), escaped(content.title)],
    main: content.html,
    sidebar: `${content.sidebar ?? ''}${view.has('news') ? `<h4>${ui.news}</h4>${bullets(latest)}` : ''}`,
    footer: legal.map((text, index) => view.link({ kind: 'legal', id: index + 1 }, text)),
    copyright: `© 2025 ${escaped(site.spec.name)}`,
    cookies: ui.cookies,
  });
}

export function writeDocument(view: View, content: Content, body: string): string {
  const { site } = view;
  const { spec, wording, layout } = site;
  const modern = layout === 'cards' || layout === 'rows';
  const head = [
    modern
      ? `<meta charset="${spec.encoding}"><meta name="viewport" content="width=device-width"><link rel="stylesheet" href="/style.css">`
      : `<meta http-equiv="Content-Type" content="text/html; charset=${spec.encoding}">`,
    `<title>${escaped(content.title)} | ${escaped(spec.name)}</title>`,
    view.route.kind === 'home' && `<meta name="description" content="${escaped(site.words.tagline)}">`,
    modern && content.canonical && `<link rel="canonical" href="${escaped(site.urlOf(content.canonical))}">`,
    spec.jsonLd && content.jsonLd && `<script type="application/ld+json">${JSON.stringify(content.jsonLd)}</script>`,
  ];
  const language = layout === 'classifieds' ? '' : ` lang="${wording.locale.split('-u-')[0]}"`;
  return `${MARKUP[layout].doctype}<html${language}${site.language === 'ar' ? ' dir="rtl"' : ''}>
<head>${head.filter(Boolean).join('\n')}</head>\n<body>${body}</body></html>`;
}
