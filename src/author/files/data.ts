import { AuthorError } from '../errors.ts';

/** What a YAML file holds. Every scalar is text, as the loader reads it. */
export type Data = string | Data[] | DataMap;
export interface DataMap {
  [key: string]: Data;
}
export type Path = string[];

export const isDataMap = (data: unknown): data is DataMap =>
  typeof data === 'object' && data !== null && !Array.isArray(data);

export const pathKey = (path: Path): string => path.map((key) => `${key}\n`).join('');

/** Numbers and flags become text, and keys with no value are dropped. */
export function toData(value: unknown): Data {
  if (Array.isArray(value)) return value.map(toData);
  if (!isDataMap(value)) return String(value ?? '');
  return Object.fromEntries(
    Object.entries(value).flatMap(([key, one]) => (one === undefined ? [] : [[key, toData(one)]])),
  );
}

export function valueAt(data: Data | undefined, path: Path): Data | undefined {
  return path.reduce<Data | undefined>(
    (map, key) => (isDataMap(map) && Object.hasOwn(map, key) ? map[key] : undefined),
    data,
  );
}

/** A copy with the value set, or removed where it is undefined. */
export function withValue(data: Data | undefined, [key, ...rest]: Path, value: Data | undefined): DataMap {
  if (!isDataMap(data) && data?.length) throw new AuthorError(`"${key}" cannot be set inside a text or a list.`);
  const map = isDataMap(data) ? data : {};
  if (value === undefined && valueAt(map, [key, ...rest]) === undefined) return map;
  const inner = rest.length > 0 ? withValue(valueAt(map, [key]), rest, value) : value;
  if (inner !== undefined) return { ...map, [key]: inner };
  return Object.fromEntries(Object.entries(map).filter(([other]) => other !== key));
}

/** A copy in which the last key of the path has another name, in the same place. */
export function withKeyRenamed(data: DataMap, path: Path, name: string): DataMap {
  const [outer, old] = [path.slice(0, -1), path.at(-1)];
  if (valueAt(data, path) === undefined) return data;
  const pairs = Object.entries(valueAt(data, outer) as DataMap);
  const renamed = Object.fromEntries(pairs.map(([key, value]) => [key === old ? name : key, value]));
  return outer.length > 0 ? withValue(data, outer, renamed) : renamed;
}

/** One word may stand for a list of one. */
export const wordsIn = (data: Data | undefined): string[] =>
  [data ?? []].flat().filter((word): word is string => typeof word === 'string' && word !== '');
