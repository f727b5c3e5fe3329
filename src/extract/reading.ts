import type { Gazetteer } from '../ontology/gazetteer.ts';
import type { Ontology } from '../ontology/types.ts';
import type { Page } from '../page/page.ts';
import type { Tree } from '../page/tree.ts';
import { Mentions, type RecognitionContext } from '../recognize/mentions.ts';
import type { Role, Vocabulary } from '../recognize/vocabulary.ts';
import { localCurrencies, usualCurrency } from './currencies.ts';
import { Embedded } from './declared/embedded.ts';
import { Elements } from './layout/elements.ts';
import { type NameReader, PART } from './layout/hints.ts';
import { Outline } from './layout/outline.ts';
import type { Trained } from './trained.ts';
import type { PageInput } from './types.ts';

export interface Knowledge {
  ontology: Ontology;
  gazetteer: Gazetteer;
  vocabulary: Vocabulary;
  markupWords: NameReader;
  /** By domain. */
  trained: (Trained | undefined)[];
}

/** The lines of `Reading.about`, in order. */
const TOPICS = ['title', 'heading', 'breadcrumb', 'address', 'description'] as const;
export type Topic = (typeof TOPICS)[number];
const MAX_TOPIC_LENGTH = 400;

/** A page with all that was recognized in it. Every decision about the page draws on this. */
export class Reading {
  readonly input: Pick<PageInput, 'source' | 'fetchedAt' | 'wrappers'>;
  readonly page: Page;
  readonly tree: Tree;
  readonly knowledge: Knowledge;
  readonly mentions: Mentions;
  readonly elements: Elements;
  readonly outline: Outline;
  readonly embedded: Embedded;
  /** What the page says of itself as a whole. */
  readonly about: Mentions;
  readonly topics = {} as Record<Topic, [number, number]>;
  /** Where the breadcrumb trail stands in the page's text. */
  readonly breadcrumb: [number, number];
  readonly context: RecognitionContext;
  #usualCurrency: string | undefined;

  constructor(
    page: Page,
    knowledge: Knowledge,
    { source, fetchedAt, wrappers }: Pick<PageInput, 'source' | 'fetchedAt' | 'wrappers'>,
  ) {
    const { tree, country, head } = page;
    this.input = { source, fetchedAt, wrappers };
    this.page = page;
    this.tree = tree;
    this.knowledge = knowledge;
    this.embedded = new Embedded(page);
    this.context = {
      local: localCurrencies(page, this.embedded, knowledge),
      countryIsCertain: page.countryIsCertain,
      order: country?.dateOrder ?? 'dmy',
      now: Date.parse(fetchedAt ?? '') || undefined,
    };
    this.mentions = this.recognize(tree.text);
    this.elements = new Elements(tree, knowledge.markupWords, knowledge.vocabulary);
    this.outline = new Outline(page, this.elements, this.mentions.phrases, this.embedded.offerName);
    this.breadcrumb = this.#findBreadcrumb();
    const texts: Record<Topic, string | undefined> = {
      title: head.title?.text || head.meta.get('og:title')?.text,
      heading: this.outline.mainHeading ? tree.textOf(this.outline.mainHeading) : '',
      breadcrumb: tree.text.slice(...this.breadcrumb),
      address: readableAddress(page.url),
      description: (head.meta.get('description') ?? head.meta.get('og:description'))?.text,
    };
    let about = '';
    for (const topic of TOPICS) {
      const text = (texts[topic] ?? '').slice(0, MAX_TOPIC_LENGTH);
      this.topics[topic] = [about.length, about.length + text.length];
      about += `${text}\n`;
    }
    this.about = this.recognize(about);
  }

  recognize(text: string): Mentions {
    return new Mentions(text, this.knowledge.vocabulary, this.context);
  }

  /** The currency that an amount with no sign is assumed to be in. */
  get usualCurrency(): string | undefined {
    this.#usualCurrency ??= usualCurrency(this.mentions.amounts.values, this.context.local);
    return this.#usualCurrency;
  }

  rolesOf(domain: number): Role[] {
    return this.knowledge.vocabulary.roles.filter((role) => role.domain === domain);
  }

  /** The trail stands shortly before or after the main heading. */
  #findBreadcrumb(): [number, number] {
    const { tree, elements, outline } = this;
    const heading = tree.runAt(tree.textStart[outline.mainHeading]);
    for (let run = Math.min(heading + 6, tree.runNode.length - 1); run >= Math.max(0, heading - 30); run--) {
      let node = tree.runNode[run];
      if (!(elements.zone(node) & PART.breadcrumb)) continue;
      while (elements.zone(tree.parent[node]) & PART.breadcrumb) node = tree.parent[node];
      return [tree.textStart[node], tree.textEnd[node]];
    }
    return [0, 0];
  }
}

function readableAddress(url: string | undefined): string {
  const address = (url ?? '').replace(/^https?:\/\/(www\.)?/, '').replaceAll('+', ' ');
  return address.replace(/(%[\da-f]{2})+/gi, (bytes) => Buffer.from(bytes.replaceAll('%', ''), 'hex').toString());
}
