import { describe, expect, test } from 'vitest';
import { estimateRecords, expectedCount, normalize, similarity, vectorLength } from './vector-space.ts';

// Year, make, model, mileage, feature, price and contact, from figure 3 and section 2.2.4 of the DatAQs paper.
const CAR_AD = [0.975, 0.925, 0.908, 0.45, 2.1, 0.8, 1.15];
const COUNTS = [22, 4, 12, 2, 7, 14, 84];

describe("DatAQs's worked example", () => {
  test('has the lengths that the paper gives', () => {
    expect(vectorLength(CAR_AD)).toBeCloseTo(3.03, 2);
    expect(vectorLength(COUNTS)).toBeCloseTo(89.16, 2);
    expect(estimateRecords(COUNTS, CAR_AD)).toBeCloseTo(89.16 / 3.03, 1);
  });

  test('normalizes to the vector that the paper gives, to its two decimals', () => {
    const printed = [0.75, 0.13, 0.41, 0.07, 0.24, 0.48, 2.85];
    const gaps = normalize(COUNTS, CAR_AD).map((count, index) => Math.abs(count - printed[index]));
    expect(gaps).toHaveLength(7);
    expect(Math.max(...gaps)).toBeLessThan(0.01);
  });

  test("falls below the paper's threshold of 0.83", () => {
    expect(similarity(COUNTS, CAR_AD)).toBeCloseTo(159.446 / (89.16 * 3.03), 2);
  });
});

test('an attribute weighs its average, else its maximum, else its minimum', () => {
  expect([{ min: 0, average: 0.45, max: 1 }, { min: 0, max: 3 }, { min: 2 }].map(expectedCount)).toEqual([0.45, 3, 2]);
});

test('similarity does not depend on the number of records, and is 0 for an empty page', () => {
  const forty = CAR_AD.map((count) => count * 40);
  expect(similarity(forty, CAR_AD)).toBeCloseTo(1, 10);
  expect(similarity([0, 0, 0, 0, 0, 0, 0], CAR_AD)).toBe(0);
});
