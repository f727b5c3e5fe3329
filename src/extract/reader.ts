import type { Gazetteer } from '../ontology/gazetteer.ts';
import type { Ontology } from '../ontology/types.ts';
import { readPage } from '../page/page.ts';
import { Dictionary } from '../recognize/dictionary.ts';
import { Vocabulary } from '../recognize/vocabulary.ts';
import { MarkupWords } from './layout/hints.ts';
import { type Knowledge, Reading } from './reading.ts';
import type { PageInput } from './types.ts';

/** Reads pages with one ontology. A language's vocabulary is built when its first page comes. */
export class Reader {
  readonly ontology: Ontology;
  readonly #gazetteer: Gazetteer;
  readonly #dictionary: Dictionary;
  readonly #markupWords: MarkupWords;
  readonly #knowledge = new Map<string, Knowledge>();

  constructor(ontology: Ontology, gazetteer: Gazetteer) {
    this.ontology = ontology;
    this.#gazetteer = gazetteer;
    this.#dictionary = new Dictionary(ontology);
    this.#markupWords = new MarkupWords(this.#dictionary.roles);
  }

  read(input: PageInput): Reading {
    const page = readPage(input, this.ontology.countries);
    return new Reading(page, this.knowledgeOf(page.language), input);
  }

  knowledgeOf(language: string): Knowledge {
    let knowledge = this.#knowledge.get(language);
    if (!knowledge) {
      const { ontology } = this;
      const vocabulary = new Vocabulary(this.#dictionary, language);
      knowledge = { ontology, gazetteer: this.#gazetteer, vocabulary, markupWords: this.#markupWords };
      this.#knowledge.set(language, knowledge);
    }
    return knowledge;
  }
}
