import { groupBy } from '../../common/group-by.ts';
import { loadLenders, loadOntology } from '../../ontology/load.ts';
import { type Domain, NEUTRAL_LANGUAGE, type Ontology } from '../../ontology/types.ts';
import { essence } from '../../recognize/characters.ts';
import { type Row, rowsOf, spelledOut, wordsAt } from '../wording.ts';
import { glossaryColumn } from './glossary.ts';
import { isInScriptOf } from './scripts.ts';
import type { Phrase, Translator } from './translator.ts';

/** One meaning, in the two languages. */
interface Concept {
  kinds: Phrase['kind'][];
  /** The words that mean exactly this, and those that do so only under one of the `labels`. */
  heads: string[];
  synonyms: string[];
  labels: string[];
  translations: string[];
  /** Of the same word in a domain that differs, only the first translation is safe. */
  isGeneral: boolean;
}

const ORDINARY: Phrase['kind'][] = ['topic', 'label', 'value', 'word'];
const LANGUAGE_TABLES = ['units', 'periods', 'durations', 'currencies', 'numbers'] as const;

const general = (heads: string[], translations: string[] = []): Concept => ({
  kinds: ORDINARY,
  heads,
  synonyms: [],
  labels: [],
  translations,
  isGeneral: true,
});

/** The glossary, the built-in lexicons and the language files, read as one parallel dictionary. */
export class ShippedVocabulary implements Translator {
  readonly name = 'vocabulary';

  async translate(phrases: Phrase[], from: string, to: string): Promise<string[][]> {
    const ontology = await loadOntology();
    const [sources, targets] = [await glossaryColumn(from), await glossaryColumn(to)];
    const concepts = [
      ...sources.map((words, row) => general(words, targets[row])),
      ...(await loadLenders()).flatMap((domain) =>
        rowsOf(domain).flatMap((row) => conceptOf(domain, row, from, to) ?? []),
      ),
      ...languageConcepts(ontology, from, to),
    ].filter(({ translations }) => translations.length > 0);
    const uses = concepts.flatMap((concept) =>
      [...concept.heads, ...concept.synonyms].map((word, at) => ({ word, concept, isHead: at < concept.heads.length })),
    );
    const byWord = groupBy(uses, ({ word }) => essence(word));
    const lookUp = ({ kind, attribute = '' }: Phrase, key: string): string[] => {
      const found = (byWord.get(key) ?? []).filter(({ concept }) => concept.kinds.includes(kind));
      const inPlace = found.find(({ concept }) =>
        concept.labels.some((label) => essence(label) === essence(attribute)),
      );
      const head = found.find(({ isHead }) => isHead)?.concept;
      const anywhere = head?.translations.slice(0, head.isGeneral ? undefined : 1) ?? [];
      // "Type" heads a home's type and much else, so a general label comes before a domain's.
      if (kind === 'label' && head?.isGeneral) return anywhere;
      return inPlace && (inPlace.isHead || !head) ? inPlace.concept.translations : anywhere;
    };
    return phrases.map((phrase) => {
      const key = essence(phrase.text);
      const forms = from === 'en' && phrase.kind !== 'name' ? [key, key.replace(/s$/, '')] : [key];
      return [...new Set(forms.map((form) => (form ? lookUp(phrase, form) : [])).find(({ length }) => length > 0))];
    });
  }
}

function conceptOf(
  domain: Domain,
  { path, list, attribute, term }: Row,
  from: string,
  to: string,
): Concept | undefined {
  const [source, target] = [domain.lexicon(from), domain.lexicon(to)];
  if (!attribute) return list === 'name' ? general(wordsAt(source, path), wordsAt(target, path)) : undefined;
  const labelsIn = (lexicon: typeof source): string[] =>
    ['name', 'keywords'].flatMap((key) => wordsAt(lexicon, ['attributes', attribute.name, key]));
  if (attribute.names && term) {
    const native = wordsAt(domain.lexicon(NEUTRAL_LANGUAGE), path).filter((word) => isInScriptOf(word, to));
    return { ...general([term], [...wordsAt(target, path), ...native]), kinds: ['name'] };
  }
  if (list !== 'name' && !term) return undefined;
  const [words, translations] = term
    ? [wordsAt(source, path), wordsAt(target, path)]
    : [labelsIn(source), labelsIn(target)];
  // Ids are English.
  const id = from === 'en' && term ? [spelledOut(term)] : [];
  return {
    kinds: term ? ['value'] : ['label', 'topic', 'word'],
    heads: [...words.slice(0, 1), ...id],
    synonyms: words.slice(1),
    labels: [...labelsIn(source), ...(from === 'en' ? [attribute.name] : [])],
    translations,
    isGeneral: false,
  };
}

function languageConcepts(ontology: Ontology, from: string, to: string): Concept[] {
  const [source, target] = [ontology.language(from), ontology.language(to)];
  return LANGUAGE_TABLES.flatMap((table) =>
    Object.entries(source?.[table] ?? {}).map(([meaning, words]) => ({
      ...general(words, (target?.[table] as Record<string, string[]> | undefined)?.[meaning]),
      isGeneral: table === 'units',
    })),
  );
}
