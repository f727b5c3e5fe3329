import { groupBy } from '../common/group-by.ts';
import type { Ontology } from '../ontology/types.ts';
import { annotate } from './annotate.ts';
import { PAGE_FEATURES } from './categorize/features.ts';
import type { Hypothesis } from './categorize/hypotheses.ts';
import { withEmbeddedRecords } from './embedded-lists.ts';
import type { FactExtractor } from './facts/types.ts';
import { conclude, type Judgement, judge } from './interpret.ts';
import type { Models } from './model/models.ts';
import { findNextPage } from './next-page.ts';
import type { Reader } from './reader.ts';
import type { Reading } from './reading.ts';
import { withFacts, withFilters } from './trained.ts';
import type { Explanation, ExtractOptions, PageInput, PageResult } from './types.ts';
import type { Task } from './views.ts';
import { siteOf } from './wrappers/template.ts';
import type { Wrapper } from './wrappers/types.ts';
import { type Wrapped, withWrappers } from './wrappers/with-wrappers.ts';

const EXPLAINED_HYPOTHESES = 4;

export interface Resources {
  /** The domains that pages may belong to. With the option `as`, that one comes first. */
  ontology: Ontology;
  /** Knows those domains first, and then others that only compete with them for a page. */
  reader: Reader;
  models: Models;
  /** Gives entities their roles, in place of the models. */
  facts?: FactExtractor;
  editionOf?: (domain: string) => string;
}

export class Extractor {
  readonly ontology: Ontology;
  /** @internal What it was made from. */
  readonly resources: Resources;
  readonly #reader: Reader;
  /** @internal */
  readonly task: Task;
  /** By site. */
  #wrappers: Map<string, Wrapper[]> | undefined;
  readonly #explains: boolean;
  readonly #givesMentions: boolean;

  /** @internal */
  constructor({ ontology, reader, models, facts, editionOf }: Resources, options: ExtractOptions = {}) {
    const { as, explain = false, mentions = false, wrappers } = options;
    this.ontology = ontology;
    this.resources = { ontology, reader, models, facts, editionOf };
    this.#reader = reader;
    this.task = { models, facts, wanted: ontology.domains.length, forced: as === undefined ? undefined : 0 };
    if (wrappers) this.useWrappers(wrappers);
    this.#explains = explain;
    this.#givesMentions = mentions;
  }

  /** It takes every page for one of its first domain. */
  get isForced(): boolean {
    return this.task.forced !== undefined;
  }

  /** @internal Differs between two extractors that may read a page of this domain differently. */
  editionOf(domain: string): string {
    return this.resources.editionOf?.(domain) ?? '';
  }

  /** As the option `wrappers`. */
  useWrappers(wrappers: Wrapper[]): void {
    this.#wrappers = groupBy(wrappers, ({ site }) => site);
  }

  /** Throws a `PageError` for a page that cannot be read. */
  extract(input: PageInput): PageResult {
    return this.interpret(this.read(input));
  }

  /** @internal The first half of `extract`. */
  read(input: PageInput): Reading {
    return this.#reader.read(input);
  }

  /** @internal The second half. */
  interpret(reading: Reading): PageResult {
    const { page } = reading;
    const task = this.task;
    const next = findNextPage(reading);
    const { judgement, seen } = this.#wrap(reading, this.#judge(reading, next !== undefined), next);
    const shown = conclude(judgement, task, this.#explains);
    const { domain, isList, chance, found, hypotheses } = withEmbeddedRecords(reading, shown, (cards) =>
      conclude(this.#judge(cards, true), task, this.#explains),
    );
    const isFit = found.length > 0 || task.forced !== undefined;
    const kind = !isFit ? 'other' : isList ? 'list' : 'detail';
    return {
      source: reading.input.source,
      url: page.url,
      encoding: page.encoding,
      language: page.language,
      country: page.countryIsCertain ? page.country?.code : undefined,
      domain: isFit ? this.#nameOf(domain) : null,
      confidence: round(isFit ? chance : Math.max(chance, 1 - chance)),
      kind,
      next: kind === 'detail' ? undefined : next,
      records: found.map(({ record }) => record),
      ...(this.#givesMentions && { mentions: annotate(reading, domain, found) }),
      ...(this.#explains && { explanation: this.#explain(reading, hypotheses) }),
      ...(seen && { wrapper: seen }),
    };
  }

  #judge(reading: Reading, hasNext: boolean): Judgement {
    const { task } = this;
    const judgement = judge(reading, hasNext, task);
    return withFacts(reading, this.isForced ? judgement : withFilters(reading, judgement, hasNext, task), task);
  }

  #wrap(reading: Reading, judgement: Judgement, next: string | undefined): Wrapped {
    const wrappers = reading.input.wrappers ?? (this.#wrappers && (this.#wrappers.get(siteOf(reading.page)) ?? []));
    return wrappers ? withWrappers(reading, judgement, next, wrappers, this.task) : { judgement };
  }

  #nameOf(domain: number): string {
    return this.#reader.ontology.domains[domain].name;
  }

  #explain({ page }: Reading, hypotheses: Hypothesis[]): Explanation {
    const domains = hypotheses
      .toSorted((a, b) => b.chance - a.chance)
      .slice(0, EXPLAINED_HYPOTHESES)
      .map(({ domain, isList, chance, features }) => ({
        domain: this.#nameOf(domain),
        kind: isList ? ('list' as const) : ('detail' as const),
        confidence: round(chance),
        similarity: round(features[PAGE_FEATURES.at.similarity]),
        reasons: this.task.models.pages.reasons(features),
      }));
    return { ...page.reasons, domains };
  }
}

function round(value: number): number {
  return Math.round(value * 100) / 100;
}
