/** What the editor's forms do to a domain's files. */
import { resolve } from 'node:path';
import { z } from 'zod';
import { loadOntology } from '../../ontology/load.ts';
import { STEREOTYPES_FILE } from '../../ontology/read-stereotypes.ts';
import type { Domain } from '../../ontology/types.ts';
import { AuthorError } from '../errors.ts';
import { toData, withKeyRenamed, withValue } from '../files/data.ts';
import type { Draft } from '../files/draft.ts';
import { editWords } from './edit-words.ts';
import { followAttribute } from './follow-attribute.ts';
import { addTerm, spellNewTerms } from './new-terms.ts';

const name = z.string().min(1).max(200);
const keys = z.record(z.string(), z.unknown());

export const editSchema = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('attribute'),
    was: name.optional().describe('Its name so far. A new attribute has none'),
    name,
    definition: keys.optional().describe('As in domain.yaml. Without it, the attribute is removed'),
  }),
  z.object({
    kind: z.literal('words'),
    language: name,
    path: z.array(name).min(1).max(4),
    words: z.array(z.string()).max(10_000),
    adds: z.boolean().optional().describe('Keep the words that are there'),
  }),
  z.object({ kind: z.literal('term'), attribute: name, language: name, spelling: name }),
  z.object({ kind: z.literal('stereotype'), id: name, stereotype: keys.optional() }),
]);

export type Edit = z.infer<typeof editSchema>;
type EditOf<Kind> = Extract<Edit, { kind: Kind }>;

export async function applyEdit(draft: Draft, edit: Edit): Promise<void> {
  if (edit.kind === 'attribute') await editAttribute(draft, edit);
  else if (edit.kind === 'term') await addTerm(draft, edit.attribute, edit.language, edit.spelling);
  else if (edit.kind === 'words') editWords(draft, edit);
  else draft.update(STEREOTYPES_FILE, (data) => withValue(data, [edit.id], edit.stereotype && toData(edit.stereotype)));
}

async function editAttribute(draft: Draft, { was, name, definition: given }: EditOf<'attribute'>): Promise<void> {
  const listed = z.array(z.string()).safeParse(given?.terms).data;
  const definition = listed ? { ...given, terms: [...new Set(listed)] } : given;
  const [before] = (await draft.load()).domains;
  if (name !== was && before.attributes.some((attribute) => attribute.name === name))
    throw new AuthorError(`There is an attribute "${name}" already.`);
  const file = draft.definitionFile;
  // In two steps, since a key that is only renamed keeps its place and its comments.
  if (was && was !== name) draft.update(file, (data) => withKeyRenamed(data, ['attributes', was], name));
  draft.update(file, (data) => withValue(data, ['attributes', name], definition && toData(definition)));
  const loadDefinition = async (): Promise<Domain> => {
    // The lexicons do not fit the changed definition yet.
    const blank = [...draft.lexiconFiles.values()].map((lexicon) => [resolve(draft.folder, lexicon), ''] as const);
    return (await loadOntology([`${draft.folder}/`], new Map([...draft.unsaved, ...blank]))).domains[0];
  };
  await followAttribute(draft, before, was ?? name, name, loadDefinition, listed);
  await spellNewTerms(draft, name, before.attributes.find((attribute) => attribute.name === was)?.terms);
}
