/** Scores words against eld's model of byte n-grams, as `scripts/build-ngrams.ts` packs it. */
import model from '../../world/ngrams.json' with { type: 'json' };
import { findKey, HASH_START, hashStep } from '../ontology/hash.ts';

export const MODEL_LANGUAGES: string[] = model.languages;

/** eld stores each score less this. */
const BASE_SCORE = 53;
const SPACE = 32;

const unpack = (base64: string): Uint8Array => new Uint8Array(Buffer.from(base64, 'base64'));
const keys = new Int32Array(unpack(model.keys).buffer);
/** Pairs of language and score. Those of key `i` run from `starts[i]` to `starts[i + 1]`. */
const pairs = unpack(model.scores);
const starts = new Int32Array(keys.length + 1);
const counts = unpack(model.counts);
for (let row = 0; row < counts.length; row++) starts[row + 1] = starts[row] + 2 * counts[row];

/**
 * The mean score of the distinct n-grams of `words`, for each of `MODEL_LANGUAGES`.
 * `words` is in lower case, with a space after each word.
 */
export function scoreWords(words: string): Float64Array {
  const bytes = Buffer.from(words);
  const scores = new Float64Array(MODEL_LANGUAGES.length);
  const seen = new Set<number>();
  const add = (from: number, to: number, opens: boolean, closes: boolean): void => {
    let hash = opens ? hashStep(HASH_START, SPACE) : HASH_START;
    for (let index = from; index < to; index++) hash = hashStep(hash, bytes[index] as number);
    if (closes) hash = hashStep(hash, SPACE);
    if (seen.size === seen.add(hash >> 2).size) return;
    const row = findKey(keys, hash);
    if (row < 0) return;
    for (let at = starts[row] as number, end = starts[row + 1] as number; at < end; at += 2) {
      (scores[pairs[at] as number] as number) += (pairs[at + 1] as number) + BASE_SCORE;
    }
  };
  // Four bytes at a stride of three, and the last four; a space marks the word's two ends.
  for (let start = 0, end = 0; end < bytes.length; end++) {
    if (bytes[end] !== SPACE) continue;
    let at = start;
    for (; at + 4 < end; at += 3) add(at, at + 4, at === start, false);
    add(Math.max(start, end - 4), end, at === start, true);
    start = end + 1;
  }
  return scores.map((score) => score / (seen.size || 1));
}
