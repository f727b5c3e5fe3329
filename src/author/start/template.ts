import type { DomainFiles } from '../files/draft.ts';
import { scalarText } from '../files/write-yaml.ts';
import { capitalized, spelledOut } from '../wording.ts';

/** A commented starting point, which extracts titles, prices and places as it is. */
export function templateFiles(name: string, language: string): DomainFiles {
  const definition = `# What one record holds. The words that pages use for it are in lexicon/.
# Every key is explained in Polyglean's docs/domains.md. After a change, run: polyglean domain check FOLDER
name: ${name}

# schemaTypes: [Product]  # What schema.org calls a record

attributes:
  # "like" takes an attribute of another domain, with its words in every language.
  title: { like: common.title }
  price: { like: common.price }  # Add "range: [100, 50000]", in euros, to rule out other amounts
  location: { like: common.location }
  contact: { like: common.contact }
  image: { like: common.image }
  description: { like: common.description }

  # The types are text, term, number, money, quantity, date, phone, place and image.
  # weight:
  #   type: quantity
  #   units: [kg, lb]
  #   range: [1, 500]  # Plausible values, in the first unit
  #   cardinality: { min: 0, average: 0.7, max: 1 }  # Seven records in ten state it
  # material:
  #   type: term
  #   terms: [wood, steel]  # The values that are stored; the lexicons spell them
`;
  const lexicon = `# What pages in this language say. "polyglean domain translate" makes the other languages from it.
name: ${scalarText(capitalized(spelledOut(name)))}
keywords: [${scalarText(spelledOut(name))}]  # Speak for this domain anywhere on a page; a final * allows any ending
against: []  # Speak for pages that only look like it

attributes:
  # weight:
  #   name: Weight  # For display and queries
  #   keywords: [weight, weighs]  # Labels that stand beside the value
  #   rivals: [maximum load]  # Labels of other values of the same type
  # material:
  #   name: Material
  #   keywords: [material, made of]
  #   terms:
  #     wood: [Wood, wooden, oak]  # The first is for display
  #     steel: [Steel]
`;
  return { 'domain.yaml': definition, [`lexicon/${language}.yaml`]: lexicon };
}
