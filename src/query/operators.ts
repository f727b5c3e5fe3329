import type { Operator, OperatorWords } from '../ontology/query-words.ts';
import type { Ontology } from '../ontology/types.ts';
import { foldText } from './comparable.ts';

export type { Operator } from '../ontology/query-words.ts';

/** The first of each is the one to print. */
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

/** Where a word stands: between conditions or before one, after an attribute, or after a value. */
export type Role = 'connective' | 'not' | 'has' | 'comparison' | 'afterValue' | 'particle';

export interface Spelling {
  /** A particle that nothing follows but a value says "is". */
  operator: Operator;
  role: Role;
  /** Empty for a sign. */
  language: string;
  text: string;
  /** One for each of its words, folded. */
  keys: string[];
}

function rolesOf(operator: Operator): Role[] {
  if (operator === 'and' || operator === 'or' || operator === 'xor') return ['connective'];
  if (operator === 'has') return ['has', 'comparison'];
  return [operator === 'not' ? 'not' : 'comparison'];
}

function spell(words: OperatorWords, language: string, role?: Role): Spelling[] {
  return (Object.entries(words) as [Operator, string[]][]).flatMap(([operator, texts]) =>
    texts.flatMap((text) => {
      // Folding would take the stroke of ≠ for an accent.
      const keys = language ? foldText(text).split(' ') : [text];
      return (role ? [role] : rolesOf(operator)).map((role) => ({ operator, role, language, text, keys }));
    }),
  );
}

/** The operators of some languages, and the signs. */
export class OperatorTable {
  /** Longest first, so that "is not" is tried before "is". */
  readonly spellings: Spelling[];
  readonly #byFirstKey = new Map<string, Spelling[]>();

  constructor(ontology: Ontology, languages: string[]) {
    const words = languages.flatMap((language) => {
      const { operators = {}, afterValue = {}, particles = [] } = ontology.language(language)?.query ?? {};
      return [
        ...spell(operators, language),
        ...spell(afterValue, language, 'afterValue'),
        ...spell({ '=': particles }, language, 'particle'),
      ];
    });
    this.spellings = [...spell(SIGNS, ''), ...words].sort((a, b) => b.text.length - a.text.length);
    for (const spelling of this.spellings)
      this.#byFirstKey.set(spelling.keys[0]!, [...this.startingWith(spelling.keys[0]!), spelling]);
  }

  startingWith(key: string): Spelling[] {
    return this.#byFirstKey.get(key) ?? [];
  }
}
