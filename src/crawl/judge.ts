import type { CrawlMemory } from '../store/crawls.ts';
import { isBelieved, SURE } from './belief.ts';
import { webAddress, withoutSession } from './links/address.ts';
import type { LinkModel, Queue, Role } from './links/link-model.ts';
import { type Shape, shapeOf, shapeOfCard } from './links/url-shape.ts';
import { isHomePage } from './scope.ts';
import type { View } from './view.ts';

const MAX_DOUBTED_LISTS = 30;
const MIN_PROOFS = 2;
const MIN_PROOF_SHARE = 0.75;

const nameOf = ({ family, kind }: Shape): string => `${family} ${kind}`;

/** Weighs each page's records against what one site has shown so far. */
export class Judge {
  readonly #site: string;
  readonly #memory: CrawlMemory;
  readonly #model: LinkModel;

  constructor(site: string, memory: CrawlMemory, model: LinkModel) {
    this.#site = site;
    this.#memory = memory;
    this.#model = model;
  }

  /** A page that is not believed comes back without records. `address` is the one that was asked for. */
  weigh(view: View, role: Role, address: string): View {
    const { result } = view;
    const memory = this.#memory;
    if (result.records.length === 0) return view;
    const believed = isBelieved(result, {
      role,
      isAskedFor: role === 'seed' && !isHomePage(new URL(address)),
      hasSurePages: memory.hasSurePages === true,
      mayOpenDetails: this.#model.policy.details,
      isListingAddress: this.#model.holdsRecords() ? (url) => this.isListingAddress(url, view) : undefined,
    });
    if (believed) {
      memory.hasSurePages ||= result.confidence >= SURE;
      return view;
    }
    const hints = result.kind === 'list' ? result.records.flatMap(({ url }) => webAddress(url ?? '') ?? []) : [];
    // A home page mixes listings with other teasers, so some good cards say nothing of the rest.
    const mayBeProved = hints.length > 0 && !isHomePage(view.url);
    if (mayBeProved && Object.values(memory.doubted).flat().length < MAX_DOUBTED_LISTS) {
      const name = nameOf(shapeOfCard(withoutSession(hints[hints.length >> 1]!, view.sessions), view.url, this.#site));
      memory.doubted[name] = [...new Set([...(memory.doubted[name] ?? []), address])];
    }
    return { ...view, hints: hints.map(String), result: { ...result, domain: null, kind: 'other', records: [] } };
  }

  /** The lists that were not believed, once the pages of their cards in this queue have proved them. */
  takeProved(cards: Queue): string[] {
    if (cards.role !== 'hinted' || cards.paid < MIN_PROOFS || cards.paid < MIN_PROOF_SHARE * cards.tries) return [];
    const lists = this.#memory.doubted[nameOf(cards)] ?? [];
    delete this.#memory.doubted[nameOf(cards)];
    return lists;
  }

  /** Whether a link of the page has the shape of the site's known listings. */
  isListingAddress(url: URL, view: View): boolean {
    return this.#model.holdsRecords(shapeOf(withoutSession(url, view.sessions), this.#site).family);
  }
}
