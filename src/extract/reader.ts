import { memoize } from '../common/memoize.ts';
import type { Gazetteer } from '../ontology/gazetteer.ts';
import type { Ontology } from '../ontology/types.ts';
import { readPage } from '../page/page.ts';
import { Dictionary } from '../recognize/dictionary.ts';
import { Vocabulary } from '../recognize/vocabulary.ts';
import { MarkupWords } from './layout/hints.ts';
import { type Knowledge, Reading } from './reading.ts';
import type { PageInput } from './types.ts';

type Vocabularies = (language: string) => Pick<Knowledge, 'vocabulary' | 'markupWords'>;

function vocabulariesOf(ontology: Ontology): Vocabularies {
  const dictionary = new Dictionary(ontology);
  const markupWords = new MarkupWords(dictionary.roles);
  return memoize((language) => ({ markupWords, vocabulary: new Vocabulary(dictionary, language) }));
}

/** Reads pages with one ontology. A language's vocabulary is built when its first page comes. */
export class Reader {
  readonly ontology: Ontology;
  readonly knowledgeOf: (language: string) => Knowledge;
  readonly trained: Knowledge['trained'];
  readonly #gazetteer: Gazetteer;
  readonly #vocabularies: Vocabularies;

  constructor(
    ontology: Ontology,
    gazetteer: Gazetteer,
    trained: Knowledge['trained'] = [],
    vocabularies: Vocabularies = vocabulariesOf(ontology),
  ) {
    this.ontology = ontology;
    this.trained = trained;
    this.knowledgeOf = memoize((language) => {
      const { vocabulary, markupWords } = vocabularies(language);
      return { ontology, gazetteer, vocabulary, markupWords, trained };
    });
    this.#gazetteer = gazetteer;
    this.#vocabularies = vocabularies;
  }

  /** A reader with other training, which shares this one's vocabularies. */
  with(trained: Knowledge['trained']): Reader {
    return new Reader(this.ontology, this.#gazetteer, trained, this.#vocabularies);
  }

  read(input: PageInput): Reading {
    const page = readPage(input, this.ontology.countries);
    return new Reading(page, this.knowledgeOf(page.language), input);
  }
}
