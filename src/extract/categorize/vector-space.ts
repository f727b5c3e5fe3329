import type { Cardinality } from '../../ontology/types.ts';

/** DatAQs's vector space model (Lim and Ng, 2005, sections 2.2.3 to 2.2.5). */

/** An attribute's weight in its domain's vector: its average, else its maximum, else its minimum. */
export function expectedCount({ min, average, max }: Cardinality): number {
  return average ?? max ?? min;
}

export function vectorLength(vector: number[]): number {
  return Math.sqrt(vector.reduce((sum, part) => sum + part * part, 0));
}

/** How many records a page with these counts would hold. */
export function estimateRecords(counts: number[], expected: number[]): number {
  return vectorLength(counts) / vectorLength(expected) || 0;
}

/** The counts of one record of the page. */
export function normalize(counts: number[], expected: number[]): number[] {
  const records = estimateRecords(counts, expected);
  return counts.map((count) => count / records || 0);
}

/** The cosine between a page's counts and its domain's expectations. */
export function similarity(counts: number[], expected: number[]): number {
  const record = normalize(counts, expected);
  const product = record.reduce((sum, count, index) => sum + count * expected[index], 0);
  return product / (vectorLength(record) * vectorLength(expected)) || 0;
}
