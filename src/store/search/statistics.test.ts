import fc from 'fast-check';
import { expect, test } from 'vitest';
import { quantile } from '../../common/statistics.ts';
import { summarize } from './statistics.ts';

test('quartiles are those of the sorted values', () => {
  const lists = fc.array(fc.integer({ min: 0, max: 30 }), { minLength: 1, maxLength: 20 });
  fc.assert(
    fc.property(lists, (list) => {
      const values = Float64Array.from(list);
      const [lowerQuartile, median, upperQuartile] = [0.25, 0.5, 0.75].map((share) =>
        quantile(values.toSorted(), share),
      );
      expect(summarize(Int32Array.from(list.keys()), values)).toEqual({
        count: list.length,
        lowerQuartile,
        median,
        upperQuartile,
      });
    }),
    { seed: 1, numRuns: 1000 },
  );
});
