/** Each kind of meaning is a bit, so that a phrase's kinds are one number. */
const KINDS = [
  'multiplier',
  'currency',
  'unit',
  'period',
  'duration',
  'number',
  'month',
  'cue',
  'keyword',
  'action',
  'against',
  'label',
  'rival',
  'counter',
  'marker',
  'term',
] as const;
export type SenseKind = (typeof KINDS)[number];
export const KIND = Object.fromEntries(KINDS.map((kind, bit) => [kind, 1 << bit])) as Record<SenseKind, number>;

/** One meaning of a phrase. */
export interface Sense {
  kind: SenseKind;
  /** The index of a domain, role or cue, by kind. */
  owner: number;
  value: string;
  written: string;
  language: string;
}

/** A phrase's meanings on a page of one language, those of the page's own language first. */
export interface Meanings {
  senses: Sense[];
  kinds: number;
}

export interface Phrase extends Meanings {
  start: number;
  end: number;
}

export function senseOf(meanings: Meanings | undefined, kind: SenseKind): Sense | undefined {
  if (meanings === undefined) return undefined;
  for (const sense of meanings.senses) if (sense.kind === kind) return sense;
  return undefined;
}
