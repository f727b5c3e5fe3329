/** Cross-validation of a user's domain: each site's pages are read with what the other sites taught. */

import { Extractor } from '../../extract/extractor.ts';
import type { Models } from '../../extract/model/models.ts';
import { Reader } from '../../extract/reader.ts';
import { Reading } from '../../extract/reading.ts';
import type { Trained } from '../../extract/trained.ts';
import type { LabelledPage } from '../../learn/corpus.ts';
import { brandOf } from '../../learn/corpus.ts';
import type { Addition } from '../../learn/domain/additions.ts';
import { type Evaluation, evaluate } from '../../learn/evaluation/evaluate.ts';
import { readLabelled } from '../../learn/evaluation/labels.ts';
import { type Placed, placeRecords } from '../../learn/facts/examples.ts';
import { loadReader } from '../../learn/load-extractor.ts';
import { dealSites } from '../../learn/naive-bayes.ts';
import type { Ontology } from '../../ontology/types.ts';
import { Draft } from '../files/draft.ts';
import { add } from './write-additions.ts';

const FOLDS = 5;

/** The domain as one set of pages trained it. */
export interface Learner {
  /** The pages that it learns from, and those that test it. The last learner has all pages, and none to test it. */
  seen: LabelledPage[];
  unseen: LabelledPage[];
  additions: Addition[];
  trained: Trained;
}

export class Trial {
  readonly learners: Learner[];
  readonly pages: LabelledPage[];
  readonly models: Models;
  readonly #base: Draft;
  readonly #readings = new Map<LabelledPage, Reading>();
  readonly #placed = new Map<LabelledPage, Placed | undefined>();
  readonly #readers = new Map<string, Reader>();

  /** `base` is the domain without what earlier training added. */
  constructor(base: Draft, pages: LabelledPage[], models: Models) {
    this.#base = base;
    this.pages = pages;
    this.models = models;
    this.learners = [...dealSites(pages, brandOf, FOLDS), []].map((unseen) => ({
      seen: pages.filter((page) => !unseen.includes(page)),
      unseen,
      additions: [],
      trained: {},
    }));
  }

  get final(): Learner {
    return this.learners[this.learners.length - 1];
  }

  /** Only the page filter needs the built-in domains as rivals, which are slow to load. */
  async readerOf({ additions, trained }: Pick<Learner, 'additions' | 'trained'>, withRivals = false): Promise<Reader> {
    const key = JSON.stringify([withRivals, additions]);
    let reader = this.#readers.get(key);
    if (!reader) {
      const draft = new Draft(this.#base.folder, this.#base.changes);
      add(draft, additions);
      const ontology = await draft.load();
      reader = withRivals ? await loadReader(ontology, []) : new Reader(ontology, ontology.gazetteer());
      this.#readers.set(key, reader);
    }
    return reader.with([trained]);
  }

  /** A page is parsed once. */
  read(page: LabelledPage, reader: Reader): Reading {
    const first = this.#readings.get(page);
    if (!first) return this.#readings.set(page, readLabelled(page, reader)).get(page)!;
    return new Reading(first.page, reader.knowledgeOf(first.page.language), first.input);
  }

  /** The records of the pages that a learner has seen, as it recognizes them. */
  async place(learner: Learner): Promise<Placed[]> {
    const reader = await this.readerOf(learner);
    return learner.seen.flatMap((page) => {
      if (!page.domain) return [];
      // Until something is added, all learners read alike.
      if (learner.additions.length === 0 && this.#placed.has(page)) return this.#placed.get(page) ?? [];
      const placed = placeRecords(page, this.read(page, reader), this.models);
      if (learner.additions.length === 0) this.#placed.set(page, placed);
      return placed ?? [];
    });
  }

  /** From end to end, or else with the domain of each fit page given. */
  async score(learners: Learner[], isEndToEnd = false): Promise<Evaluation> {
    const readers = new Map<LabelledPage, Reader>();
    for (const learner of learners.filter(({ unseen }) => unseen.length > 0)) {
      const reader = await this.readerOf(learner, isEndToEnd);
      for (const page of learner.unseen) readers.set(page, reader);
    }
    const own = ({ ontology }: Reader): Ontology => ({ ...ontology, domains: ontology.domains.slice(0, 1) });
    const pages = this.pages.filter(({ domain }) => isEndToEnd || domain);
    return evaluate(pages, own(readers.get(pages[0])!), (page) => {
      const reader = readers.get(page)!;
      const extractor = new Extractor(
        { ontology: own(reader), reader, models: this.models },
        { as: isEndToEnd ? undefined : page.domain! },
      );
      return extractor.interpret(this.read(page, reader));
    });
  }
}
