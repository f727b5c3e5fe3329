import { readFileSync } from 'node:fs';
import type { ForestData } from '../extract/model/forest.ts';
import { DECISIONS, type Decision, type Weights } from '../extract/model/models.ts';

export class WeightsError extends Error {
  override readonly name = 'WeightsError';
}

const MAX_DEPTH = 16;

const areNumbers = (values: unknown): values is number[] => Array.isArray(values) && values.every(Number.isFinite);

/** Whether the trees are complete and all their numbers finite. */
export function isForest(data: Partial<ForestData> | undefined): data is ForestData {
  const { features, depth = 0, bias, slopes, splits, thresholds, leaves } = data ?? {};
  if (!Array.isArray(features) || !slopes || !areNumbers([bias, ...Object.values(slopes)])) return false;
  if (!Number.isInteger(depth) || depth < 1 || depth > MAX_DEPTH) return false;
  if (!areNumbers(splits) || !areNumbers(thresholds) || !areNumbers(leaves)) return false;
  const trees = splits.length / (2 ** depth - 1);
  return (
    Number.isInteger(trees) &&
    thresholds.length === splits.length &&
    leaves.length === splits.length + trees &&
    splits.every((split) => split in features)
  );
}

/** `foreign` is the message for a file that is not JSON. */
export function readJson<Content>(file: string, foreign: string): Content | null {
  try {
    return JSON.parse(new TextDecoder().decode(readFileSync(file)));
  } catch (error) {
    throw new WeightsError(
      error instanceof SyntaxError ? foreign : `${file} cannot be read: ${(error as Error).message}`,
    );
  }
}

/** Reads a file that `polyglean train` wrote, and throws a `WeightsError` for any other. */
export function readWeights(file: string): Weights {
  const foreign = `${file} is not a file of weights, as "polyglean train" writes them.`;
  const weights = readJson<Weights>(file, foreign);
  const decisions = Object.keys(DECISIONS) as Decision[];
  if (!weights || !decisions.some((decision) => isForest(weights[decision]))) throw new WeightsError(foreign);
  for (const decision of decisions) {
    const [forest, known]: [ForestData, string[]] = [weights[decision], DECISIONS[decision].names];
    if (isForest(forest) && [...forest.features, ...Object.keys(forest.slopes)].every((name) => known.includes(name)))
      continue;
    throw new WeightsError(
      `${file} is damaged or from another version of Polyglean: its "${decision}" model does not fit. Train it again.`,
    );
  }
  return weights;
}
