/** STALKER's rules (Muslea, Minton and Knoblock), over tags, words and recognized entities. */
import type { Token } from './types.ts';

/** That the token so many places further on has a form. */
export type Test = [offset: number, form: string];

/** Reads a record from one end: skips to a landmark, and from there until an item that passes the tests. */
export interface LandmarkRule {
  backward?: boolean;
  skipTo?: string;
  until: Test[];
  /** How many such items it passes over. */
  passes?: number;
}

export function holds(tokens: Token[], index: number, [offset, form]: Test): boolean {
  return tokens[index + offset]?.forms.includes(form) === true;
}

/** The tests that hold for a token, which reach `reach` tokens to each side. */
export function testsAround(tokens: Token[], index: number, reach: number): Test[] {
  const tests: Test[] = [];
  for (let offset = -reach; offset <= reach; offset++) {
    for (const form of tokens[index + offset]?.forms ?? []) {
      // Neighbours mostly stand where the token does.
      if (offset === 0 || !form.includes(' ') || form[0] === '<') tests.push([offset, form]);
    }
  }
  return tests;
}

/** Which of the `items`, ascending indexes of tokens, the rule stops at. */
export function locate(rule: LandmarkRule, tokens: Token[], items: number[]): number | undefined {
  const { backward, skipTo, until, passes = 0 } = rule;
  const isLandmark = ({ forms }: Token): boolean => forms.includes(skipTo!);
  const edge = backward ? tokens.length : -1;
  const from = !skipTo ? edge : backward ? tokens.findLastIndex(isLandmark) : tokens.findIndex(isLandmark);
  if (skipTo && from < 0) return undefined;
  let passed = 0;
  for (const item of backward ? items.toReversed() : items) {
    const isBeyond = backward ? item < from : item > from;
    if (isBeyond && until.every((test) => holds(tokens, item, test)) && passed++ === passes) return item;
  }
  return undefined;
}
