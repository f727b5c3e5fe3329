import { YAML_EXTENSION } from '../../ontology/files.ts';
import { union } from '../../ontology/read-lexicon.ts';
import { type Data, type Path, pathKey, valueAt, withValue, wordsIn } from '../files/data.ts';
import type { Draft } from '../files/draft.ts';
import { lexiconLanguage } from '../language-tag.ts';
import { markAt, withoutMark } from '../translate/marks.ts';

interface WordsEdit {
  language: string;
  path: Path;
  words: string[];
  /** Keep the words that are there. */
  adds?: boolean;
}

export const isFileName = (terms: Data | undefined): terms is string =>
  typeof terms === 'string' && YAML_EXTENSION.test(terms);

export function editWords(draft: Draft, { language, path, adds, ...edit }: WordsEdit): void {
  const lexicon = draft.lexiconFile(language === 'mul' ? language : lexiconLanguage(language));
  const included = valueAt(draft.yaml(lexicon).data, path.slice(0, -1));
  const [file, keys] = isFileName(included) ? [included, path.slice(-1)] : [lexicon, path];
  const yaml = draft.yaml(file);
  const words = union(adds ? wordsIn(valueAt(yaml.data, keys)) : [], edit.words);
  const isName = path.at(-1) === 'name' && path.length < 4;
  // An empty list keeps a later translation from putting back what a person took out.
  const emptied = !isName && markAt(yaml, keys) ? [] : undefined;
  const value = words.length === 0 ? emptied : isName ? words.join(', ') : words;
  const comments = new Map([[pathKey(keys), withoutMark(yaml.commentAt(keys))]]);
  draft.update(file, (data) => withValue(data, keys, value), comments);
}
