import type { PageFailure, PageInput } from '../extract/types.ts';

export interface SourcePage extends PageInput {
  /** A saved file's time. It orders pages in the store, but is too unsure a basis for reading "yesterday". */
  savedAt?: string;
}

export type ReadResult = SourcePage | PageFailure;

export const isFailure = (result: object): result is PageFailure => 'error' in result;
