/** The spider's side of extraction on other workers. */

import { setTimeout as sleep } from 'node:timers/promises';
import type { PageInput, PageResult } from '../extract/types.ts';
import { PageError } from '../page/page-error.ts';
import type { DueOrder } from '../store/crawl-orders.ts';
import { routedLanguages } from '../store/routed-languages.ts';
import { extractQueue, retrying } from './job-options.ts';
import { packPage, unpack } from './packing.ts';
import { persist } from './persist.ts';
import { queueNames } from './queue-names.ts';
import { digest, type PageJob, type Recipe, type WaitingPage } from './requests.ts';
import type { WorkerContext } from './roles/context.ts';
import { type Extraction, printOf } from './roles/extract.ts';

const ROUTES_AGE_MS = 2000;
const POLL_MS = { first: 10, longest: 500 };
const RETRY_MS = 500;
/** An answer whose spider died is kept this long for the next one. */
const UNCLAIMED_SECONDS = 24 * 3600;
/** BullMQ's codes for a job's end. */
const [MISSING, UNFINISHED, FAILED] = [-1, 0, 2];

export interface Errand {
  order: DueOrder;
  recipe: Recipe;
  signal: AbortSignal;
  /** The page's extractor is down. It must abort `signal`. */
  onDown(page: WaitingPage): void;
}

export class PageRouter {
  readonly #context: WorkerContext;
  readonly #extractsHere: boolean;
  #routes = { languages: [] as string[], readAt: Number.NEGATIVE_INFINITY };

  /** `extractsHere`: this worker extracts the languages that have no extractors of their own. */
  constructor(context: WorkerContext, extractsHere: boolean) {
    this.#context = context;
    this.#extractsHere = extractsHere;
  }

  /** Undefined where the spider extracts the page itself. */
  async queueFor(language: string, signal: AbortSignal): Promise<string | undefined> {
    if (performance.now() - this.#routes.readAt > ROUTES_AGE_MS) {
      const { store, log } = this.#context;
      this.#routes = {
        languages: await persist(() => store.read(routedLanguages), signal, log),
        readAt: performance.now(),
      };
    }
    const routed = [language, language.split('-')[0]!].find((tag) => this.#routes.languages.includes(tag));
    return routed === undefined && this.#extractsHere ? undefined : extractQueue(routed);
  }

  async extract(queue: string, input: PageInput, errand: Errand): Promise<PageResult> {
    const { order, signal } = errand;
    // A spider that takes the site over finds the same job, and its answer.
    const page = { queue, id: `page-${digest([order.ticket, order.key, input.url])}` };
    for (;;) {
      const { print, result, error } = await persist(() => this.#ask(page, input, errand), signal, this.#context.log);
      if (print !== printOf(input)) continue;
      if (!result) throw new PageError(error);
      return result;
    }
  }

  async isWaiting(page: WaitingPage): Promise<boolean> {
    if (!(await queueNames(this.#context.store)).includes(page.queue)) return false;
    return (await this.#outcome(page))[0] === UNFINISHED;
  }

  async #ask(
    page: WaitingPage,
    input: PageInput,
    { order, recipe, signal, onDown }: Errand,
  ): Promise<Partial<Extraction>> {
    const { queues, leaseMs } = this.#context;
    const data: PageJob = {
      about: input.source,
      order: { site: order.site, key: order.key },
      recipe,
      page: packPage(input),
    };
    const options = { ...retrying(RETRY_MS), jobId: page.id, removeOnComplete: { age: UNCLAIMED_SECONDS } };
    await queues.use(page.queue, (queue) => queue.add('page', data, options));
    let checkAt = performance.now() + leaseMs / 2;
    for (let pauseMs = POLL_MS.first; ; pauseMs = Math.min(pauseMs * 1.5, POLL_MS.longest)) {
      await sleep(pauseMs, undefined, { signal });
      const [status, value] = await this.#outcome(page);
      if (status === FAILED) throw new PageError(`its extraction kept failing: ${value}`);
      // Its route was withdrawn, or another spider took the answer. The site's job starts over at this page.
      if (status === MISSING) onDown(page);
      else if (status !== UNFINISHED) {
        await queues.use(page.queue, (queue) => queue.remove(page.id));
        return unpack(JSON.parse(value));
      } else if (performance.now() > checkAt) {
        if (await this.#isDown(page)) onDown(page);
        checkAt = performance.now() + leaseMs / 2;
      }
    }
  }

  /** An extractor that is merely behind is waited for, which slows the spiders to its pace. */
  async #isDown({ queue: name, id }: WaitingPage): Promise<boolean> {
    const { queues } = this.#context;
    return (
      (await queues.countWorkers(name)) === 0 ||
      (await queues.use(name, (queue) => queue.getJobState(id))) === 'delayed'
    );
  }

  #outcome({ queue: name, id }: WaitingPage): Promise<[status: number, value: string]> {
    return this.#context.queues.use(
      name,
      (queue) => queue.getBackend().isFinished(id, true) as Promise<[number, string]>,
    );
  }
}
