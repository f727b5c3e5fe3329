import QuickLRU from 'quick-lru';
import {
  type Document,
  isCollection,
  isMap,
  isScalar,
  LineCounter,
  type ParsedNode,
  parseDocument,
  visit,
  YAMLParseError,
} from 'yaml';

export interface ParsedYaml {
  document: Document.Parsed;
  lines: LineCounter;
}

const MAX_KEPT_LENGTH = 200_000;
/** A map is two levels: itself, and its pair. */
const MAX_DEPTH = 200;
const recent = new QuickLRU<string, ParsedYaml>({ maxSize: 64 });

/** Every scalar is text. `keep` is for an editor, which reads the same files again after each change. */
export function parseYaml(text: string, keep: boolean): ParsedYaml {
  let parsed = recent.get(text);
  if (parsed) return parsed;
  const lines = new LineCounter();
  // The library would compare each key with all before it, which takes minutes for a long list of terms.
  const document = parseDocument(text, {
    schema: 'failsafe',
    resolveKnownTags: false,
    lineCounter: lines,
    prettyErrors: false,
    uniqueKeys: false,
  });
  if (document.errors.length === 0) checkShape(document);
  parsed = { document, lines };
  if (keep && text.length <= MAX_KEPT_LENGTH) recent.set(text, parsed);
  return parsed;
}

/** Adds an error for the first key that is repeated, and for nesting that later steps could not follow. */
function checkShape(document: Document.Parsed): void {
  const refuse = (node: unknown, code: YAMLParseError['code'], message: string): symbol => {
    const [start, end] = (node as ParsedNode).range;
    document.errors.push(new YAMLParseError([start, end], code, message));
    return visit.BREAK;
  };
  visit(document, {
    Collection(_key, collection, path) {
      if (path.length > MAX_DEPTH) return refuse(collection, 'RESOURCE_EXHAUSTION', 'too deep');
      const keys = new Set<unknown>();
      for (const { key } of isMap(collection) ? collection.items : []) {
        if (isCollection(key))
          return refuse(key, 'NON_STRING_KEY', 'a key is text; put quotes around one that holds brackets');
        if (!isScalar(key)) continue;
        if (keys.has(key.value))
          return refuse(key, 'DUPLICATE_KEY', `keys must be unique, and "${key.value}" stands here again`);
        keys.add(key.value);
      }
      return undefined;
    },
  });
}
