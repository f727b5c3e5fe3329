/** A listing without an address cannot be asked for, so its title on a misread page must do as a sign of life. */
import { addTo } from '../common/group-by.ts';
import type { Fields } from '../extract/types.ts';
import { siteOf } from '../extract/wrappers/template.ts';
import { foldText } from '../query/comparable.ts';
import type { Crawl } from './crawls.ts';
import { linklessSites } from './known-listings.ts';
import { statement } from './statement.ts';
import type { Database } from './tables.ts';

interface ReadPage {
  url: string;
  text: string;
  records: { fields: Fields }[];
}

const MAX_PREFIX = 6;

/** Finds which of many titles stand in a text, in a time that does not grow with their number. */
class Titles {
  readonly #listings: Map<string, number[]>;
  readonly #prefix: number = MAX_PREFIX;
  /** Of the titles that begin with each prefix. */
  readonly #lengths = new Map<string, Set<number>>();

  constructor(listings: Map<string, number[]>) {
    this.#listings = listings;
    for (const { length } of listings.keys()) this.#prefix = Math.min(this.#prefix, length);
    for (const title of listings.keys()) {
      const prefix = title.slice(0, this.#prefix);
      this.#lengths.set(prefix, (this.#lengths.get(prefix) ?? new Set<number>()).add(title.length));
    }
  }

  /** The listings whose titles stand in `text` and not in `read`. Each is given only once. */
  take(text: string, read: string): number[] {
    const named = new Set<string>();
    for (let at = 0; at < text.length; at++) {
      for (const length of this.#lengths.get(text.slice(at, at + this.#prefix)) ?? []) {
        const title = text.slice(at, at + length);
        if (this.#listings.has(title)) named.add(title);
      }
    }
    const unread = [...named].filter((title) => !read.includes(title));
    const listings = unread.flatMap((title) => this.#listings.get(title)!);
    for (const title of unread) this.#listings.delete(title);
    return listings;
  }
}

async function missedTitles(db: Database, { id, progress }: Crawl): Promise<Titles> {
  const rows = await db
    .selectFrom('finds')
    .innerJoin('listings', 'listings.id', 'finds.listing')
    .select(['id', 'fields'])
    .where((row) => row.and({ crawl: id, url: null, gone_at: null }))
    .where('found_at', '<', progress.startedAt)
    .execute();
  const listings = new Map<string, number[]>();
  for (const row of rows) {
    const fields: Fields = JSON.parse(row.fields);
    const title = fields.title ?? Object.values(fields).find((value) => typeof value === 'string');
    const folded = typeof title === 'string' && foldText(title);
    if (folded) addTo(listings, folded, row.id);
  }
  return new Titles(listings);
}

/** An update, since a listing may have been deleted after its title was read. */
const noteFound = statement<{ crawl: number; listing: number; at: string }>()((db, { crawl, listing, at }) =>
  db
    .updateTable('finds')
    .set({ found_at: at, listed: 1, misses: 0 })
    .where((row) => row.and({ crawl, listing })),
);

/** The listings without an address that one pass of a crawl has yet to find. Each list asks, so they are read once. */
export class NamedListings {
  readonly #crawl: Crawl;
  #titles: Titles | undefined;

  constructor(crawl: Crawl) {
    this.#crawl = crawl;
  }

  /** Counts as found those whose titles stand in a page, but in none of its records. */
  async spare(db: Database, { url, text, records }: ReadPage, at: string): Promise<void> {
    const { id: crawl, site } = this.#crawl;
    if (!this.#titles && (await linklessSites(db, [site, siteOf({ url })])).size === 0) return;
    this.#titles ??= await missedTitles(db, this.#crawl);
    const read = records.flatMap(({ fields }) => Object.values(fields)).join('\n');
    const named = this.#titles.take(foldText(text), foldText(read));
    await noteFound(
      db,
      named.map((listing) => ({ crawl, listing, at })),
    );
  }
}
