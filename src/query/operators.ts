import type { OperatorWords } from '../ontology/query-words.ts';

export type { Operator, OperatorWords } from '../ontology/query-words.ts';

export const SIGNS: OperatorWords = {
  and: ['&&', '∧'],
  or: ['||', '∨'],
  xor: ['⊕'],
  not: ['!', '¬'],
  '=': ['=', '=='],
  '!=': ['≠', '!=', '<>'],
  '<': ['<'],
  '<=': ['≤', '<=', '≦', '⩽'],
  '>': ['>'],
  '>=': ['≥', '>=', '≧', '⩾'],
  in: ['∈'],
};

export const ENGLISH: OperatorWords = {
  and: ['and'],
  or: ['or'],
  xor: ['xor'],
  not: ['not'],
  '=': ['is'],
  '!=': ['is not'],
  '<': ['under', 'below', 'before', 'less than'],
  '<=': ['at most', 'up to'],
  '>': ['over', 'above', 'after', 'more than'],
  '>=': ['at least', 'since'],
  between: ['between'],
  in: ['in'],
  contains: ['contains'],
  has: ['has'],
};
