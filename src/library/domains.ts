/** Works on the folder of a domain of the user's own. Each function loads its code on first use. */
import type { DomainReport } from '../author/coverage.ts';
import type { Imported } from '../author/notation/import-notation.ts';
import type { Suggestions } from '../author/pages/suggest.ts';
import type { NewDomainOptions } from '../author/start/new-domain.ts';
import type { Proposal } from '../author/start/propose.ts';
import type { DomainTraining, TrainDomainOptions } from '../author/train/train-domain.ts';
import type { TranslationReport } from '../author/translate/translate-domain.ts';
import type { Translator } from '../author/translate/translator.ts';
import type { TranslatorSettings } from '../author/translate/translators.ts';
import { type Input, readPages } from '../input/read-pages.ts';
import { loadOntology } from '../ontology/load.ts';
import type { Polyglean } from './polyglean.ts';

export interface TranslateOptions extends TranslatorSettings {
  to: string[];
  /** By default, the language in which people wrote the most. */
  from?: string;
  /** Asked in this order, before the usual ones. */
  translators?: Translator[];
}

export interface TrainOptions extends Omit<TrainDomainOptions, 'store'> {
  /** Its crawled pages of the domain also teach the link scorer. */
  store?: Polyglean;
}

/** Writes a commented starting point or, from sample pages, a proposal. It replaces no file. */
export async function create(folder: string, options?: NewDomainOptions): Promise<Proposal | undefined> {
  return (await import('../author/start/new-domain.ts')).newDomain(folder, options);
}

/** Makes a domain from a file in DatAQs's textual notation, whose words are in `language`. */
export async function importNotation(file: string, folder: string, language?: string): Promise<Imported> {
  return (await import('../author/notation/import-notation.ts')).importNotation(file, folder, language);
}

/** Validates a domain, and tells how much of it has words in each language. A fault is a `DomainError`. */
export async function check(folder: string): Promise<DomainReport> {
  return (await import('../author/coverage.ts')).checkDomain(folder);
}

/** Writes the lexicons of other languages. What a person wrote stays as it is. */
export async function translate(folder: string, options: TranslateOptions): Promise<TranslationReport> {
  const { to, from, translators = [], ...settings } = options;
  const { translateDomain } = await import('../author/translate/translate-domain.ts');
  const { defaultTranslators } = await import('../author/translate/translators.ts');
  return translateDomain(folder, { to, from, translators: [...translators, ...defaultTranslators(settings)] });
}

/** The unknown labels and terms that stand on these pages, or on a store's, where known ones do. */
export async function suggest(folder: string, pages: Input[] | Polyglean): Promise<Suggestions> {
  const { suggestFromStore, suggestWords } = await import('../author/pages/suggest.ts');
  const ontology = await loadOntology([folder]);
  return Array.isArray(pages)
    ? suggestWords(ontology, readPages(pages))
    : suggestFromStore(ontology, pages.context.store);
}

/** Fits a domain to folders of labelled pages, in place of its last training. */
export async function train(folder: string, corpora: string[], options: TrainOptions = {}): Promise<DomainTraining> {
  const { trainDomain } = await import('../author/train/train-domain.ts');
  return trainDomain(folder, corpora, { ...options, store: options.store?.context.store });
}
