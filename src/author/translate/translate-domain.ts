import { findDefinition } from '../../ontology/domain-reader.ts';
import { AuthorError } from '../errors.ts';
import { Draft } from '../files/draft.ts';
import { saveDraft } from '../files/save.ts';
import { lexiconLanguage } from '../language-tag.ts';
import { mostWritten } from './most-written.ts';
import { type LexiconReport, translateLexicon } from './translate-lexicon.ts';
import type { Translator } from './translator.ts';
import { TranslatorChain } from './translator-chain.ts';
import { defaultTranslators } from './translators.ts';

export interface TranslateOptions {
  to: string[];
  /** By default, the language in which people wrote the most. */
  from?: string;
  /** Asked in this order. By default, `defaultTranslators()`. */
  translators?: Translator[];
}

export interface TranslationReport {
  from: string;
  lexicons: LexiconReport[];
  /** Why translators were given up. The others' work is written all the same. */
  failures: string[];
}

/** Writes the lexicons of other languages into a domain's folder. What a person wrote stays as it is. */
export async function translateDomain(folder: string, options: TranslateOptions): Promise<TranslationReport> {
  if (!findDefinition(folder)) throw new AuthorError(`${folder} is not a folder with a domain.yaml.`);
  const draft = new Draft(folder);
  const report = await translateDraft(draft, options);
  await saveDraft(draft);
  return report;
}

export async function translateDraft(draft: Draft, options: TranslateOptions): Promise<TranslationReport> {
  const targets = new Set(options.to.map(lexiconLanguage));
  const [domain] = (await draft.load()).domains;
  const from = options.from ? lexiconLanguage(options.from) : mostWritten(draft, domain);
  if (!from || !draft.lexiconFiles.has(from))
    throw new AuthorError(`There is no lexicon/${from ?? 'en'}.yaml to translate from.`);
  targets.delete(from);
  if (targets.size === 0) throw new AuthorError(`Name a language other than ${from}, which is translated from.`);
  const chain = new TranslatorChain(options.translators ?? defaultTranslators());
  const lexicons: LexiconReport[] = [];
  for (const to of targets) lexicons.push(await translateLexicon({ draft, domain, from, to }, chain));
  return { from, lexicons, failures: chain.failures };
}
