import { type Input, readPages } from '../../input/read-pages.ts';
import { loadOntology } from '../../ontology/load.ts';
import { createDomain, refuseTaken } from '../files/save.ts';
import { lexiconLanguage } from '../language-tag.ts';
import { domainNameOf } from './domain-name.ts';
import { type Proposal, proposeDomain } from './propose.ts';
import { templateFiles } from './template.ts';

export interface NewDomainOptions {
  /** Sample pages, as `extract` takes them. Without any, the domain is a commented starting point. */
  from?: Input[];
  /** Of the domain's name, and of the starting point's lexicon. English unless given. */
  language?: string;
}

/** Makes a domain's folder, and tells what it proposed where there were sample pages. It replaces no file. */
export async function newDomain(
  folder: string,
  { from = [], language = 'en' }: NewDomainOptions = {},
): Promise<Proposal | undefined> {
  const name = domainNameOf(folder);
  refuseTaken(folder);
  const tag = lexiconLanguage(language);
  const proposal = from.length > 0 ? await proposeDomain(name, readPages(from), await loadOntology(), tag) : undefined;
  await createDomain(folder, proposal?.files ?? templateFiles(name, tag));
  return proposal;
}
