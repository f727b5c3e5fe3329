import { slugOf } from '../addresses.ts';
import { makeOffer } from '../offers.ts';
import { times } from '../random.ts';
import type { Site } from '../site.ts';
import type { Route } from '../types.ts';
import { fillIn } from '../wording.ts';
import { bullets, type Content, each, escaped, type View } from './view.ts';

/** Articles and threads. They name makes, places, years and prices, and link with the very words that listings use. */
type StoryKind = 'article' | 'thread';

const STORIES_PER_PAGE = 10;
const TAGS = 12;
const NICKNAMES = ['marlo', 'kit', 'juno', 'ravi', 'sol', 'tove', 'nico', 'ash'];
const FIRST_STORY_MS = Date.UTC(2019, 0, 7);
const DAY_MS = 86_400_000;

function mentions(site: Site, kind: string, id: number): Record<string, string | number> {
  const random = site.random(kind, id);
  const offer = makeOffer(site.world.seed + 1, site.spec.topic, site.spec.market, random.between(0, 1e6), 0);
  const { make, model, brand } = offer.fields;
  const subject = make ? `${make} ${model}` : brand ? `${brand} ${offer.variant}` : site.cityName(offer.city);
  return { subject, amount: site.currency.format(offer.price.amount), year: random.between(2015, 2025) };
}

function headline(site: Site, kind: StoryKind, id: number): string {
  return fillIn(site.random('headline', kind, id).pick(site.words.headlines), mentions(site, kind, id));
}

function paragraph(site: Site, kind: StoryKind, id: number, index: number): string {
  const sentences = site
    .random(kind, id, index)
    .some([...site.words.prose, ...site.words.prose, ...site.wording.filler], 4);
  return `<p>${escaped(fillIn([...new Set(sentences)].join(' '), mentions(site, kind, id)))}</p>`;
}

function dateOf(site: Site, id: number): string {
  return site.dates.format(FIRST_STORY_MS + Math.floor((id / site.stories) * 2200) * DAY_MS);
}

function nickname(id: number): string {
  return `${NICKNAMES[id % NICKNAMES.length]}${id}`;
}

function tagName(site: Site, id: number): string {
  return `${site.words.section} ${mentions(site, 'tag', id).subject}`;
}

export function storyRoute(site: Site, kind: StoryKind, id: number): Route {
  return { kind, id, slug: slugOf(headline(site, kind, id)) };
}

export function storyLink(view: View, kind: StoryKind, id: number): string {
  return view.link(storyRoute(view.site, kind, id), headline(view.site, kind, id));
}

function tagLink(view: View, id: number): string {
  const name = tagName(view.site, id);
  return view.link({ kind: 'tag', id, slug: slugOf(name) }, name);
}

function memberLink(view: View, id: number): string {
  return view.link({ kind: 'member', id, slug: nickname(id) }, nickname(id));
}

function isWithin(id: number | undefined, count: number): id is number {
  return id !== undefined && Number.isInteger(id) && id >= 1 && id <= count;
}

/** A paged index of every `step`th story, from number `first` down. */
function index(view: View, title: string, kind: StoryKind, first: number, step: number): Content | undefined {
  const { site } = view;
  const count = Math.ceil(first / step);
  const skipped = ((view.route.page ?? 1) - 1) * STORIES_PER_PAGE;
  if (skipped >= count) return undefined;
  const ids = times(Math.min(STORIES_PER_PAGE, count - skipped), (place) => first - (skipped + place) * step);
  const entries = each(
    ids,
    (
      id,
    ) => `<div><h3>${storyLink(view, kind, id)}</h3><small>${dateOf(site, id)} · ${id % 23} ${site.wording.ui.comments}</small>
${kind === 'article' ? paragraph(site, kind, id, 0) : ''}</div>`,
  );
  return { title, html: `<h1>${escaped(title)}</h1>${entries}${view.pager(Math.ceil(count / STORIES_PER_PAGE))}` };
}

export function newsPage(view: View): Content | undefined {
  return index(view, view.site.wording.ui.news, 'article', view.site.stories, 1);
}

export function forumPage(view: View): Content | undefined {
  return index(view, view.site.wording.ui.forum, 'thread', view.site.stories, 1);
}

export function tagPage(view: View): Content | undefined {
  const { site, route } = view;
  return isWithin(route.id, TAGS)
    ? index(view, tagName(site, route.id), 'article', site.stories - route.id + 1, TAGS)
    : undefined;
}

export function memberPage(view: View): Content | undefined {
  const { site, route } = view;
  if (!isWithin(route.id, site.stories)) return undefined;
  return {
    title: nickname(route.id),
    html: `<h1>${nickname(route.id)}</h1>${bullets([storyLink(view, 'thread', route.id)])}`,
  };
}

export function articlePage(view: View): Content | undefined {
  const { site } = view;
  const { id } = view.route;
  if (!isWithin(id, site.stories)) return undefined;
  const { ui } = site.wording;
  const random = site.random('further', id);
  const title = headline(site, 'article', id);
  return {
    title,
    trail: [view.link({ kind: 'news' }, ui.news)],
    jsonLd: { '@context': 'https://schema.org', '@type': 'NewsArticle', headline: title },
    html: `<h1>${escaped(title)}</h1><p><small>${ui.by} ${nickname(id % 5)}, ${dateOf(site, id)}</small></p>
${times(5, (place) => paragraph(site, 'article', id, place)).join('')}
<p>${times(2, () => tagLink(view, random.between(1, TAGS))).join(', ')}</p>
${bullets(times(3, () => storyLink(view, 'article', random.between(1, site.stories))))}
<h2>${id % 23} ${ui.comments}</h2><form method="post"><textarea></textarea><button>${ui.reply}</button></form>`,
  };
}

export function threadPage(view: View): Content | undefined {
  const { site } = view;
  const { id } = view.route;
  if (!isWithin(id, site.stories)) return undefined;
  const { ui } = site.wording;
  const random = site.random('posts', id);
  const title = headline(site, 'thread', id);
  const posts = times(
    random.between(2, 5),
    (place) => `<div><p>${ui.by} ${memberLink(view, random.between(1, site.stories))}, ${dateOf(site, id)}</p>
${paragraph(site, 'thread', id, place)}<a href="#reply">${ui.reply}</a></div>`,
  );
  return {
    title,
    trail: [view.link({ kind: 'forum' }, ui.forum)],
    html: `<h1>${escaped(title)}</h1>${posts.join('')}`,
  };
}
