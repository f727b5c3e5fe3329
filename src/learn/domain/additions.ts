/** What training adds to a domain's YAML files. */
export type Addition = { attribute: string } & (
  | { kind: 'keywords' | 'counters' | 'frames'; language: string; text: string }
  | { kind: 'spelling'; language: string; term: string; text: string }
  | { kind: 'name'; parent?: string; text: string }
  /** `was` is the average that stood in the file before. */
  | { kind: 'average'; text: string; was?: string }
);
