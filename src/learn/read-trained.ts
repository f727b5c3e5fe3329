/** The files that `polyglean train` writes, besides weights. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { type BayesModel, type FactModel, METHODS, type Rule } from '../extract/facts/methods.ts';
import type { Trained } from '../extract/trained.ts';
import type { Domain } from '../ontology/types.ts';
import { readJson, WeightsError } from './read-weights.ts';

export const TRAINED_FILE = 'trained.json';
/** Of both kinds of file. */
export const FORMAT = 1;

function isMapOf<Value>(map: unknown, isValue: (value: Value) => boolean): boolean {
  return typeof map === 'object' && map !== null && Object.values(map).every(isValue);
}

const isBayes = (model: BayesModel | null): boolean =>
  isMapOf(model?.weights, Number.isFinite) && [model!.lean, model!.threshold].every(Number.isFinite);

const areRules = (rules: Rule[]): boolean =>
  Array.isArray(rules) && rules.every((rule) => Array.isArray(rule?.terms) && Number.isFinite(rule.precision));

export function readTrained({ folder, builtIn }: Domain): Trained | undefined {
  const file = join(folder, TRAINED_FILE);
  if (builtIn || !existsSync(file)) return undefined;
  const damaged = `${file} is damaged or from another version of Polyglean. Delete it, and train the domain again.`;
  const trained = readJson<Trained & { format: number }>(file, damaged);
  const { format, filter, roles = {}, links = {} } = trained ?? {};
  if (
    format === FORMAT &&
    (!filter || (isBayes(filter) && Number.isFinite(filter.leastComplete))) &&
    isMapOf(roles, isBayes) &&
    isMapOf(links, Number.isFinite)
  )
    return trained!;
  throw new WeightsError(damaged);
}

export function readFactModel(file: string): FactModel {
  const foreign = `${file} is not a fact extractor, as "polyglean train --facts" writes them.`;
  const model = readJson<FactModel & { format: number }>(file, foreign);
  const isModel = (model?.method === 'bayes' ? isBayes : areRules) as (one: unknown) => boolean;
  if (
    model?.format === FORMAT &&
    METHODS.includes(model.method) &&
    isMapOf(model.domains, (one) => isMapOf(one, isModel))
  )
    return model;
  throw new WeightsError(foreign);
}
