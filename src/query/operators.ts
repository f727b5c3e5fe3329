export type Operator =
  'and' | 'or' | 'xor' | 'not' | '=' | '!=' | '<' | '<=' | '>' | '>=' | 'between' | 'in' | 'contains' | 'has';

/** A language's spellings of the operators, each one or more words. The parser knows no word of its own. */
export type OperatorWords = Partial<Record<Operator, string[]>>;

export const SIGNS: OperatorWords = {
  and: ['&&', '∧'],
  or: ['||', '∨'],
  xor: ['⊕'],
  not: ['!', '¬'],
  '=': ['=', '=='],
  '!=': ['!=', '<>', '≠'],
  '<': ['<'],
  '<=': ['<=', '≤', '≦'],
  '>': ['>'],
  '>=': ['>=', '≥', '≧'],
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
