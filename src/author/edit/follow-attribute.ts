import { isNumeric } from '../../ontology/numeric.ts';
import { type Preference, preferenceFault } from '../../ontology/preference.ts';
import { union } from '../../ontology/read-lexicon.ts';
import { STEREOTYPES_FILE } from '../../ontology/read-stereotypes.ts';
import type { Attribute, Domain } from '../../ontology/types.ts';
import { type DataMap, isDataMap, type Path, valueAt, withKeyRenamed, withValue, wordsIn } from '../files/data.ts';
import type { Draft } from '../files/draft.ts';
import { isFileName } from './edit-words.ts';

/** What each term is called now; nothing for one that is gone. */
type Fate = (term: string) => string | undefined;

export async function followAttribute(
  draft: Draft,
  before: Domain,
  was: string,
  name: string,
  loadDefinition: () => Promise<Domain>,
  listedTerms?: string[],
): Promise<void> {
  if (was !== name) draft.update(draft.definitionFile, (data) => withReferencesRenamed(data, before.name, was, name));
  const after = await loadDefinition();
  const attribute = after.attributes.find((one) => one.name === name);
  const fate = fateOfTerms(
    before.attributes.find((one) => one.name === was),
    attribute,
    listedTerms,
  );
  const path = ['attributes', name];
  for (const file of draft.lexiconFiles.values()) {
    if (was !== name) draft.update(file, (data) => withKeyRenamed(data, ['attributes', was], name));
    const included = valueAt(draft.yaml(file).data, [...path, 'terms']);
    if (attribute && isFileName(included)) draft.update(included, (data) => withTermsFollowed(data, [], fate));
    draft.update(file, (data) =>
      attribute
        ? ['terms', 'labels'].reduce((all, key) => withTermsFollowed(all, [...path, key], fate), data)
        : withValue(data, path, undefined),
    );
  }
  draft.update(STEREOTYPES_FILE, (data) => withPreferencesFollowed(data, after, was, name, fate));
}

function withReferencesRenamed(definition: DataMap, domain: string, was: string, name: string): DataMap {
  let data = definition;
  for (const other of Object.keys(valueAt(data, ['attributes']) ?? {})) {
    const references: [Path, string][] = [
      [['within'], ''],
      [['recurs', 'attribute'], ''],
      [['like'], `${domain}.`],
    ];
    for (const [keys, prefix] of references) {
      const path = ['attributes', other, ...keys];
      if (valueAt(data, path) === prefix + was) data = withValue(data, path, prefix + name);
    }
  }
  return data;
}

/** A term that gives its place in the list to a new one was renamed, and to one that is there already, joined with it. */
function fateOfTerms(before: Attribute | undefined, after: Attribute | undefined, listed?: string[]): Fate {
  const [old, ids] = [before, after].map((attribute) => attribute?.terms.map(({ id }) => id) ?? []);
  const [kept, places] = [new Set(ids), listed ?? ids];
  // Where terms have moved, places tell nothing.
  const isAligned = old.length === places.length && old.every((id, index) => id === places[index] || !kept.has(id));
  const isAllNew = old.length > 1 && !old.some((id) => kept.has(id));
  return (term) => {
    if (kept.has(term) || (after && isNumeric(after) && Number.isFinite(Number(term)))) return term;
    return isAligned && !isAllNew ? places[old.indexOf(term)] : undefined;
  };
}

function withTermsFollowed(lexicon: DataMap, path: Path, fate: Fate): DataMap {
  const terms = valueAt(lexicon, path);
  return (isDataMap(terms) ? Object.keys(terms) : []).reduce((data, term) => {
    const now = fate(term);
    if (now === term) return data;
    const [own, other] = [term, now ?? term].map((id) => valueAt(data, [...path, id]));
    const without = withValue(data, [...path, term], undefined);
    if (now === undefined) return without;
    if (other === undefined) return withKeyRenamed(data, [...path, term], now);
    return path.at(-1) === 'labels' ? without : withValue(without, [...path, now], union(wordsIn(other), wordsIn(own)));
  }, lexicon);
}

function withPreferencesFollowed(stereotypes: DataMap, domain: Domain, was: string, name: string, fate: Fate): DataMap {
  return Object.keys(stereotypes).reduce((data, id) => {
    const preferences = valueAt(data, [id, 'preferences']);
    if (!Array.isArray(preferences) || !preferences.some((one) => valueAt(one, ['attribute']) === was)) return data;
    const followed = (preferences as DataMap[]).flatMap((one): DataMap[] => {
      if (one.attribute !== was) return [one];
      const now = {
        ...one,
        attribute: name,
        ...(typeof one.value === 'string' && { value: fate(one.value) ?? one.value }),
      };
      return preferenceFault({ ...now, weight: Number(one.weight ?? 1) } as Preference, domain) ? [] : [now];
    });
    return withValue(data, [id, 'preferences'], followed);
  }, stereotypes);
}
