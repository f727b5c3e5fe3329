import type { Ontology } from '../ontology/types.ts';
import { annotate } from './annotate.ts';
import { PAGE_FEATURES } from './categorize/features.ts';
import { formHypotheses, type Hypothesis } from './categorize/hypotheses.ts';
import { best, sigmoid } from './model/features.ts';
import type { Models } from './model/models.ts';
import { findNextPage } from './next-page.ts';
import type { Reader } from './reader.ts';
import type { Reading } from './reading.ts';
import { assemble, decide, finish } from './records/assemble.ts';
import { findLists, rankLists } from './segment/lists.ts';
import type { Explanation, ExtractOptions, PageInput, PageResult } from './types.ts';

/** A page less likely than this to be of a domain belongs to none. Chosen by cross-validation. */
const MIN_PAGE_CONFIDENCE = 0.3;
const EXPLAINED_HYPOTHESES = 4;

export interface Resources {
  /** The domains that pages may belong to. */
  ontology: Ontology;
  /** Knows those domains first, and then others that only compete with them for a page. */
  reader: Reader;
  models: Models;
}

export class Extractor {
  readonly ontology: Ontology;
  readonly #reader: Reader;
  readonly #models: Models;
  readonly #options: ExtractOptions;

  constructor({ ontology, reader, models }: Resources, options: ExtractOptions = {}) {
    this.ontology = ontology;
    this.#reader = reader;
    this.#models = models;
    this.#options = options;
  }

  /** Throws a `PageError` for a page that cannot be read. */
  extract(input: PageInput): PageResult {
    return this.interpret(this.read(input));
  }

  read(input: PageInput): Reading {
    return this.#reader.read(input);
  }

  interpret(reading: Reading): PageResult {
    const { as, explain = false, mentions } = this.#options;
    const { page } = reading;
    const next = findNextPage(reading);
    const lists = rankLists(findLists(reading), this.#models.lists);
    const hypotheses = formHypotheses(reading, lists, next !== undefined);
    for (const hypothesis of hypotheses) hypothesis.score = this.#models.pages.score(hypothesis.features);
    const winner = best(hypotheses.filter((one) => as === undefined || this.#nameOf(one.domain) === as), ({ score }) => score)!;
    const chance = as === undefined ? sigmoid(winner.score) : 1;
    const domain = chance >= MIN_PAGE_CONFIDENCE ? this.#wanted(winner.domain) : -1;
    const found = domain < 0 ? [] : finish(decide(assemble(reading, domain, lists, winner.list), this.#models), this.#models, explain);
    const isFit = found.length > 0 || as !== undefined;
    const kind = !isFit ? 'other' : winner.list ? 'list' : 'detail';
    return {
      source: reading.source,
      url: page.url,
      encoding: page.encoding,
      language: page.language,
      country: page.countryIsCertain ? page.country?.code : undefined,
      domain: isFit ? this.#nameOf(domain) : null,
      confidence: round(isFit || chance >= MIN_PAGE_CONFIDENCE ? chance : 1 - chance),
      kind,
      next: kind === 'detail' ? undefined : next,
      records: found.map(({ record }) => record),
      ...(mentions && { mentions: annotate(reading, domain, found) }),
      ...(explain && { explanation: this.#explain(reading, hypotheses) }),
    };
  }

  #nameOf(domain: number): string {
    return this.#reader.ontology.domains[domain].name;
  }

  /** The domain itself if it was asked for, else the nearest broader one that was, else -1. */
  #wanted(domain: number): number {
    const { domains } = this.#reader.ontology;
    let index = domain;
    while (index >= this.ontology.domains.length) index = domains.findIndex(({ name }) => name === domains[index].parent);
    return index;
  }

  #explain({ page }: Reading, hypotheses: Hypothesis[]): Explanation {
    const domains = hypotheses
      .toSorted((a, b) => b.score - a.score)
      .filter((one, index, all) => all.findIndex(({ domain, list }) => domain === one.domain && !list === !one.list) === index)
      .slice(0, EXPLAINED_HYPOTHESES)
      .map(({ domain, list, score, features }) => ({
        domain: this.#nameOf(domain),
        kind: list ? ('list' as const) : ('detail' as const),
        confidence: round(sigmoid(score)),
        similarity: round(features[PAGE_FEATURES.at.similarity]),
        reasons: this.#models.pages.reasons(features),
      }));
    return { ...page.reasons, domains };
  }
}

function round(value: number): number {
  return Math.round(value * 100) / 100;
}
