import type { Extractor } from '../extract/extractor.ts';
import type { PageResult } from '../extract/types.ts';
import { PluginError } from '../plugins/plugin-error.ts';
import { type Crawl, saveCrawl } from '../store/crawls.ts';
import { noteDeadPage } from '../store/finds.ts';
import { Frontier, type FrontierEntry } from '../store/frontier.ts';
import { type Identified, identifyRecords } from '../store/identity.ts';
import { forgetPage, readKeptPage } from '../store/kept-pages.ts';
import { saveLinkQueues } from '../store/link-queues.ts';
import { NamedListings } from '../store/spare-named.ts';
import type { Database } from '../store/tables.ts';
import { LIKELY } from './belief.ts';
import { factsPrint, textPrint } from './fingerprints.ts';
import { Judge } from './judge.ts';
import { Keeper, type StoredView } from './keeper.ts';
import { hashOf } from './links/address.ts';
import { forbidsFollowing } from './links/find-links.ts';
import { isCertain, type LinkModel, outranks, type Queue } from './links/link-model.ts';
import { LinkPicker } from './links/link-picker.ts';
import type { Candidate, Picked } from './links/picking.ts';
import { shapeOf } from './links/url-shape.ts';
import { Queueing } from './queueing.ts';
import { CHECKS } from './reckoning.ts';
import type { Scope } from './scope.ts';
import { GUESSED_RANK, settleSeed } from './settle-seed.ts';
import type { SiteWrappers } from './site-wrappers.ts';
import { LASTING_FAILURES, PASSING_FAILURES, type SkipReason } from './skip-reasons.ts';
import { storable, type View } from './view.ts';
import type { Miss, PageVisit, Visit } from './visitor.ts';

export const mayPass = ({ reason }: Miss): boolean => PASSING_FAILURES.includes(reason);

const UNASKED: ReadonlySet<SkipReason> = new Set(['robots', 'robots-unreachable', 'private-address']);
const SITEMAP_BATCH = 2000;
const SHORT_LIST = 4;
const MAX_COUNTED_SKIPS = 20_000;

/** One step of a crawl, within its transaction. */
interface Step {
  db: Database;
  frontier: Frontier;
  entry: FrontierEntry;
  queue: Queue;
}

/** Writes down all that follows from a visit: listings, the page, its links, and what it taught. */
export class Harvester {
  readonly #crawl: Crawl;
  readonly #scope: Scope;
  readonly #model: LinkModel;
  readonly #extractor: Extractor;
  readonly #queueing: Queueing;
  readonly #keeper: Keeper;
  readonly #picker: LinkPicker;
  readonly #judge: Judge;
  readonly #named: NamedListings;
  /** Skipped links only feed the report, which is not worth a write to the store for each. */
  readonly #counted = new Set<number>();

  constructor(crawl: Crawl, scope: Scope, model: LinkModel, extractor: Extractor, wrappers: SiteWrappers) {
    this.#crawl = crawl;
    this.#scope = scope;
    this.#model = model;
    this.#extractor = extractor;
    this.#queueing = new Queueing(crawl.site, crawl.progress, model);
    this.#keeper = new Keeper(crawl, extractor, wrappers);
    this.#picker = new LinkPicker(scope, extractor.ontology.domains.length, model.policy.exhaustive);
    this.#judge = new Judge(crawl.site, crawl.progress.memory, model);
    this.#named = new NamedListings(crawl);
  }

  /** Call it in one transaction: then a crawl that is killed has either the whole step or none of it. */
  async record(db: Database, entry: FrontierEntry, visit: Visit): Promise<void> {
    const step = { db, frontier: new Frontier(db, this.#crawl.id), entry, queue: this.#model.queue(entry.queue) };
    await this.#queueing.close(step.frontier, entry, visit.kind === 'miss' && mayPass(visit) ? 'failed' : 'visited');
    if (visit.kind !== 'miss' || !UNASKED.has(visit.reason)) this.#crawl.progress.pages++;
    if (visit.kind === 'page') await this.#recordPage(step, visit);
    else if (visit.kind === 'sitemap') await this.#recordSitemap(step, visit);
    else await this.#recordMiss(step, visit);
    await this.save(db);
  }

  async save(db: Database): Promise<void> {
    await saveLinkQueues(db, this.#crawl.id, this.#model.takeChanged());
    await saveCrawl(db, this.#crawl);
  }

  enqueue(frontier: Frontier, candidates: Candidate[]): Promise<void> {
    return this.#queueing.add(frontier, candidates);
  }

  count(reason: SkipReason, times = 1): void {
    const { skipped } = this.#crawl.progress;
    skipped[reason] = (skipped[reason] ?? 0) + times;
    if (skipped[reason] <= 0) delete skipped[reason];
  }

  async #recordMiss(step: Step, miss: Miss): Promise<void> {
    const { entry, queue } = step;
    const { reason, message } = miss;
    const { progress } = this.#crawl;
    // One that is too large is there, so the guess was right.
    const isGuessedSitemap = queue.role === 'sitemap' && entry.rank === GUESSED_RANK && reason !== 'too-large';
    if (!isGuessedSitemap) this.count(reason);
    if (reason === 'gone') await this.#noteVanished(step);
    // A watched listing that is gone is news, not a failure.
    const isBadSeed = queue.role === 'seed' && (reason !== 'gone' || this.#scope.isWholeSite);
    const isLoss = isBadSeed || mayPass(miss) || LASTING_FAILURES.includes(reason);
    if (isLoss && isPromising(queue) && !isGuessedSitemap) this.#lose(`${entry.url}: ${message}`);
    else if (queue.role === 'seed') progress.note ??= `${entry.url}: ${message}`;
    if (reason !== 'robots') this.#learn(queue, false, false);
  }

  /** Where a plug-in's scorer fails, the page's links are lost, so the crawl can mark no listing as gone. */
  #pick(url: string, pick: () => Picked): Picked {
    try {
      return pick();
    } catch (error) {
      if (!(error instanceof PluginError)) throw error;
      this.count('unreadable');
      this.#lose(`${url}: ${error.message}`);
      return { candidates: [], skipped: new Map() };
    }
  }

  async #recordSitemap({ frontier, entry, queue }: Step, visit: Extract<Visit, { kind: 'sitemap' }>): Promise<void> {
    const { seed, memory } = this.#crawl.progress;
    const bytes = Buffer.from(`<html lang="${memory.language ?? 'en'}"><title></title>`);
    const reading = this.#extractor.read({ source: seed, url: seed, bytes });
    const families = new Set<string>();
    const trail = [queue.number];
    for (let at = 0; at === 0 || at < visit.pages.length; at += SITEMAP_BATCH) {
      const [pages, sitemaps] = [visit.pages.slice(at, at + SITEMAP_BATCH), at === 0 ? visit.sitemaps : []];
      const picked = this.#pick(entry.url, () =>
        this.#picker.fromSitemap(pages, sitemaps, new URL(entry.url), visit.robots, reading),
      );
      for (const { role, shape } of picked.candidates) if (role !== 'sitemap') families.add(shape.family);
      await this.#take(frontier, picked, trail);
    }
    const paid = [...families].some((family) => this.#model.familyHasPaid(family));
    this.#model.learn(queue, { paid, held: false });
  }

  async #recordPage(step: Step, visit: PageVisit): Promise<void> {
    const { db, frontier, entry, queue } = step;
    const { progress } = this.#crawl;
    if (visit.origin === 'kept') progress.notModified++;
    if (visit.origin === 'rendered') progress.rendered++;
    for (const reason of new Set(visit.refusals)) this.count(reason);
    if (visit.refusals.includes('cut-short')) this.#lose(`${entry.url}: it was still growing when rendering ended`);
    if (visit.unrendered) {
      this.count('needs-browser');
      if (isPromising(queue) || progress.listings === 0) this.#lose(`${entry.url}: ${visit.unrendered}`);
    }
    const views = visit.views.map((view) => this.#judge.weigh(view, queue.role, entry.url));
    if (views.some(({ hints }) => hints)) this.count('doubtful');
    const [first] = views as [View];
    // A watched listing that has become something else is no invitation to crawl that.
    const isNoLongerDetail = visit.was === 'detail' && first.result.kind !== 'detail';
    if (isNoLongerDetail && first.url.href !== entry.url) await this.#noteVanished(step);
    if (isNoLongerDetail && queue.role === 'seed' && !this.#scope.isWholeSite) return this.count('gone');
    if (queue.role === 'seed') {
      progress.memory.language ??= first.result.language;
      await this.#queueing.add(frontier, settleSeed(this.#scope, new URL(entry.url), first, visit.robots));
    }
    await this.#queueing.closeAliases(frontier, entry, first);

    const cardUrl = queue.role === 'record' ? entry.url : undefined;
    const kept: StoredView[] = [];
    let gain = 0;
    for (const view of views) {
      const page = storable(view, cardUrl);
      const domain = this.#extractor.ontology.domains.find(({ name }) => name === page.domain);
      const identified = domain ? identifyRecords(page, domain) : [];
      const found = await this.#recognize(step, view, page, identified, visit.unrendered !== undefined);
      if (found === undefined) continue;
      gain += found;
      if (page.domain !== null && page.kind !== 'other' && page.records.length > 0) {
        kept.push(await this.#keeper.storeView(db, view, page, identified));
      }
      if (queue.role === 'seed' && !this.#scope.isWholeSite && page.kind === 'detail') continue;
      const isOnTrack = found > 0 || (queue.role === 'record' && page.records.length > 0);
      const trail = isOnTrack ? [] : [queue.number, ...entry.trail];
      const picked = this.#pick(entry.url, () =>
        this.#picker.fromPage(view, {
          role: queue.role,
          hasGained: found > 0,
          distance: trail.length,
          robots: visit.robots,
          isListingAddress: (url) => this.#judge.isListingAddress(url, view),
          isNofollow: forbidsFollowing(view.reading, visit.headers.robotsTag),
        }),
      );
      await this.#take(frontier, picked, trail);
    }

    if (kept.length > 0) await this.#keeper.keepVisit(db, entry.key, visit, kept, cardUrl);
    else if (visit.was === 'list' && views.every(({ result }) => result.records.length === 0))
      await this.#noteGap(step);
    // A list's short last page is the likeliest to be misread.
    if (queue.role === 'next' && first.result.records.length <= SHORT_LIST) {
      const records = first.result.kind === 'list' ? first.result.records : [];
      const page = { url: first.url.href, text: first.reading.tree.text, records };
      await this.#named.spare(db, page, first.input.fetchedAt!);
    }
    progress.listings += gain;
    const isCard = queue.role === 'record';
    const held = kept.length > 0 && (!isCard || first.result.confidence >= LIKELY);
    this.#learn(queue, gain > 0 || (isCard && kept.length > 0), held);
    if (gain === 0) return;
    progress.memory.drought = 0;
    this.#model.credit(entry.trail);
    if (first.result.kind === 'detail' && queue.role !== 'next') await this.#confirmShape(step);
  }

  /** A card's link that never worked says nothing of its listing. The end of the pass decides what follows. */
  async #noteVanished(step: Step): Promise<void> {
    const { db, entry, queue } = step;
    const { id, site, progress } = this.#crawl;
    const kept = await readKeptPage(db, { site, key: entry.key });
    if (kept?.kind === 'list') return this.#noteGap(step);
    const isOwnPage = kept !== undefined || queue.role === 'seed' || queue.family === CHECKS.family;
    if (isOwnPage && (await noteDeadPage(db, id, entry.url))) progress.memory.dead = (progress.memory.dead ?? 0) + 1;
  }

  /** A list that held records last time holds none now. If others still lead to it, it may only be broken. */
  async #noteGap({ db, entry, queue }: Step): Promise<void> {
    if (isCertain(queue.role)) this.#crawl.progress.memory.hasGaps = true;
    await forgetPage(db, { site: this.#crawl.site, key: entry.key });
  }

  /** Other addresses of a listing's shape are probably listings too, and the list that led to it may be one after all. */
  async #confirmShape({ frontier, entry, queue: cards }: Step): Promise<void> {
    this.#model.queueFor('record', shapeOf(new URL(entry.url), this.#scope.site));
    const lists = this.#judge.takeProved(cards);
    this.count('doubtful', -lists.length);
    await this.#queueing.reopenLists(frontier, lists);
  }

  /** How many of the page's listings are new to this pass, or undefined where the page repeats another. */
  async #recognize(
    { frontier, queue }: Step,
    view: View,
    page: PageResult,
    identified: Identified[],
    isShell: boolean,
  ): Promise<number | undefined> {
    const identities = identified.map(({ identity }) => hashOf(identity));
    const print = identities.length === 0 ? textPrint(view) : factsPrint(page, identities);
    // Two ads may read alike, but a page that no card named and that reads like another is a print or mobile copy.
    const isVouchedFor = page.kind === 'detail' && (queue.role === 'record' || queue.role === 'seed');
    if (!(await frontier.mark([print])).has(print) && !isVouchedFor) {
      if (!view.hints && !isShell) this.count(identities.length === 0 && !isMirror(view) ? 'soft-404' : 'duplicate');
      return undefined;
    }
    return (await frontier.mark(identities)).size;
  }

  async #take(frontier: Frontier, { candidates, skipped }: Picked, trail: number[]): Promise<void> {
    if (this.#counted.size > MAX_COUNTED_SKIPS) this.#counted.clear();
    for (const [key, reason] of skipped) {
      if (!this.#counted.has(key)) this.count(reason);
      this.#counted.add(key);
    }
    await this.#queueing.add(frontier, candidates, trail);
  }

  #learn(queue: Queue, paid: boolean, held: boolean): void {
    this.#model.learn(queue, { paid, held });
    if (!isCertain(queue.role)) this.#crawl.progress.memory.drought++;
  }

  #lose(note: string): void {
    const { progress } = this.#crawl;
    if (progress.memory.lost++ === 0) progress.note = note;
  }
}

const isPromising = ({ paid, role }: Queue): boolean => paid > 0 || outranks(role, 'plain');

/** The page says itself that it is a copy of another. */
const isMirror = ({ reading, url }: View): boolean => (reading.page.head.address ?? url.href) !== url.href;
