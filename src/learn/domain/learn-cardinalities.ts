import { mean } from '../../common/statistics.ts';
import { expectedCount } from '../../extract/categorize/vector-space.ts';
import type { Domain } from '../../ontology/types.ts';
import type { LabelledPage } from '../corpus.ts';
import type { Addition } from './additions.ts';

const MIN_PAGES = 3;
/** How many pages' worth of say the written average keeps. */
const PRIOR_PAGES = 1;
const STEP = 0.05;

/** How often a record states each attribute, on average over the pages. */
export function learnCardinalities(pages: LabelledPage[], { attributes }: Domain): Addition[] {
  return attributes.flatMap(({ name, cardinality }) => {
    const counts = pages.flatMap(({ scored, records }) =>
      scored.includes(name) && records.length > 0
        ? mean(records.map(({ fields }) => fields[name]?.slice(0, 1).flat().length ?? 0))
        : [],
    );
    const written = expectedCount(cardinality);
    const fitted = (mean(counts) * counts.length + written * PRIOR_PAGES) / (counts.length + PRIOR_PAGES);
    const average = Math.min(
      cardinality.max ?? Infinity,
      Math.max(cardinality.min, STEP, Math.round(fitted / STEP) * STEP),
    );
    return counts.length < MIN_PAGES || Math.abs(average - written) < STEP * 1.5
      ? []
      : { kind: 'average' as const, attribute: name, text: String(Number(average.toFixed(2))) };
  });
}
