import type { Fields } from '../src/extract/types.ts';

export const SAMPLE_DOMAINS = ['cars', 'homes', 'jobs', 'laptops'] as const;
export type SampleDomain = (typeof SAMPLE_DOMAINS)[number];
/** What a site is about: a domain, or a near miss of one. */
export type Topic = SampleDomain | 'motorcycles' | 'hotels';

/** Each is the markup of an era: 2020s semantic, 2020s generated classes, 2000s tables, 1990s text ads. */
export type Layout = 'cards' | 'rows' | 'table' | 'classifieds';

export type RouteKind =
  | 'home'
  | 'browse'
  | 'list'
  | 'detail'
  | 'print'
  | 'enquiry'
  | 'news'
  | 'article'
  | 'tag'
  | 'forum'
  | 'thread'
  | 'member'
  | 'calendar'
  | 'partners'
  | 'legal';

/** What an address means. */
export interface Route {
  kind: RouteKind;
  id?: number;
  slug?: string;
  page?: number;
  group?: string;
  sort?: string;
  /** Facets: a city's number, and a price ceiling's. */
  city?: string;
  band?: string;
}

export interface SiteSpec {
  id: string;
  name: string;
  topic: Topic;
  /** A file in `wording/`. */
  wording: string;
  /** Sites of one topic and market draw on the same offers. */
  market: string;
  encoding: string;
  layout: Layout;
  /** Listings at scale 1. A magazine has none. */
  size: number;
  pageSize: number;
  /** `numbers` shows a window of pages, `next` only the neighbours. */
  paging: 'numbers' | 'next';
  /** The site has the kinds of page that it has addresses for. With `browse`, lists exist only by group. */
  paths: Partial<Record<RouteKind, string>>;
  /** Ids of the sites that it links to. */
  partners: string[];
  sitemap?: boolean;
  jsonLd?: boolean;
  /** Visitors without a cookie get a new session id in every link. */
  sessions?: boolean;
  /** Missing pages answer 200. */
  soft404?: boolean;
  /** Pages are empty until their script runs, and lists grow by a "load more" button. */
  scripted?: boolean;
  /** Every page is a captcha. */
  blocked?: boolean;
  /** The market whose currency and units it uses, where that is not the offers' own. */
  audience?: string;
  /** Some of its offers are nearly alike. Sites that share offers must agree in this. */
  lookalikes?: boolean;
  /** It states no VIN or GTIN. */
  hidesCodes?: boolean;
}

export interface SampleListing {
  /** Unique in the sample web, and the same on every day. */
  id: string;
  /** Listings of the same thing on several sites share this. */
  offer: string;
  site: string;
  domain: SampleDomain;
  /** Its own page. Text ads have none. */
  url?: string;
  fields: Fields;
  /** The fields that lists show. The rest stand only on its own page. */
  listed: string[];
  /** Its page in each unfiltered list, then its own page. */
  pages: string[];
}

export type SamplePageKind = RouteKind | 'robots' | 'sitemap' | 'asset' | 'missing' | 'blocked' | 'outage' | 'search';

export interface Reply {
  kind: SamplePageKind;
  body: string;
  status?: number;
  /** The media type, unless it is HTML. */
  type?: string;
  headers?: Record<string, string>;
  /** Ids of the listings that are the page's subject. Teasers and "similar offers" do not count. */
  listings?: string[];
}

export interface LoggedRequest {
  site: string;
  url: string;
  status: number;
  kind: SamplePageKind;
  listings: string[];
  userAgent: string;
  /** `performance.now()` when it arrived. */
  atMs: number;
}
