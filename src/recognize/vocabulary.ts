import { compilePattern, type Pattern } from '../ontology/pattern.ts';
import { type Attribute, CUES, type Domain, type Frame, NEUTRAL_LANGUAGE, type Ontology } from '../ontology/types.ts';
import { PhraseTrie } from './phrase-trie.ts';

/** One attribute of one domain: what a mention may turn out to be. */
export interface Role {
  id: number;
  domain: number;
  attribute: Attribute;
}

export type SenseKind =
  | ('multiplier' | 'currency' | 'unit' | 'period' | 'duration' | 'number' | 'month' | 'cue')
  | ('keyword' | 'action' | 'against')
  | ('label' | 'rival' | 'counter' | 'marker' | 'term');

/** One meaning of a phrase. */
export interface Sense {
  kind: SenseKind;
  /** The index of a domain, role or cue, by kind. */
  owner: number;
  value: string;
  written: string;
  /** It comes from the page's own language, and not from a borrowed or neutral list. */
  isNative: boolean;
}

export interface CompiledFrame {
  role: Role;
  extract: Pattern;
  context?: Pattern;
  substitute: [Pattern, string][];
}

/** English is on pages of every language: in specifications, addresses and half-translated templates. */
const EVERYWHERE = ['en', NEUTRAL_LANGUAGE];

export function listRoles(domains: Domain[]): Role[] {
  return domains
    .flatMap((domain, index) => domain.attributes.map((attribute) => ({ domain: index, attribute })))
    .map((role, id) => ({ id, ...role }));
}

/** All that can be recognized on a page of one language, for all domains together. */
export class Vocabulary {
  readonly phrases = new PhraseTrie<Sense>();
  readonly frames: CompiledFrame[] = [];
  readonly framedRoles = new Set<Role>();
  readonly roles: Role[];
  readonly domainCount: number;
  /** The language has a lexicon, so a missing keyword means something. */
  readonly isNative: boolean;
  readonly writesDecimalComma: boolean;
  #isAddingNative = false;

  constructor(ontology: Ontology, roles: Role[], language: string) {
    this.roles = roles;
    this.domainCount = ontology.domains.length;
    this.isNative = ontology.domains.some((domain) => domain.languages.includes(language));
    this.writesDecimalComma = language !== 'en' && (0.5).toLocaleString(`${language}-u-nu-latn`).includes(',');
    const tags = new Set([language, ...(ontology.language(language)?.borrows ?? []), ...EVERYWHERE]);
    for (const tag of tags) {
      this.#isAddingNative = tag === language;
      this.#addLanguage(ontology, tag);
      ontology.domains.forEach((domain, index) => {
        this.#addLexicon(domain, index, tag);
      });
    }
    for (const { id, attribute } of roles) {
      if (attribute.names) for (const term of new Set(attribute.terms.map(({ id }) => id))) this.#add('term', id, term, [term]);
    }
  }

  #add(kind: SenseKind, owner: number, value: string | undefined, spellings: string[] = []): void {
    for (const written of spellings) this.phrases.add(written, { kind, owner, value: value ?? written, written, isNative: this.#isAddingNative });
  }

  #addAll(kind: SenseKind, owner: number, spellingsByValue: Partial<Record<string, string[]>>): void {
    for (const [value, spellings] of Object.entries(spellingsByValue)) this.#add(kind, owner, value, spellings);
  }

  #addLanguage(ontology: Ontology, tag: string): void {
    if (tag !== NEUTRAL_LANGUAGE) this.#addAll('month', 0, monthNames(tag));
    const language = ontology.language(tag);
    if (!language) return;
    this.#addAll('number', 0, language.numbers);
    this.#addAll('multiplier', 0, language.multipliers);
    this.#addAll('currency', 0, language.currencies);
    this.#addAll('unit', 0, language.units);
    this.#addAll('period', 0, language.periods);
    this.#addAll('duration', 0, language.durations);
    CUES.forEach((cue, index) => {
      this.#add('cue', index, undefined, language.cues[cue]);
    });
  }

  #addLexicon(domain: Domain, index: number, tag: string): void {
    const lexicon = domain.lexicon(tag);
    if (!lexicon) return;
    this.#add('keyword', index, undefined, lexicon.keywords);
    this.#add('action', index, undefined, lexicon.actions);
    this.#add('against', index, undefined, lexicon.against);
    for (const role of this.roles) {
      const words = role.domain === index ? lexicon.attributes[role.attribute.name] : undefined;
      if (!words) continue;
      this.#add('label', role.id, undefined, words.keywords);
      this.#add('rival', role.id, undefined, words.rivals);
      this.#add('counter', role.id, undefined, words.counters);
      this.#add('marker', role.id, undefined, words.markers);
      this.#addAll('term', role.id, words.terms);
      if (words.frames.length > 0) this.framedRoles.add(role);
      for (const frame of words.frames) this.frames.push(compileFrame(frame, role, domain.builtIn));
    }
  }
}

function compileFrame({ extract, context, substitute, ignoreCase }: Frame, role: Role, trusted: boolean): CompiledFrame {
  const compile = (source: string): Pattern => compilePattern(source, { ignoreCase, trusted });
  return {
    role,
    extract: compile(extract),
    context: context === undefined ? undefined : compile(context),
    substitute: substitute.map(({ pattern, replacement }) => [compile(pattern), replacement]),
  };
}

/** Long and short names, alone and as a date inflects them. */
function monthNames(language: string): Record<string, string[]> {
  const formats = (['long', 'short'] as const).flatMap((month) =>
    [undefined, 'numeric' as const].map(
      (day) => new Intl.DateTimeFormat(language, { month, day, calendar: 'gregory', timeZone: 'UTC' }),
    ),
  );
  const names: Record<string, string[]> = {};
  for (let month = 1; month <= 12; month++) {
    const parts = formats.flatMap((format) => format.formatToParts(Date.UTC(2001, month - 1, 15)));
    const words = parts.filter(({ type, value }) => type === 'month' && !/\p{N}/u.test(value)).map(({ value }) => value);
    names[month] = [...new Set(words)];
  }
  return names;
}
