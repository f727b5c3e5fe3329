import type { AttributeType } from '../../ontology/types.ts';
import type { Role } from '../../recognize/vocabulary.ts';

/** One value in one record of a sample page. Those with the same `column` may make an attribute. */
export interface Observation {
  column: string;
  type: AttributeType;
  /** Counted over all pages. */
  record: number;
  /** The number of its page's first record. */
  page: number;
  language: string;
  text: string;
  /** What the text and the label mean, where they are in another language and the shipped vocabulary knows them. */
  english?: string;
  englishLabel?: string;
  /** The shipped attribute that it is a value of. */
  like?: Role;
  label?: string;
  /** The word after a number. */
  counter?: string;
  /** What its element is called in the markup. */
  markup?: string;
  /** Money is in euros, and a quantity in its dimension's base unit. */
  size?: number;
  unit?: string;
  recurs?: boolean;
}
