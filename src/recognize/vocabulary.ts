import { NEUTRAL_LANGUAGE } from '../ontology/types.ts';
import type { CompiledFrame, Dictionary, Role } from './dictionary.ts';
import { KIND, type Meanings, type Sense } from './senses.ts';

export type { Role };

/** English is on pages of every language: in specifications, addresses and half-translated templates. */
const EVERYWHERE = ['en', NEUTRAL_LANGUAGE];
const SPELLING_COUNTS = KIND.currency | KIND.unit;

/** All that can be recognized on a page of one language, for all domains together. */
export class Vocabulary {
  readonly language: string;
  readonly roles: Role[];
  readonly domainCount: number;
  /** By role. */
  readonly frames: CompiledFrame[][];
  /** The language has a lexicon, so a missing keyword means something. */
  readonly isNative: boolean;
  readonly writesDecimalComma: boolean;
  readonly #dictionary: Dictionary;
  readonly #languages: string[];
  readonly #meanings = new Map<Sense[], Meanings>();

  constructor(dictionary: Dictionary, language: string) {
    const { ontology, roles } = dictionary;
    this.language = language;
    this.roles = roles;
    this.domainCount = ontology.domains.length;
    this.#dictionary = dictionary;
    this.#languages = [...new Set([language, ...(ontology.language(language)?.borrows ?? []), ...EVERYWHERE])];
    const frames = this.#languages.flatMap((tag) => dictionary.load(tag));
    this.frames = roles.map((role) => frames.filter((frame) => frame.role === role));
    const lexicons = this.#languages.filter((tag) => tag === language || !EVERYWHERE.includes(tag));
    this.isNative = ontology.domains.some(({ languages }) => lexicons.some((tag) => languages.includes(tag)));
    this.writesDecimalComma = language !== 'en' && (0.5).toLocaleString([language, 'en'], { numberingSystem: 'latn' }).includes(',');
  }

  /** Visits every phrase in a text, by start and then longest first. */
  scan(text: string, visit: (start: number, end: number, meanings: Meanings) => void): void {
    this.#dictionary.phrases.scan(text, (start, end, senses) => {
      const meanings = this.#meanings.get(senses) ?? this.#select(senses);
      if (meanings.kinds !== 0) visit(start, end, meanings);
    });
  }

  #select(all: Sense[]): Meanings {
    const meanings: Meanings = { senses: [], kinds: 0 };
    for (const language of this.#languages) {
      for (const sense of all) {
        if (sense.language !== language) continue;
        const isSame = (other: Sense): boolean =>
          other.kind === sense.kind && other.owner === sense.owner && other.value === sense.value && (other.written === sense.written || !(KIND[sense.kind] & SPELLING_COUNTS));
        if (!meanings.senses.some(isSame)) meanings.senses.push(sense);
        meanings.kinds |= KIND[sense.kind];
      }
    }
    this.#meanings.set(all, meanings);
    return meanings;
  }
}
