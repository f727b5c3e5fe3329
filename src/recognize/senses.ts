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

export function senseOf(meanings: Meanings | undefined, kind: SenseKind): Sense | undefined {
  return meanings && meanings.kinds & KIND[kind] ? meanings.senses.find((sense) => sense.kind === kind) : undefined;
}
