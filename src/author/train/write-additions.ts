/** Puts what training learned into a domain's files, and takes it out again. */

import { groupBy } from '../../common/group-by.ts';
import type { Addition } from '../../learn/domain/additions.ts';
import { YAML_EXTENSION } from '../../ontology/files.ts';
import type { Domain } from '../../ontology/types.ts';
import { type Data, type DataMap, isDataMap, type Path, pathKey, valueAt, withValue } from '../files/data.ts';
import type { Draft } from '../files/draft.ts';

const MARK = '# machine-made by train';
const MAX_NAMED = 6;

interface Place {
  file: string;
  path: Path;
}

function placeOf(draft: Draft, one: Addition): Place {
  const own = ['attributes', one.attribute];
  if (one.kind === 'average') return { file: draft.definitionFile, path: [...own, 'cardinality', 'average'] };
  if (one.kind === 'name')
    return { file: draft.definitionFile, path: [...own, 'terms', ...(one.parent ? [one.parent] : [])] };
  return {
    file: draft.lexiconFile(one.language),
    path: [...own, ...(one.kind === 'spelling' ? ['terms', one.term] : [one.kind])],
  };
}

const entryOf = ({ kind, text }: Addition): Data => (kind === 'frames' ? { extract: text } : text);
const listAt = (data: DataMap, path: Path): Data[] => [valueAt(data, path) || []].flat();
const isSame = (a: Data, b: Data): boolean => JSON.stringify(a) === JSON.stringify(b);

/** Reads each file once. */
function reader(draft: Draft): (file: string) => DataMap {
  const read = new Map<string, DataMap>();
  return (file) => read.get(file) ?? read.set(file, draft.yaml(file).data).get(file)!;
}

/** Those that still stand in the files as they were written. */
export function standing(draft: Draft, additions: Addition[]): Addition[] {
  const dataOf = reader(draft);
  return additions.filter((one) => {
    const { file, path } = placeOf(draft, one);
    return listAt(dataOf(file), path).some((entry) => isSame(entry, entryOf(one)));
  });
}

/** Those that are new and can be written. Terms that are inherited, or kept in a file of their own, get no more. */
export function writable(draft: Draft, domain: Domain, additions: Addition[]): Addition[] {
  const dataOf = reader(draft);
  const known = new Set(standing(draft, additions));
  const placed = additions.flatMap((one): Addition | [] => {
    const { file, path } = placeOf(draft, one);
    const written = valueAt(dataOf(file), path);
    if (one.kind === 'average') return { ...one, was: written as string | undefined };
    const terms = valueAt(dataOf(file), ['attributes', one.attribute, 'terms']);
    const isFile = typeof terms === 'string' && YAML_EXTENSION.test(terms);
    const isInherited =
      !terms && domain.attributes.some(({ name, terms }) => name === one.attribute && terms.length > 0);
    const hasRoom = !isDataMap(written) && (path.length < 4 || !terms || isDataMap(terms));
    const fits = one.kind === 'name' ? hasRoom && !isFile && !isInherited : one.kind !== 'spelling' || hasRoom;
    return fits && !known.has(one) ? one : [];
  });
  return withoutOrphans(domain, placed);
}

/** A spelling needs its term, and a narrower name its broader one. */
export function withoutOrphans({ attributes }: Domain, additions: Addition[]): Addition[] {
  const terms = new Set(attributes.flatMap(({ name, terms }) => terms.map(({ id }) => `${name} ${id}`)));
  const isRooted = (one: Addition): boolean =>
    one.kind !== 'name' ||
    !one.parent ||
    terms.has(`${attributes.find(({ name }) => name === one.attribute)?.within} ${one.parent}`);
  for (const isNarrower of [false, true])
    for (const one of additions)
      if (one.kind === 'name' && !!one.parent === isNarrower && isRooted(one))
        terms.add(`${one.attribute} ${one.text}`);
  return additions.filter((one) =>
    one.kind === 'spelling' ? terms.has(`${one.attribute} ${one.term}`) : isRooted(one),
  );
}

export function add(draft: Draft, additions: Addition[]): void {
  revise(draft, additions, (list, own) => {
    const [first] = own;
    if (first.kind === 'average') return [first.text, first.was ? `${MARK}; it was ${first.was}` : MARK];
    const named = list.length > 0 && first.kind !== 'frames' && own.length <= MAX_NAMED;
    const which =
      list.length === 0 ? '' : `: ${named ? own.map(({ text }) => text).join(', ') : `the last ${own.length}`}`;
    return [[...list, ...own.map(entryOf)], MARK + which];
  });
}

export function remove(draft: Draft, additions: Addition[]): void {
  // The marks go first, since the comments of removed entries are kept.
  for (const file of new Set(additions.map((one) => placeOf(draft, one).file)))
    draft.write(file, draft.text(file).replace(new RegExp(` *${MARK}.*`, 'g'), ''));
  revise(draft, additions, (list, own) => {
    const rest = list.filter((entry) => !own.some((one) => isSame(entry, entryOf(one))));
    return [own[0].kind === 'average' ? own[0].was : rest.length > 0 ? rest : undefined, ''];
  });
}

function revise(
  draft: Draft,
  additions: Addition[],
  change: (list: Data[], own: Addition[]) => [Data | undefined, string],
): void {
  const placed = additions.map((one) => ({ one, ...placeOf(draft, one) }));
  for (const [file, inFile] of groupBy(placed, (place) => place.file)) {
    const yaml = draft.yaml(file);
    const comments = new Map<string, string>();
    let { data } = yaml;
    for (const [key, same] of groupBy(inFile, ({ path }) => pathKey(path))) {
      const { path } = same[0];
      const [value, mark] = change(
        listAt(data, path),
        same.map(({ one }) => one),
      );
      data = withValue(data, path, value);
      comments.set(key, `${yaml.commentAt(path)} ${mark}`.trim());
      // What held only the removed entry goes with it.
      for (let length = path.length - 1; length > 2 && isSame(valueAt(data, path.slice(0, length)) ?? '', {}); length--)
        data = withValue(data, path.slice(0, length), undefined);
    }
    draft.update(file, () => data, comments);
  }
}
