import type { Browser } from 'playwright-core';
import { launchChromium } from './chromium.ts';

const MAX_TABS = 4;

/** One Chromium, which starts when the first page needs it, and which a few pages use at a time. */
export class Tabs {
  readonly #setting: string | false | undefined;
  readonly #waiting: (() => void)[] = [];
  #count = 0;
  #browser?: Promise<Browser>;

  constructor(setting: string | false | undefined) {
    this.#setting = setting;
  }

  async use<Result>(signal: AbortSignal, work: (browser: Browser) => Promise<Result>): Promise<Result> {
    if (this.#count++ >= MAX_TABS) await new Promise<void>((resolve) => this.#waiting.push(resolve));
    try {
      signal.throwIfAborted();
      return await work(await this.#start());
    } finally {
      this.#count--;
      this.#waiting.shift()?.();
    }
  }

  async close(): Promise<void> {
    await this.#browser?.then((browser) => browser.close()).catch(() => {});
  }

  #start(): Promise<Browser> {
    this.#browser ??= launchChromium(this.#setting).then((browser) =>
      // One that crashes is started again for the next page.
      browser.on('disconnected', () => {
        this.#browser = undefined;
      }),
    );
    return this.#browser;
  }
}
