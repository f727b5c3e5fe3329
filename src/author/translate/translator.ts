/** A word or a few from a lexicon, with what is known of its sense. */
export interface Phrase {
  text: string;
  /**
   * `topic` is a word of the domain as a whole, `label` names an attribute, `value` is a term, `name` is a proper name
   * such as a make, and `word` is any other.
   */
  kind: 'topic' | 'label' | 'value' | 'name' | 'word';
  /** The domain's name, in the phrase's language. */
  domain: string;
  /** The name of the attribute that the phrase belongs to. */
  attribute?: string;
}

/** A source of translations. Languages are tagged as lexicons are: `de`, `zh-Hant`. */
export interface Translator {
  /** Stands in the mark of each entry that it makes. */
  readonly name: string;
  /**
   * A list for each phrase, in order: its translations, best first. The list is empty where the translator does not
   * know the phrase or the languages. Throws only where the translator itself fails.
   */
  translate(phrases: Phrase[], from: string, to: string): Promise<string[][]>;
}

export const unknown = (phrases: Phrase[]): string[][] => phrases.map(() => []);
