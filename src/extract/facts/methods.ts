/** CROSSMARC's three fact extractors. Each is plain JSON, with a model for each attribute of each domain. */

import { best } from '../../common/statistics.ts';
import { sigmoid } from '../model/features.ts';
import { termsOf } from './terms.ts';
import type { Entity, Fact, FactExtractor, RecognizedRecord } from './types.ts';

export const METHODS = ['stalker', 'whisk', 'bayes'] as const;
export type Method = (typeof METHODS)[number];

/** Holds for an entity that has all these terms. */
export interface Rule {
  terms: string[];
  /** The share of its answers that were right in training, by Laplace's estimate. */
  precision: number;
}

/** A disjunction: the first rule that stops at any entity decides. Each reads the record from one of its ends. */
export type StalkerModel = (Rule & { backward: boolean })[];

/** Every entity is matched against every pattern, and the most precise match wins. */
export type WhiskModel = Rule[];

export interface BayesModel {
  /** By term, the log of how much likelier it is beside a right entity than beside a wrong one. */
  weights: Record<string, number>;
  /** What the default extractor's confidence adds. With 0 it has no say. */
  lean: number;
  threshold: number;
}

export interface MethodModels {
  stalker: StalkerModel;
  whisk: WhiskModel;
  bayes: BayesModel;
}

/** By domain and attribute. */
export type FactModel = {
  [Name in Method]: { method: Name; domains: Record<string, Record<string, MethodModels[Name]>> };
}[Method];

/** An attribute's entities in one record, with the terms of each. */
export interface Rivals {
  entities: Entity[];
  terms: string[][];
}

const matches = ({ terms }: Rule, held: string[]): boolean => terms.every((term) => held.includes(term));

/** Terms tell much the same thing many times over, which would make their sum far too sure. */
export function bayesScore(weights: Map<string, number> | Record<string, number>, terms: string[]): number {
  let sum = 0;
  for (const term of terms) sum += (weights instanceof Map ? weights.get(term) : weights[term]) ?? 0;
  return sum / Math.sqrt(terms.length);
}

export const CHOOSERS: { [Name in Method]: (model: MethodModels[Name], rivals: Rivals) => Fact | undefined } = {
  stalker(rules, { entities, terms }) {
    for (const rule of rules) {
      const index = terms[rule.backward ? 'findLastIndex' : 'findIndex']((held) => matches(rule, held));
      if (index >= 0) return { entity: entities[index], confidence: rule.precision };
    }
    return undefined;
  },
  whisk(patterns, { entities, terms }) {
    const precisions = terms.map((held) =>
      patterns.filter((one) => matches(one, held)).map(({ precision }) => precision),
    );
    // Of entities that the best pattern matches, the one that more others do.
    const merit = (index: number): number => Math.max(...precisions[index]) + precisions[index].length / 100;
    const index = best(entities.keys(), merit);
    return index === undefined ? undefined : { entity: entities[index], confidence: Math.max(...precisions[index]) };
  },
  bayes({ weights, lean, threshold }, { entities, terms }) {
    const margins = entities.map(
      ({ weighed }, index) => bayesScore(weights, terms[index]) + lean * weighed - threshold,
    );
    const index = best(margins.keys(), (at) => margins[at]);
    return index !== undefined && margins[index] > 0
      ? { entity: entities[index], confidence: sigmoid(margins[index]) }
      : undefined;
  },
};

/** Attributes that the model does not know are left to `otherwise`, or else empty. */
export function factExtractorOf({ method, domains }: FactModel, otherwise?: FactExtractor): FactExtractor {
  const choose = CHOOSERS[method] as (model: MethodModels[Method], rivals: Rivals) => Fact | undefined;
  const factOf = (record: RecognizedRecord, name: string, model: MethodModels[Method]): Fact | undefined => {
    const entities = record.entities[name] ?? [];
    return choose(model, { entities, terms: termsOf(record, entities) });
  };
  return {
    name: method,
    extract(records, domain) {
      const others = otherwise?.extract(records, domain);
      return records.map((record, index) => ({
        ...others?.[index],
        ...Object.fromEntries(
          Object.entries(domains[domain] ?? {}).map(([name, model]) => [name, factOf(record, name, model)]),
        ),
      }));
    },
  };
}
