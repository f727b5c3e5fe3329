import { type Ad, writeAd, writeMoney } from '../ad.ts';
import type { Offer } from '../offers.ts';
import { times } from '../random.ts';
import { MARKUP } from './layouts.ts';
import { storyLink } from './stories.ts';
import { bullets, type Content, each, escaped, type View } from './view.ts';

const ORDERS: Record<string, (a: Offer, b: Offer) => number> = {
  asc: (a, b) => a.price.amount - b.price.amount,
  desc: (a, b) => b.price.amount - a.price.amount,
  old: (a, b) => a.index - b.index,
};
const SCHEMA_TYPES: Record<string, string> = {
  cars: 'Car',
  homes: 'RealEstateListing',
  jobs: 'JobPosting',
  laptops: 'Product',
};
/** Price ceilings, as multiples of a typical price. */
const BANDS = [0.5, 1, 2, 4];

function ceiling(view: View, band: number): number {
  return Number(((view.site.offers().at(-1)?.price.amount ?? 0) * BANDS[band]).toPrecision(1));
}

function groupLinks(view: View): string[] {
  const { site } = view;
  return site.groups().map((group) => {
    const offers = site.offers(group);
    return `${view.link({ kind: 'list', group }, site.groupName(offers[0]))} (${offers.length})`;
  });
}

/** Facets combine with each other and with every order and page, which makes many addresses for the same offers. */
function facets(view: View): string {
  const { site } = view;
  const route = { ...view.route, page: 1 };
  const offered = (name: string): boolean => site.spec.paths.list!.includes(`{${name}}`);
  const cities = site.cities.map((_, city) => view.link({ ...route, city: String(city + 1) }, site.cityName(city)));
  const bands = BANDS.map((_, band) =>
    view.link(
      { ...route, band: String(band + 1) },
      site.wording.ui.upTo.replace('#', writeMoney(site, { amount: ceiling(view, band) })),
    ),
  );
  return each([groupLinks(view), offered('city') ? cities : [], offered('band') ? bands : []], (links) =>
    links.length > 0 ? bullets(links, site.layout === 'cards' ? 'filters' : '') : '',
  );
}

export function listPage(view: View): Content | undefined {
  const { site, route } = view;
  const { spec, wording } = site;
  const { group, city, band, sort, page = 1 } = route;
  if (!site.listGroups().includes(group)) return undefined;
  let offers = site.offers(group);
  const title = group ? `${site.words.section}: ${site.groupName(offers[0])}` : site.words.section;
  if (city) offers = offers.filter((offer) => offer.city === Number(city) - 1);
  if (band) offers = offers.filter((offer) => offer.price.amount <= ceiling(view, Number(band) - 1));
  if (sort && Object.hasOwn(ORDERS, sort)) offers = offers.toSorted(ORDERS[sort]);
  const pages = Math.max(1, Math.ceil(offers.length / spec.pageSize));
  if (page > pages) return undefined;
  const ads = offers.slice((page - 1) * spec.pageSize, page * spec.pageSize).map((offer) => writeAd(site, offer));
  const orders = Object.keys(ORDERS).map((order, index) =>
    view.link({ ...route, page: 1, sort: order }, wording.sorts[index]),
  );
  const sorting = spec.paths.list!.includes('{sort}') ? `<p>${wording.ui.sort}: ${orders.join(' | ')}</p>` : '';
  const more =
    page < pages ? `<button data-more="${view.href({ ...route, page: page + 1 })}">${wording.ui.more}</button>` : '';
  return {
    title,
    trail: group ? [view.sectionLink()] : [],
    sidebar: facets(view),
    html: `<h1>${escaped(title)}</h1><p>${wording.ui.results.replace('#', String(offers.length))}</p>${sorting}
${MARKUP[site.layout].list(view, ads)}${spec.scripted ? more : view.pager(pages)}`,
    listings: ads.map(({ id }) => id),
  };
}

export function browsePage(view: View): Content {
  const { section, tagline } = view.site.words;
  return { title: section, html: `<h1>${section}</h1><p>${tagline}</p>${bullets(groupLinks(view))}` };
}

/** Links to a few other offers, with their prices. */
function teasers(view: View, heading: string, key: number): string {
  const { site } = view;
  const offers = site.offers();
  if (offers.length === 0 || !view.has('detail')) return '';
  const random = site.random('teasers', key);
  const others = [...new Set(times(3, () => random.pick(offers)))].filter((offer) => site.numberOf(offer) !== key);
  const links = others
    .map((offer) => writeAd(site, offer))
    .map((ad) => `${view.link(ad.route, ad.title)} <span>${ad.price}</span>`);
  return `<div><h2>${heading}</h2>${bullets(links)}</div>`;
}

function adAt({ site, route }: View): Ad | undefined {
  const offer = site.offerAt(route.id ?? 0);
  return offer && writeAd(site, offer);
}

export function detailPage(view: View): Content | undefined {
  const { site } = view;
  const ad = adAt(view);
  if (!ad) return undefined;
  const { amount, currency } = ad.offer.price;
  const group = site.groupSlug(ad.offer);
  const actions = [view.link({ ...ad.route, kind: 'enquiry' }, site.words.action)];
  if (view.has('print')) actions.push(view.link({ ...ad.route, kind: 'print' }, site.wording.ui.print));
  return {
    title: ad.title,
    trail: [
      view.sectionLink(),
      ...(site.groups().includes(group) ? [view.link({ kind: 'list', group }, site.groupName(ad.offer))] : []),
    ],
    canonical: ad.route,
    jsonLd: {
      '@context': 'https://schema.org',
      '@type': SCHEMA_TYPES[site.spec.topic],
      ...(site.spec.topic === 'jobs'
        ? { title: ad.title, hiringOrganization: { '@type': 'Organization', name: ad.fields.company } }
        : { name: ad.title, offers: { '@type': 'Offer', price: amount, priceCurrency: currency } }),
    },
    html: `${MARKUP[site.layout].detail(view, ad)}<p>${actions.join(' | ')}</p>${teasers(view, site.wording.ui.related, ad.number)}`,
    listings: [ad.id],
  };
}

export function enquiryPage(view: View): Content | undefined {
  const { words, wording } = view.site;
  const ad = adAt(view);
  if (!ad) return undefined;
  return {
    title: words.action,
    html: `<h1>${words.action}</h1><p>« ${view.link(ad.route, ad.title)}</p><form method="post"><input name="email" type="email">
<textarea name="message"></textarea><button>${wording.ui.send}</button></form><p>${wording.filler[0]}</p>`,
  };
}

export function homePage(view: View): Content {
  const { site } = view;
  const { ui, filler } = site.wording;
  const stories = (kind: 'article' | 'thread'): string =>
    bullets(times(6, (index) => storyLink(view, kind, site.stories - index)));
  return {
    title: site.words.tagline,
    html: `<h1>${escaped(site.spec.name)}</h1><p>${site.words.tagline}. ${filler.join(' ')}</p>${view.has('news') ? `<h2>${ui.news}</h2>${stories('article')}` : ''}
${teasers(view, ui.featured, 0)}${view.has('forum') ? `<h2>${ui.forum}</h2>${stories('thread')}` : ''}`,
  };
}
