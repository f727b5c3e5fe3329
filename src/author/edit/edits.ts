/** What the editor's forms do to a domain's files. */
import { resolve } from 'node:path';
import { z } from 'zod';
import { YAML_EXTENSION } from '../../ontology/files.ts';
import { loadOntology } from '../../ontology/load.ts';
import { union } from '../../ontology/read-lexicon.ts';
import { STEREOTYPES_FILE } from '../../ontology/read-stereotypes.ts';
import { AuthorError } from '../errors.ts';
import { pathKey, toData, valueAt, withKeyRenamed, withValue, wordsIn } from '../files/data.ts';
import type { Draft } from '../files/draft.ts';
import { lexiconLanguage } from '../language-tag.ts';
import { markAt, withoutMark } from '../translate/marks.ts';
import { followAttribute } from './follow-attribute.ts';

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
  z.object({ kind: z.literal('stereotype'), id: name, stereotype: keys.optional() }),
]);

export type Edit = z.infer<typeof editSchema>;
type EditOf<Kind> = Extract<Edit, { kind: Kind }>;

export async function applyEdit(draft: Draft, edit: Edit): Promise<void> {
  if (edit.kind === 'attribute') await editAttribute(draft, edit);
  else if (edit.kind === 'words') editWords(draft, edit);
  else draft.update(STEREOTYPES_FILE, (data) => withValue(data, [edit.id], edit.stereotype && toData(edit.stereotype)));
}

async function editAttribute(draft: Draft, { was, name, definition }: EditOf<'attribute'>): Promise<void> {
  const [before] = (await draft.load()).domains;
  if (name !== was && before.attributes.some((attribute) => attribute.name === name))
    throw new AuthorError(`There is an attribute "${name}" already.`);
  const file = draft.definitionFile;
  // In two steps, since a key that is only renamed keeps its place and its comments.
  if (was && was !== name) draft.update(file, (data) => withKeyRenamed(data, ['attributes', was], name));
  draft.update(file, (data) => withValue(data, ['attributes', name], definition && toData(definition)));
  await followAttribute(draft, before, was ?? name, name, async () => {
    // The lexicons do not fit the changed definition yet.
    const blank = [...draft.lexiconFiles.values()].map((lexicon) => [resolve(draft.folder, lexicon), ''] as const);
    return (await loadOntology([`${draft.folder}/`], new Map([...draft.unsaved, ...blank]))).domains[0];
  });
}

function editWords(draft: Draft, { language, path, adds, ...edit }: EditOf<'words'>): void {
  const lexicon = draft.lexiconFile(language === 'mul' ? language : lexiconLanguage(language));
  const included = valueAt(draft.yaml(lexicon).data, path.slice(0, -1));
  const [file, keys] =
    typeof included === 'string' && YAML_EXTENSION.test(included) ? [included, path.slice(-1)] : [lexicon, path];
  const yaml = draft.yaml(file);
  const words = union(adds ? wordsIn(valueAt(yaml.data, keys)) : [], edit.words);
  const isName = path.at(-1) === 'name' && path.length < 4;
  // An empty list keeps a later translation from putting back what a person took out.
  const emptied = !isName && markAt(yaml, keys) ? [] : undefined;
  const value = words.length === 0 ? emptied : isName ? words.join(', ') : words;
  const comments = new Map([[pathKey(keys), withoutMark(yaml.commentAt(keys))]]);
  draft.update(file, (data) => withValue(data, keys, value), comments);
}
