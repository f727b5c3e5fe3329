import type { PageResult } from '../../extract/types.ts';
import type { Ontology } from '../../ontology/types.ts';
import { PageError } from '../../page/page-error.ts';
import type { LabelledPage } from '../corpus.ts';
import { type Calibration, type Claim, calibrate } from './calibration.ts';
import { type Judgement, judgePage, STAGES, type Stage, type Standard } from './judge-page.ts';
import { type Outcome, type Score, Tally } from './tally.ts';

export type StageScores = Partial<Record<Stage, Score>>;

export interface Mistake {
  page: string;
  stage: Stage;
  attribute?: string;
  want?: unknown;
  got?: unknown;
}

export interface Evaluation {
  pages: number;
  stages: StageScores;
  domains: Record<string, StageScores>;
  /** By `domain.attribute`. `*.attribute` joins the domains that share its name. */
  attributes: Record<string, Score>;
  languages: Record<string, StageScores>;
  calibration: Calibration;
  /** Without those that only follow from an earlier one. */
  errors: Mistake[];
  /** Pages that could not be read. All that they hold counts as missed. */
  failures: { page: string; error: string }[];
}

/** Tallies by group and stage. */
class Breakdown {
  readonly #groups = new Map<string, Map<Stage, Tally>>();

  add(group: string, page: LabelledPage, outcome: Outcome & { stage: Stage }): void {
    const tallies = this.#groups.get(group) ?? new Map<Stage, Tally>();
    const tally = tallies.get(outcome.stage) ?? new Tally();
    this.#groups.set(group, tallies.set(outcome.stage, tally));
    tally.add(page, outcome);
  }

  /** Counts a page's class as wanted in one group and as given in another, where the two differ. */
  addClass(page: LabelledPage, judgement: Judgement): void {
    const { want, got } = judgement;
    for (const group of new Set([want, got])) {
      if (typeof group === 'string')
        this.add(group, page, { ...judgement, isWanted: group === want, isGiven: group === got });
    }
  }

  get scores(): Record<string, StageScores> {
    const scoresOf = (tallies: Map<Stage, Tally>): StageScores =>
      Object.fromEntries(
        STAGES.filter((stage) => tallies.has(stage)).map((stage) => [stage, tallies.get(stage)!.score]),
      );
    return Object.fromEntries(
      [...this.#groups.keys()].sort().map((group) => [group, scoresOf(this.#groups.get(group)!)]),
    );
  }
}

/** Scores what `extract` gives against the labels. `ontology` holds every domain that they name. */
export function evaluate(
  pages: LabelledPage[],
  ontology: Ontology,
  extract: (page: LabelledPage) => PageResult,
): Evaluation {
  const standard: Standard = { ontology, scored: new Map() };
  for (const { domain, scored } of pages)
    standard.scored.set(domain, new Set([...(standard.scored.get(domain) ?? []), ...scored]));
  const [overall, domains, attributes, languages] = Array.from({ length: 4 }, () => new Breakdown());
  const claims: Claim[] = [];
  const errors: Mistake[] = [];
  const failures: Evaluation['failures'] = [];

  for (const page of pages) {
    let result: PageResult | undefined;
    try {
      result = extract(page);
    } catch (error) {
      if (!(error instanceof PageError)) throw error;
      failures.push({ page: page.id, error: error.message });
    }
    for (const judgement of judgePage(page, result, standard)) {
      const { stage, domain, attribute, confidence, isRight, weight, want, got } = judgement;
      overall.add('all', page, judgement);
      if (stage === 'language') languages.addClass(page, judgement);
      else languages.add(page.language, page, judgement);
      if (stage === 'domain') domains.addClass(page, judgement);
      else if (domain) domains.add(domain, page, judgement);
      if (attribute) for (const owner of [domain, '*']) attributes.add(`${owner}.${attribute}`, page, judgement);
      if (confidence !== undefined) claims.push({ confidence, isRight, weight });
      if (!isRight && !judgement.isKnockOn) errors.push({ page: page.id, stage, attribute, want, got });
    }
  }
  return {
    pages: pages.length,
    stages: overall.scores.all ?? {},
    domains: domains.scores,
    attributes: attributeScores(attributes.scores),
    languages: languages.scores,
    calibration: calibrate(claims),
    errors,
    failures,
  };
}

/** Drops `*.attribute` where only one domain has that attribute. */
function attributeScores(scores: Record<string, StageScores>): Record<string, Score> {
  const keys = Object.keys(scores);
  const isShared = (joined: string): boolean =>
    keys.filter((key) => key !== joined && key.endsWith(joined.slice(1))).length > 1;
  return Object.fromEntries(
    keys.filter((key) => !key.startsWith('*') || isShared(key)).map((key) => [key, scores[key].fields!]),
  );
}
