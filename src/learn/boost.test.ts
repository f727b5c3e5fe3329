import { expect, test } from 'vitest';
import { defineFeatures, sigmoid } from '../extract/model/features.ts';
import { Forest } from '../extract/model/forest.ts';
import { binExamples } from './binning.ts';
import { boost, seededRandom } from './boost.ts';

const SETTINGS = { trees: 80, depth: 3, rate: 0.2, featureShare: 1, smoothing: 2, priors: {} };
const FREE = defineFeatures({ size: 0, noise: 0 });

function contestsOf(isRight) {
  const random = seededRandom(5);
  return Array.from({ length: 600 }, () => {
    const features = [random(), random()];
    return { rivals: [{ features, label: +isRight(...features) }], weight: 1, fold: 0 };
  });
}
const learn = (contests, features = FREE) =>
  boost(binExamples(contests, features, {}), [...contests.keys()], features, SETTINGS);

test('learns a rule over two features', () => {
  const forest = new Forest(learn(contestsOf((a, b) => a > 0.5 && b < 0.5)), FREE);
  expect(sigmoid(forest.score([0.8, 0.2]))).toBeGreaterThan(0.9);
  for (const row of [
    [0.8, 0.8],
    [0.2, 0.2],
    [0.2, 0.8],
  ])
    expect(sigmoid(forest.score(row))).toBeLessThan(0.1);
});

test('learns to choose among rivals', () => {
  const random = seededRandom(9);
  const contests = Array.from({ length: 300 }, () => ({
    rivals: [1, 0, 0].map((label) => ({ features: [label * 0.6 + random() * 0.4, random()], label })),
    weight: 1,
    fold: 0,
  }));
  const forest = new Forest(learn(contests), FREE);
  expect(forest.score([0.8, 0.5]) - forest.score([0.2, 0.5])).toBeGreaterThan(3);
});

test.each([1, -1])('keeps the direction %i against examples that break it', (direction) => {
  const contests = contestsOf((size) => size > 0.3 && size < 0.7);
  const steps = (features) => {
    const forest = new Forest(learn(contests, features), features);
    return [0.1, 0.5, 0.9].flatMap((noise) =>
      Array.from(
        { length: 50 },
        (_, at) => direction * (forest.score([(at + 1) / 50, noise]) - forest.score([at / 50, noise])),
      ),
    );
  };
  expect(Math.min(...steps(FREE))).toBeLessThan(-0.5);
  expect(Math.min(...steps(defineFeatures({ size: direction, noise: 0 })))).toBeGreaterThan(-1e-9);
});

test('gives the same weights each time, and they survive JSON', () => {
  const contests = contestsOf((a, b) => a > b);
  expect(JSON.parse(JSON.stringify(learn(contests)))).toEqual(learn(contests));
});
