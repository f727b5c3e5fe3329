import { compilePattern, type Pattern } from '../ontology/pattern.ts';
import { type Attribute, CUES, type Domain, type Frame, NEUTRAL_LANGUAGE, type Ontology } from '../ontology/types.ts';
import { monthNames } from './locales.ts';
import { PhraseFilter } from './phrase-filter.ts';
import { PhraseTable } from './phrase-table.ts';
import type { Sense, SenseKind } from './senses.ts';

/** One attribute of one domain: what a mention may turn out to be. */
export interface Role {
  id: number;
  domain: number;
  attribute: Attribute;
}

export interface CompiledFrame {
  role: Role;
  extract: Pattern;
  context?: Pattern;
  substitute: [Pattern, string][];
}

interface LoadedLanguage {
  frames: CompiledFrame[];
  filter: PhraseFilter;
}

/** The phrases of all domains, in every language met so far. Languages share one table, and so its time and memory. */
export class Dictionary {
  readonly ontology: Ontology;
  readonly roles: Role[];
  readonly phrases = new PhraseTable<Sense>();
  readonly #loaded = new Map<string, LoadedLanguage>();

  constructor(ontology: Ontology) {
    this.ontology = ontology;
    this.roles = ontology.domains
      .flatMap((domain, index) =>
        domain.attributes.map((attribute) => ({ domain: index, attribute: inOneShape(attribute) })),
      )
      .map((role, id) => ({ id, ...role }));
  }

  /** Adds a language's phrases, once. */
  load(language: string): LoadedLanguage {
    const loaded = this.#loaded.get(language);
    if (loaded) return loaded;
    const filter = new PhraseFilter();
    const add: Add = (kind, owner, value, spellings = []) => {
      for (const written of spellings)
        this.phrases.add(written, { kind, owner, value: value ?? written, written, language }, filter);
    };
    addLanguage(this.ontology, language, add);
    const frames = this.ontology.domains.flatMap((domain, index) =>
      addLexicon(
        domain,
        this.roles.filter((role) => role.domain === index),
        language,
        add,
      ),
    );
    this.#loaded.set(language, { frames, filter });
    return { frames, filter };
  }
}

const OPTIONAL_KEYS = [
  'ownType',
  'role',
  'range',
  'step',
  'past',
  'recurs',
  'usualPeriod',
  'within',
  'identifies',
] as const;

/** The engine reads objects several times as fast when all have the same keys in the same order. */
function inOneShape(attribute: Attribute): Attribute {
  const { min, average, max } = attribute.cardinality;
  const keys = [...new Set([...OPTIONAL_KEYS, ...Object.keys(attribute)])].sort() as (keyof Attribute)[];
  const entries = keys.map((key) => [key, key === 'cardinality' ? { min, average, max } : attribute[key]]);
  return Object.fromEntries(entries);
}

type Add = (kind: SenseKind, owner: number, value: string | undefined, spellings?: string[]) => void;

function addAll(add: Add, kind: SenseKind, owner: number, spellingsByValue: Partial<Record<string, string[]>>): void {
  for (const [value, spellings] of Object.entries(spellingsByValue)) add(kind, owner, value, spellings);
}

function addLanguage(ontology: Ontology, tag: string, add: Add): void {
  addAll(add, 'month', 0, monthNames(tag));
  const language = ontology.language(tag);
  if (!language) return;
  addAll(add, 'number', 0, language.numbers);
  addAll(add, 'multiplier', 0, language.multipliers);
  addAll(add, 'currency', 0, language.currencies);
  addAll(add, 'unit', 0, language.units);
  addAll(add, 'period', 0, language.periods);
  addAll(add, 'duration', 0, language.durations);
  for (const [index, cue] of CUES.entries()) add('cue', index, undefined, language.cues[cue]);
}

function addLexicon(domain: Domain, roles: Role[], tag: string, add: Add): CompiledFrame[] {
  const lexicon = domain.lexicon(tag);
  add('keyword', roles[0].domain, undefined, lexicon?.keywords);
  add('action', roles[0].domain, undefined, lexicon?.actions);
  add('against', roles[0].domain, undefined, lexicon?.against);
  return roles.flatMap((role) => {
    const { id, attribute } = role;
    if (attribute.names && tag === NEUTRAL_LANGUAGE)
      for (const name of new Set(attribute.terms.map((term) => term.id))) add('term', id, name, [name]);
    const words = lexicon?.attributes[attribute.name];
    if (!words) return [];
    add('label', id, undefined, words.keywords);
    add('rival', id, undefined, words.rivals);
    add('counter', id, undefined, words.counters);
    add('marker', id, undefined, words.markers);
    addAll(add, 'term', id, words.terms);
    return words.frames.map((frame) => compileFrame(frame, role, domain.builtIn));
  });
}

function compileFrame(
  { extract, context, substitute, ignoreCase }: Frame,
  role: Role,
  trusted: boolean,
): CompiledFrame {
  const compile = (source: string): Pattern => compilePattern(source, { ignoreCase, trusted });
  return {
    role,
    extract: compile(extract),
    context: context === undefined ? undefined : compile(context),
    substitute: substitute.map(({ pattern, replacement }) => [compile(pattern), replacement]),
  };
}
