import { isDeepStrictEqual } from 'node:util';
import { type Document, isMap, isNode, isScalar, isSeq, Lexer, type Pair, type ParsedNode } from 'yaml';
import { parseYaml } from '../../ontology/parse-yaml.ts';
import { AuthorError } from '../errors.ts';
import { type Data, type DataMap, isDataMap, type Path, pathKey, toData } from './data.ts';
import { type Comments, entryText, hasCommentsWithin, scalarText, yamlText } from './write-yaml.ts';

type Entry = Pair<ParsedNode, ParsedNode | null>;
type Splice = [start: number, end: number, text: string];

/** The lexer's own signs, which stand for nothing in the text. The last comes before a scalar. */
const SIGNS = ['\x02', '\x18', '\x1f'];

/**
 * A YAML file that people also edit. An update rewrites only the entries that changed, since the `yaml` library would
 * lay out the whole file anew, with each word of a long list on a line of its own.
 */
export class YamlText {
  readonly text: string;
  readonly data: DataMap;
  readonly #document: Document.Parsed;
  #comments: [offset: number, text: string][] | undefined;

  constructor(text: string) {
    this.text = text;
    this.#document = parseYaml(text, true).document;
    const data = this.#document.errors.length === 0 ? toData(this.#document.toJS()) || {} : undefined;
    if (!isDataMap(data)) throw new AuthorError('The file is not valid YAML. Mend its text first.');
    this.data = data;
  }

  /** The comment that ends the entry at a path, or else empty text. */
  commentAt(path: Path): string {
    const map = this.#document.getIn(path.slice(0, -1), true);
    const entry = isMap(map) && !map.flow && (map.items as Entry[]).find((one) => keyOf(one) === path.at(-1));
    return entry ? (this.#closingComment(entry)?.[1] ?? '') : '';
  }

  /** The text that holds `data`, with all comments on what remains. `comments` replaces those that end entries. */
  updated(data: DataMap, comments: Comments = new Map()): string {
    const root = this.#document.contents;
    if (isMap(root) && !root.flow) {
      const splices = this.#mapSplices(root.items, [], this.data, data, comments);
      const text = splices.reduceRight((all, [start, end, by]) => all.slice(0, start) + by + all.slice(end), this.text);
      if (holds(text, data)) return text;
    }
    // Aliases tie entries together, so a file that has them may need writing anew.
    const kept = this.#commentsIn(0, this.text.length).map(([, comment]) => `${comment}\n`);
    return kept.join('') + yamlText(data, [], comments);
  }

  #mapSplices(entries: Entry[], path: Path, old: DataMap, data: DataMap, comments: Comments): Splice[] {
    const indent = ' '.repeat(entries[0].key.range[0] - this.#lineStart(entries[0].key.range[0]));
    const keys = Object.keys(data);
    const added = new Set(keys.filter((key) => !Object.hasOwn(old, key)));
    const splices = entries.flatMap((entry, index): Splice[] => {
      const key = keyOf(entry);
      const [start, keyEnd] = entry.key.range;
      if (Object.hasOwn(data, key))
        return this.#entrySplices(entry, [...path, key], old[key], data[key], indent, comments);
      if (!isDeepStrictEqual(data[keys[index]], old[key]) || !added.delete(keys[index]))
        return [[this.#lineStart(start), this.#lineEnd(endOf(entry)) + 1, '']];
      return [[start, keyEnd, scalarText(keys[index])]];
    });
    if (added.size === 0) return splices;
    const end = this.#lineEnd(endOf(entries[entries.length - 1])) + 1;
    const lacksBreak = end > this.text.length && splices.at(-1)?.[1] !== end;
    const lines = [...added].map((key) => `${entryText([...path, key], data[key], indent, comments)}\n`);
    return [...splices, [end, end, (lacksBreak ? '\n' : '') + lines.join('')]];
  }

  #entrySplices(entry: Entry, path: Path, old: Data, value: Data, indent: string, comments: Comments): Splice[] {
    const isRemarked = comments.has(pathKey(path)) || hasCommentsWithin(comments, path);
    if (!isRemarked && isDeepStrictEqual(old, value)) return [];
    const node = entry.value;
    if (isMap(node) && !node.flow && isDataMap(value) && Object.keys(value).length > 0)
      return this.#mapSplices(node.items, path, old as DataMap, value, comments);
    const [start, end] = [this.#lineStart(entry.key.range[0]), this.#lineEnd(endOf(entry))];
    const closing = this.#closingComment(entry);
    const inner = this.#commentsIn(start, end).filter((comment) => comment !== closing);
    const wanted = new Map([[pathKey(path), closing?.[1] ?? ''], ...comments]);
    const above = inner.map(([, comment]) => `${indent}${comment}\n`).join('');
    return [[start, end, above + entryText(path, value, indent, wanted, isMap(node))]];
  }

  #closingComment(entry: Entry): [number, string] | undefined {
    const end = endOf(entry);
    return this.#commentsIn(end, this.#lineEnd(end))[0];
  }

  #commentsIn(start: number, end: number): [number, string][] {
    this.#comments ??= findComments(this.text);
    return this.#comments.filter(([offset]) => offset >= start && offset < end);
  }

  #lineStart(offset: number): number {
    return offset === 0 ? 0 : this.text.lastIndexOf('\n', offset - 1) + 1;
  }

  /** Of the line that holds the character before `end`. */
  #lineEnd(end: number): number {
    const lineBreak = this.text.indexOf('\n', end - 1);
    return lineBreak < 0 ? this.text.length : lineBreak;
  }
}

const keyOf = ({ key }: Entry): string => String(isScalar(key) ? key.value : key);

/** Where an entry's own text ends. The range of a block also covers the comments after it. */
function endOf({ key, value }: Entry): number {
  let node: unknown = value;
  while (isSeq(node) && !node.flow) node = node.items.at(-1);
  if (isMap(node) && !node.flow) return endOf(node.items.at(-1) as Entry);
  return isNode(node) && node.range![1] > node.range![0] ? node.range![1] : key.range[1];
}

function findComments(text: string): [number, string][] {
  const comments: [number, string][] = [];
  let [offset, previous] = [0, ''];
  for (const token of new Lexer().lex(text)) {
    if (token.startsWith('#') && previous !== SIGNS[2]) comments.push([offset, token]);
    if (!SIGNS.includes(token)) offset += token.length;
    previous = token;
  }
  return comments;
}

function holds(text: string, data: DataMap): boolean {
  try {
    return isDeepStrictEqual(new YamlText(text).data, toData(data));
  } catch {
    return false;
  }
}
