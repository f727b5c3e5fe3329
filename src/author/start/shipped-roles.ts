import { ATTRIBUTE } from '../../extract/layout/attributes.ts';
import type { Reading } from '../../extract/reading.ts';
import type { Role } from '../../recognize/vocabulary.ts';
import type { Cell } from '../pages/cells.ts';

/** Class names that say how something looks, and not what it is. */
const PRESENTATION =
  /^(text|font|col|row|flex|grid|item|items|card|list|listing|result|link|value|label|info|data|detail|details|content|inner|wrapper|container|block|inline|left|right|center|top|bottom|small|large|bold|main|body|span|cell|box|css|truncate|hidden|meta|primary|secondary|normal|medium|gray|grey|black|white|base|badge|pill|tag|tags|chip|root|desktop|mobile|bordered|uppercase|more|and|title|feature|features|attribute|attributes|param|params|spec|specs|property)$/;

/** The cell's element, and the wrappers that hold little else. */
function holdersOf({ tree }: Reading, cell: Cell): number[] {
  const nodes: number[] = [];
  const most = cell.end - (cell.label && cell.label.end > cell.start - 4 ? cell.label : cell).start + 4;
  for (let node = cell.node; node > 0 && nodes.length < 3 && tree.textLength(node) <= most; node = tree.parent[node])
    nodes.push(node);
  return nodes;
}

/** The shipped attributes that a cell's label names or, where it has none, its markup. */
export function rolesNaming(reading: Reading, cell: Cell): Role[] {
  const { roles } = reading.knowledge.vocabulary;
  const { label } = cell;
  if (!label)
    return holdersOf(reading, cell).flatMap((node) => reading.elements.hints(node).roles.map((id) => roles[id]));
  const { phrases } = reading.mentions;
  return roles.filter(
    ({ id }) => phrases.hits('label', id).coverage(label.start, label.end) >= label.text.length * 0.8,
  );
}

/** The last telling word of the names that the markup gives a cell. */
export function markupWord(reading: Reading, cell: Cell): string | undefined {
  for (const node of holdersOf(reading, cell)) {
    const [name] = (reading.tree.attribute(node, ATTRIBUTE.class) ?? '').trim().split(/\s+/);
    const words = name.split(/[_-]+|(?<=[a-z])(?=[A-Z][a-z]{2})/).filter((word) => /^[A-Za-z][a-z]{2,}$/.test(word));
    const word = words
      .map((one) => one.toLowerCase())
      .findLast((one) => /[aeiou]/.test(one) && !PRESENTATION.test(one));
    if (word) return word;
  }
  return undefined;
}
