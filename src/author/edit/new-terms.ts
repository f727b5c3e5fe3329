import { isCollection, isSeq } from 'yaml';
import { parseYaml } from '../../ontology/parse-yaml.ts';
import type { Term } from '../../ontology/types.ts';
import { isCovered, isWanted } from '../coverage.ts';
import { AuthorError } from '../errors.ts';
import { type Data, isDataMap, valueAt, withValue } from '../files/data.ts';
import type { Draft } from '../files/draft.ts';
import { scalarText } from '../files/write-yaml.ts';
import { mostWritten } from '../translate/most-written.ts';
import { idOf, rowsOf, spelledOut } from '../wording.ts';
import { editWords, isFileName } from './edit-words.ts';

/** An id is no spelling, so a term that was just typed in would never be found. */
export async function spellNewTerms(draft: Draft, name: string, old: Term[] = []): Promise<void> {
  const [domain] = (await draft.load()).domains;
  const language = mostWritten(draft, domain) ?? 'en';
  const known = new Set(old.map(({ id }) => id));
  for (const row of rowsOf(domain)) {
    const { attribute, term, path } = row;
    if (attribute?.name === name && term && !known.has(term) && isWanted(row) && !isCovered(domain, row, language))
      editWords(draft, { language, path, words: [spelledOut(term)] });
  }
}

/** A new term, from the way that a page spells it. */
export async function addTerm(draft: Draft, name: string, language: string, spelling: string): Promise<void> {
  const attribute = (await draft.load()).domains[0].attributes.find((one) => one.name === name);
  if (attribute?.type !== 'term' || attribute.within) throw new AuthorError(`"${name}" has no plain list of terms.`);
  const id = attribute.names ? spelling : idOf(spelling);
  const path = ['attributes', name, 'terms'];
  const written = valueAt(draft.yaml(draft.definitionFile).data, path);
  const plus = (tree: Data): Data => (isDataMap(tree) ? { ...tree, [id]: [] } : [tree, id].flat().filter(Boolean));
  if (isFileName(written)) draft.write(written, withTerm(draft.text(written), id));
  else if (!attribute.terms.some((term) => term.id === id))
    draft.update(draft.definitionFile, (data) => withValue(data, path, plus(written ?? treeOf(attribute.terms))));
  if (!attribute.names) editWords(draft, { language, path: [...path, id], words: [spelling], adds: true });
}

function treeOf(terms: Term[], parent?: string): Data {
  const level = terms.filter((term) => term.parent === parent);
  const isFlat = level.every(({ id }) => !terms.some((term) => term.parent === id));
  return isFlat ? level.map(({ id }) => id) : Object.fromEntries(level.map(({ id }) => [id, treeOf(terms, id)]));
}

/** A file of terms is a list in brackets, a list of lines or a map. */
function withTerm(text: string, id: string): string {
  const { contents } = parseYaml(text, true).document;
  if (!isCollection(contents) || !contents.flow)
    return `${text.trimEnd()}\n${isSeq(contents) ? `- ${scalarText(id)}` : `${scalarText(id)}:`}\n`;
  const opening = contents.range[0] + 1;
  return `${text.slice(0, opening)}${scalarText(id)}, ${text.slice(opening)}`;
}
