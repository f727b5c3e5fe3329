import { writeAd } from './ad.ts';
import { Addresses, slugOf } from './addresses.ts';
import { MARKETS } from './markets.ts';
import type { Offer } from './offers.ts';
import { Random } from './random.ts';
import { stockOf } from './stock.ts';
import {
  type Layout,
  type Route,
  SAMPLE_DOMAINS,
  type SampleDomain,
  type SampleListing,
  type SiteSpec,
} from './types.ts';
import { loadWording, type TopicWords, type Wording } from './wording.ts';

const REDESIGNS: Record<Layout, Layout> = { cards: 'rows', rows: 'cards', table: 'cards', classifieds: 'table' };
/** Editorial pages for each listing: on real portals most pages are not offers. */
const STORIES_PER_LISTING = 1.5;
const FEWEST_STORIES = 30;

/** What all sites of one sample web share. */
export interface World {
  seed: number;
  scale: number;
  day: number;
  sites: Site[];
}

/** One invented site: its state and its truth. */
export class Site {
  readonly id: string;
  readonly spec: SiteSpec;
  readonly world: World;
  readonly wording: Wording;
  readonly words: TopicWords;
  readonly language: string;
  /** The domain whose offers it lists; null for a near miss or a magazine. */
  readonly domain: SampleDomain | null;
  readonly addresses: Addresses;
  readonly numbers: Intl.NumberFormat;
  readonly currency: Intl.NumberFormat;
  readonly dates: Intl.DateTimeFormat;
  readonly cities: string[];
  /** How many articles it has, and how many forum threads. */
  readonly stories: number;
  /** Its home page, once it is served. */
  url = '';
  layout: Layout;
  /** While set, every request answers 503. */
  down = false;
  /** While set, links to listings carry parameters that differ by day, one of them the site's own invention. */
  tracking = false;
  readonly #size: number;
  readonly #firstNumber: number;
  #stock?: { day: number; offers: Offer[]; byNumber: Map<number, Offer>; byGroup: Map<string, Offer[]> };

  constructor(spec: SiteSpec, world: World) {
    const { cities } = MARKETS[spec.market];
    const { currency } = MARKETS[spec.audience ?? spec.market];
    this.id = spec.id;
    this.spec = spec;
    this.world = world;
    this.layout = spec.layout;
    this.wording = loadWording(spec.wording);
    this.words = this.wording.topics[spec.topic]!;
    this.language = this.wording.language;
    this.domain = SAMPLE_DOMAINS.find((domain) => domain === spec.topic && spec.size > 0) ?? null;
    this.addresses = new Addresses(spec);
    this.numbers = new Intl.NumberFormat(this.wording.locale);
    this.currency = new Intl.NumberFormat(this.wording.locale, {
      style: 'currency',
      currency,
      maximumFractionDigits: 0,
    });
    this.dates = new Intl.DateTimeFormat(this.wording.locale, { dateStyle: 'long', timeZone: 'UTC' });
    this.cities = cities;
    this.#size = Math.ceil(spec.size * world.scale);
    this.stories = Math.max(FEWEST_STORIES, Math.ceil(this.#size * STORIES_PER_LISTING));
    this.#firstNumber = this.random('numbers').between(10_000, 800_000);
  }

  /** New markup at the same addresses. */
  redesign(): void {
    this.layout = REDESIGNS[this.layout];
  }

  /** The truth: all that the site lists today. */
  listings(): SampleListing[] {
    const { domain, spec } = this;
    if (!domain) return [];
    const pages = new Map<Offer, string[]>(this.offers().map((offer) => [offer, []]));
    for (const group of this.listGroups()) {
      for (const [index, offer] of this.offers(group).entries()) {
        const page = Math.floor(index / spec.pageSize) + 1;
        pages.get(offer)!.push(this.urlOf({ kind: 'list', group, page }));
      }
    }
    return [...pages].map(([offer, lists]) => {
      const { id, fields, listed, route } = writeAd(this, offer);
      const url = spec.paths.detail && this.urlOf(route);
      return { id, offer: offer.key, site: this.id, domain, url, fields, listed, pages: url ? [...lists, url] : lists };
    });
  }

  urlOf(route: Route): string {
    return new URL(this.addresses.format(route), this.url).href;
  }

  /** Today's offers, or those of the group with this slug. */
  offers(group?: string): Offer[] {
    return group === undefined ? this.#today().offers : (this.#today().byGroup.get(group) ?? []);
  }

  offerAt(number: number): Offer | undefined {
    return this.#today().byNumber.get(number);
  }

  /** The slugs of the groups that have a list. */
  groups(): string[] {
    return this.spec.paths.list?.includes('{group}') ? [...this.#today().byGroup.keys()].sort() : [];
  }

  /** The unfiltered lists, where `undefined` is the list of everything. */
  listGroups(): (string | undefined)[] {
    return this.spec.paths.browse ? this.groups() : [undefined, ...this.groups()];
  }

  groupName({ group }: Offer): string {
    return this.words.terms?.[group] ?? group;
  }

  groupSlug(offer: Offer): string {
    return slugOf(this.groupName(offer), offer.group);
  }

  numberOf(offer: Offer): number {
    return this.#firstNumber + offer.index * 7;
  }

  cityName(city: number): string {
    return this.wording.places?.[this.cities[city]] ?? this.cities[city];
  }

  random(...key: (string | number)[]): Random {
    return new Random(this.world.seed, this.id, ...key);
  }

  #today(): { offers: Offer[]; byNumber: Map<number, Offer>; byGroup: Map<string, Offer[]> } {
    const { seed, day } = this.world;
    if (this.#stock?.day === day) return this.#stock;
    const offers = stockOf(this.spec, seed, this.#size, day);
    const byGroup = new Map<string, Offer[]>();
    for (const offer of offers) {
      const slug = this.groupSlug(offer);
      if (!byGroup.has(slug)) byGroup.set(slug, []);
      byGroup.get(slug)!.push(offer);
    }
    this.#stock = { day, offers, byGroup, byNumber: new Map(offers.map((offer) => [this.numberOf(offer), offer])) };
    return this.#stock;
  }
}
