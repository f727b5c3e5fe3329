/** Writes YAML as the built-in files are written: word lists in brackets, filled to the width of the line. */
import { type Data, type DataMap, isDataMap, type Path, pathKey } from './data.ts';

/** The comment that ends an entry, with its "#", by `pathKey`. */
export type Comments = ReadonlyMap<string, string>;

const WIDTH = 120;
const STEP = '  ';
const PLAIN = /^(?:-?[\p{L}\p{N}]|\.{1,2}\/)[^,:#[\]{}"\\]*(?<!\s)$/u;
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u2028\u2029\ufeff\ufffd-\uffff]/u;

export function scalarText(text: string): string {
  if (UNPRINTABLE.test(text)) {
    const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
    return JSON.stringify(text).replace(new RegExp(UNPRINTABLE, 'gu'), escaped);
  }
  return PLAIN.test(text) ? text : `'${text.replaceAll("'", "''")}'`;
}

/** Any text as one comment. */
export const commentOf = (text: string): string => `# ${text.replace(new RegExp(UNPRINTABLE, 'gu'), ' ')}`;

export const hasCommentsWithin = (comments: Comments, path: Path): boolean => {
  const outer = pathKey(path);
  return [...comments].some(([key, comment]) => comment && key !== outer && key.startsWith(outer));
};

function flowText(data: Data): string {
  if (typeof data === 'string') return scalarText(data);
  if (Array.isArray(data)) return `[${data.map(flowText).join(', ')}]`;
  const pairs = Object.entries(data).map(([key, value]) => `${scalarText(key)}: ${flowText(value)}`);
  return pairs.length > 0 ? `{ ${pairs.join(', ')} }` : '{}';
}

function filledList(opening: string, items: Data[], indent: string): string {
  const lines = [`${opening}[`];
  items.forEach((item, index) => {
    const text = flowText(item) + (index < items.length - 1 ? ',' : '');
    if (index > 0 && lines[lines.length - 1].length + text.length + 2 > WIDTH) lines.push(indent + STEP + text);
    else lines[lines.length - 1] += (index > 0 ? ' ' : '') + text;
  });
  return `${lines.join('\n')}]`;
}

const fitsLine = (map: DataMap, indent: string): boolean =>
  Object.values(map).every((one) => typeof one === 'string') && (indent + flowText(map)).length <= WIDTH;

/** The lines of the entry at `path`, with no final line break. `inline` keeps a map in braces where it fits. */
export function entryText(path: Path, value: Data, indent: string, comments: Comments, inline = false): string {
  const opening = `${indent}${scalarText(path[path.length - 1])}:`;
  const comment = comments.get(pathKey(path)) ? ` ${comments.get(pathKey(path))}` : '';
  if (Array.isArray(value) && value.some(isDataMap)) {
    const items = value.map((item) =>
      isDataMap(item) && !fitsLine(item, indent + STEP + STEP)
        ? mapText(item, indent + STEP + STEP, new Map(), path).trimStart()
        : flowText(item),
    );
    return [opening + comment, ...items.map((item) => `${indent}${STEP}- ${item}`)].join('\n');
  }
  if (Array.isArray(value)) return filledList(`${opening} `, value, indent) + comment;
  const line = `${opening} ${flowText(value)}`;
  if (typeof value === 'string' || Object.keys(value).length === 0) return line + comment;
  const isSmall = path.length > 2 && Object.values(value).every((one) => typeof one === 'string');
  if ((inline || isSmall) && line.length <= WIDTH && !hasCommentsWithin(comments, path)) return line + comment;
  return `${opening}${comment}\n${mapText(value, indent + STEP, comments, path)}`;
}

function mapText(map: DataMap, indent: string, comments: Comments, path: Path): string {
  return Object.entries(map)
    .map(([key, value]) => entryText([...path, key], value, indent, comments))
    .join('\n');
}

/** A whole file, under some lines of comment. */
export function yamlText(data: DataMap, heading: string[] = [], comments: Comments = new Map()): string {
  return [...heading.map(commentOf), mapText(data, '', comments, [])].map((lines) => lines && `${lines}\n`).join('');
}
