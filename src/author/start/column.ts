import type { AttributeType } from '../../ontology/types.ts';
import type { Role } from '../../recognize/vocabulary.ts';
import type { Observation } from './observation.ts';

/** The observations that make one attribute. */
export interface Column {
  key: string;
  type: AttributeType;
  like?: Role;
  observations: Observation[];
}

/** The keys of the columns that are attributes of the domain `common`. */
export const COMMON = ['title', 'price', 'location', 'contact', 'image', 'description'];
