import { NEUTRAL_LANGUAGE } from '../ontology/types.ts';
import { codesOf } from '../page/code-units.ts';
import type { CompiledFrame, Dictionary, Role } from './dictionary.ts';
import { writesDecimalComma, type YearStyle, yearStyle } from './locales.ts';
import { type Claims, claimsOf } from './owned-hits.ts';
import { PhraseFilter } from './phrase-filter.ts';
import { FIND_SIZE } from './phrase-table.ts';
import { KIND, type Meanings, type Sense } from './senses.ts';

export type { Role };

/** English is on pages of every language: in specifications, addresses and half-translated templates. */
const EVERYWHERE = ['en', NEUTRAL_LANGUAGE];
const NO_MEANINGS: Entry = { senses: [], kinds: 0, claims: [] };

/** A listed phrase as one vocabulary has it. */
export interface Entry extends Meanings {
  claims: Claims;
}

/** All that can be recognized on a page of one language, for all domains together. */
export class Vocabulary {
  readonly language: string;
  readonly roles: Role[];
  /** By role. */
  readonly frames: CompiledFrame[][];
  /** By domain: it has keywords in the language, so that their absence from a page means something. */
  readonly isNative: boolean[];
  readonly writesDecimalComma: boolean;
  readonly years: YearStyle;
  readonly #dictionary: Dictionary;
  readonly #languages: string[];
  readonly #meanings = new Map<number, Entry>();
  readonly #filter: PhraseFilter;

  constructor(dictionary: Dictionary, language: string) {
    const { ontology, roles } = dictionary;
    this.language = language;
    this.roles = roles;
    this.#dictionary = dictionary;
    this.#languages = [...new Set([language, ...(ontology.language(language)?.borrows ?? []), ...EVERYWHERE])];
    const loaded = this.#languages.map((tag) => dictionary.load(tag));
    this.#filter = PhraseFilter.union(loaded.map(({ filter }) => filter));
    this.frames = roles.map(() => []);
    for (const frame of loaded.flatMap(({ frames }) => frames)) this.frames[frame.role.id].push(frame);
    const lexicons = this.#languages.filter((tag) => tag === language || !EVERYWHERE.includes(tag));
    this.isNative = ontology.domains.map((domain) => lexicons.some((tag) => domain.lexicon(tag)?.keywords.length));
    this.writesDecimalComma = writesDecimalComma(language);
    this.years = yearStyle(language);
  }

  /** Visits every phrase in a text, by start and then longest first. `visit` must not scan. */
  scan(text: string, visit: (start: number, end: number, entry: Entry) => void): void {
    const { values: found, length } = this.#dictionary.phrases.find(codesOf(text), text.length, this.#filter);
    for (let at = 0; at < length; at += FIND_SIZE) {
      const meanings = this.#meanings.get(found[at + 2]) ?? this.#select(found[at + 2]);
      if (meanings !== NO_MEANINGS) visit(found[at], found[at + 1], meanings);
    }
  }

  /** Keeps the senses that a listed phrase has in this language and those that it borrows from. */
  #select(list: number): Entry {
    const all = this.#dictionary.phrases.meanings(list);
    const senses: Sense[] = [];
    let kinds = 0;
    for (const language of this.#languages) {
      for (const sense of all) {
        if (sense.language !== language || senses.some((other) => isSameSense(sense, other))) continue;
        senses.push(sense);
        kinds |= KIND[sense.kind];
      }
    }
    const meanings = kinds === 0 ? NO_MEANINGS : { senses, kinds, claims: claimsOf(senses) };
    this.#meanings.set(list, meanings);
    return meanings;
  }
}

/** The spelling of a currency or unit counts, since letter case may tell one from the other. */
function isSameSense(a: Sense, b: Sense): boolean {
  if (a.kind !== b.kind || a.owner !== b.owner || a.value !== b.value) return false;
  return a.written === b.written || (a.kind !== 'currency' && a.kind !== 'unit');
}
