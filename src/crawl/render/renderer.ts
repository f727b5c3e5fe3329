import type { Browser } from 'playwright-core';
import QuickLRU from 'quick-lru';
import type { PageInput } from '../../extract/types.ts';
import { FetchError } from '../../input/fetch-error.ts';
import { MAX_PAGE_BYTES } from '../../page/decode.ts';
import { PageError } from '../../page/page-error.ts';
import type { Fetcher } from '../fetch/fetcher.ts';
import type { HttpResponse } from '../fetch/http-client.ts';
import type { SkipReason } from '../skip-reasons.ts';
import type { View } from '../view.ts';
import { Relay } from './relay.ts';
import { Tab } from './tab.ts';
import { Tabs } from './tabs.ts';

export interface RendererOptions {
  browser?: string | false;
  /** A browser that others use too, and that stays open. */
  tabs?: Tabs;
  delayMs: number;
  signal: AbortSignal;
  onRendered?: (page: PageInput) => void;
}

export interface RenderRequest {
  /** The page before its scripts ran. */
  shell: View;
  read: (page: PageInput) => View | Promise<View>;
  /** Whether a script may lead the page to this address. */
  mayVisit: (url: URL) => boolean;
  crawlDelayMs: number;
}

export interface Rendering {
  views: View[];
  refusals: SkipReason[];
}

const MAX_STEPS = 500;
const MAX_BARE_TEXT = 600;
/** Steps in a row that bring no new record, as on a page with a ticking clock. */
const MAX_IDLE_STEPS = 2;

/** Runs pages in Chromium, which starts when the first one needs it. */
export class Renderer {
  readonly #fetcher: Fetcher;
  readonly #options: RendererOptions;
  readonly #code = new QuickLRU<string, HttpResponse>({ maxSize: 60 });
  readonly #tabs: Tabs;

  constructor(fetcher: Fetcher, options: RendererOptions) {
    this.#fetcher = fetcher;
    this.#options = options;
    this.#tabs = options.tabs ?? new Tabs(options.browser);
    options.signal.addEventListener('abort', () => this.close());
  }

  async render(response: HttpResponse, request: RenderRequest): Promise<Rendering> {
    const rendering = await this.#tabs.use(this.#options.signal, (browser) =>
      this.#renderIn(browser, response, request),
    );
    for (const { input } of rendering.views) this.#options.onRendered?.(input);
    return rendering;
  }

  async close(): Promise<void> {
    if (!this.#options.tabs) await this.#tabs.close();
  }

  async #renderIn(browser: Browser, response: HttpResponse, request: RenderRequest): Promise<Rendering> {
    const relay = new Relay(this.#fetcher, response, this.#code, request.mayVisit);
    const context = browser.newContext({ serviceWorkers: 'block', acceptDownloads: false });
    const close = (): Promise<void> => context.then((opened) => opened.close()).catch(() => {});
    this.#options.signal.addEventListener('abort', close);
    try {
      await (await context).route('**/*', (route) => relay.handle(route));
      const page = await (await context).newPage();
      const tab = new Tab(page, relay, Math.max(this.#options.delayMs, request.crawlDelayMs));
      await tab.open(response.url, request.shell.reading.tree.text);
      const { views, isWhole } = await unfold(tab, response.url, request.read);
      this.#options.signal.throwIfAborted();
      return { views, refusals: [...relay.refusals, ...(isWhole ? [] : ['cut-short' as const])] };
    } catch (error) {
      this.#options.signal.throwIfAborted();
      if (error instanceof FetchError || error instanceof PageError) throw error;
      throw new PageError(`the browser failed on it: ${(error as Error).message.split('\n')[0]}`);
    } finally {
      relay.close();
      this.#options.signal.removeEventListener('abort', close);
      await close();
    }
  }
}

const recordsOf = ({ result }: View): string[] =>
  result.records.map(({ url, fields }) => url ?? JSON.stringify(fields));

/** A list may load only once it is scrolled into view. */
const mayGrow = ({ result, reading }: View): boolean =>
  result.kind === 'list' || (result.kind === 'other' && reading.tree.text.length < MAX_BARE_TEXT);

/** Scrolls and presses "load more" while that brings records. A state whose records then vanish is kept as a view. */
async function unfold(
  tab: Tab,
  address: string,
  read: RenderRequest['read'],
): Promise<{ views: View[]; isWhole: boolean }> {
  const look = async (): Promise<View> => {
    const url = /^https?:/.test(tab.url) ? tab.url : address;
    const bytes = Buffer.from(await tab.html());
    return read({ source: url, url, bytes, declaredEncoding: 'utf-8', fetchedAt: new Date().toISOString() });
  };
  const earlier: View[] = [];
  let view = await look();
  const seen = new Set(recordsOf(view));
  for (let step = 0, idle = 0, bytes = 0; idle < MAX_IDLE_STEPS && mayGrow(view); step++) {
    if (step >= MAX_STEPS || bytes > MAX_PAGE_BYTES) return { views: [...earlier, view], isWhole: false };
    if (!(await tab.advance((labels) => buttonForMore(view, labels)))) break;
    const next = await look();
    const [shown, known] = [new Set(recordsOf(next)), seen.size];
    for (const record of shown) seen.add(record);
    idle = seen.size > known ? 0 : idle + 1;
    if (recordsOf(view).some((record) => !shown.has(record))) {
      earlier.push(view);
      bytes += view.input.bytes.length;
    }
    view = next;
  }
  return { views: [...earlier, view], isWhole: true };
}

/** The last button that says "load more" or "next", else one that says "show more" and is not on every card. */
function buttonForMore({ reading, result }: View, labels: string[]): number {
  if (result.kind !== 'list') return -1;
  const said = labels.slice(-300).map((label) => reading.recognize(label).phrases);
  const offset = labels.length - said.length;
  const next = said.findLastIndex((phrases) => phrases.cue('next').length > 0);
  if (next >= 0) return offset + next;
  const isAlone = (label: string): boolean => labels.indexOf(label) === labels.lastIndexOf(label);
  // "Save" and "share" are cues of this kind too, but single words.
  const isPhrase = (label: string): boolean =>
    /\S\s+\S|[^\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\P{L}]{3}/u.test(label);
  const more = said.findLastIndex(
    (phrases) => phrases.cue('more').length > 0 && isAlone(phrases.text) && isPhrase(phrases.text),
  );
  return more < 0 ? -1 : offset + more;
}
