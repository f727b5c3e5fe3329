import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'playwright-core';
import { FetchError } from '../../input/fetch-error.ts';
import { MAX_PAGE_BYTES } from '../../page/decode.ts';
import type { Relay } from './relay.ts';

const POLL_MS = 50;
/** A page has settled when nothing has loaded or changed for this long. */
const QUIET_MS = 300;
/** A page that has not changed at all may be waiting for a timer. */
const FIRST_CHANGE_MS = 2000;
const SETTLE_MS = 10_000;
const MAX_PACED_REQUESTS = 100;
const SCRIPT_TIMEOUT_MS = 15_000;

/** These run in the page. They are text because the project is compiled without the browser's types. */
const SIGNATURE = `(text => [text.length, text.slice(0, 2000), text.slice(-2000), document.links.length, document.links[document.links.length >> 1]?.href].join())(document.body?.innerText ?? '')`;
const HTML = `(html => html.length > ${MAX_PAGE_BYTES} ? null : html)(document.documentElement.outerHTML)`;
const SCROLL = `for (const element of [document.scrollingElement, ...document.querySelectorAll('main, div, section, ul')]) {
  if (element && element.scrollHeight > element.clientHeight + 50) element.scrollTop = element.scrollHeight;
}
dispatchEvent(new Event('scroll'))`;
const BUTTONS = `[...document.querySelectorAll('button, [role=button], input[type=button], a:not([href]), a[href="#"], a[href^="javascript:"]')]
  .filter(element => element.getClientRects().length > 0 && !element.disabled && element.ariaDisabled !== 'true')`;
const LABELS = `${BUTTONS}.map(element => (element.innerText || element.value || element.ariaLabel || '').trim().slice(0, 60))`;

/** A page that is open in the browser. */
export class Tab {
  readonly #page: Page;
  readonly #relay: Relay;
  readonly #delayMs: number;
  #signature = '';

  constructor(page: Page, relay: Relay, delayMs: number) {
    this.#page = page;
    this.#relay = relay;
    this.#delayMs = delayMs;
  }

  get url(): string {
    return this.#page.url();
  }

  async open(url: string, shellText: string): Promise<void> {
    await this.#page.goto(url, { waitUntil: 'commit' });
    await this.#settle();
    const waitUntil = Date.now() + FIRST_CHANGE_MS;
    const isStillEmpty = (): boolean => Number.parseInt(this.#signature, 10) <= shellText.length + 20;
    while (isStillEmpty() && Date.now() < waitUntil) await this.#settle();
  }

  async html(): Promise<string> {
    const html = await this.#run<string | null>(HTML);
    if (html === null) throw new FetchError('too-large', 'it grew beyond the limit of 32 MB');
    return html ?? '';
  }

  /** Scrolls to the end and, where that brings nothing, presses the button that `choose` picks. False if nothing changed. */
  async advance(choose: (labels: string[]) => number): Promise<boolean> {
    const before = this.#signature;
    await this.#run(SCROLL);
    await this.#settle();
    if (this.#signature !== before) return true;
    const index = choose((await this.#run<string[]>(LABELS)) ?? []);
    if (index < 0) return false;
    await this.#run(`${BUTTONS}[${index}]?.click()`);
    await this.#settle();
    return this.#signature !== before;
  }

  /** Time that our own politeness costs does not count against the page. */
  async #settle(): Promise<void> {
    const [start, requests] = [Date.now(), this.#relay.requests];
    const pacedMs = (): number => this.#delayMs * Math.min(MAX_PACED_REQUESTS, this.#relay.requests - requests + 1);
    for (let quietSince = start; Date.now() - quietSince < QUIET_MS && Date.now() - start < SETTLE_MS + pacedMs(); ) {
      await sleep(POLL_MS);
      const signature = await this.#run<string>(SIGNATURE);
      if (this.#relay.pending > 0 || signature !== this.#signature) quietSince = Date.now();
      this.#signature = signature ?? this.#signature;
    }
  }

  /** Undefined where the page moved on meanwhile. */
  async #run<Result>(script: string): Promise<Result | undefined> {
    const done = new AbortController();
    const hung = sleep(SCRIPT_TIMEOUT_MS, undefined, { signal: done.signal }).then(() => {
      throw new FetchError('timeout', 'its scripts do not come to an end');
    });
    try {
      return await Promise.race([this.#page.evaluate<Result>(script), hung]);
    } catch (error) {
      if (/context was destroyed/.test((error as Error).message)) return undefined;
      throw error;
    } finally {
      done.abort();
    }
  }
}
