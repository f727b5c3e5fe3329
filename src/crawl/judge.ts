import type { CrawlMemory } from '../store/crawls.ts';
import { isBelieved, SURE } from './belief.ts';
import { webAddress, withoutSession } from './links/address.ts';
import type { LinkModel, Role } from './links/link-model.ts';
import { shapeOf } from './links/url-shape.ts';
import { isHomePage } from './scope.ts';
import type { View } from './view.ts';

const MAX_DOUBTED_LISTS = 30;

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
    if (hints.length > 0 && Object.values(memory.doubted).flat().length < MAX_DOUBTED_LISTS) {
      const family = this.#familyOf(hints[hints.length >> 1]!, view);
      memory.doubted[family] = [...new Set([...(memory.doubted[family] ?? []), address])];
    }
    return { ...view, hints: hints.map(String), result: { ...result, domain: null, kind: 'other', records: [] } };
  }

  /** The lists that were not believed and whose cards lead to addresses of this family. */
  takeDoubted(family: string): string[] {
    const lists = this.#memory.doubted[family] ?? [];
    delete this.#memory.doubted[family];
    return lists;
  }

  /** Whether a link of the page has the shape of the site's known listings. */
  isListingAddress(url: URL, view: View): boolean {
    return this.#model.holdsRecords(this.#familyOf(url, view));
  }

  #familyOf(url: URL, { sessions }: View): string {
    return shapeOf(withoutSession(url, sessions), this.#site).family;
  }
}
