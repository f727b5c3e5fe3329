/** A tree of terms as lines of text, the narrower ones indented. */
import type { Data } from '../../../src/author/files/data.ts';

export function outlineOf(tree: Data, indent = ''): string[] {
  if (typeof tree === 'string') return tree ? [indent + tree] : [];
  if (Array.isArray(tree)) return tree.flatMap((item) => outlineOf(item, indent));
  return Object.entries(tree).flatMap(([term, narrower]) => [indent + term, ...outlineOf(narrower, `${indent}  `)]);
}

export function treeOf(lines: string[]): Data {
  const groups: [string, string[]][] = [];
  let depth = 0;
  for (const line of lines.filter((one) => one.trim())) {
    const indent = line.search(/\S/);
    if (groups.length > 0 && indent > depth) groups[groups.length - 1][1].push(line);
    else {
      depth = indent;
      groups.push([line.trim(), []]);
    }
  }
  if (groups.every(([, narrower]) => narrower.length === 0)) return groups.map(([term]) => term);
  return Object.fromEntries(groups.map(([term, narrower]) => [term, treeOf(narrower)]));
}
