import { resolve } from 'node:path';
import type { Rolldown } from 'tsdown';

/**
 * Node spends about half a millisecond on each file that it imports, and a bundler makes hundreds of small ones.
 * This names one chunk for all modules that the same `starts` need, so that a start imports few files and nothing that
 * it does not use. A start is given as the modules that it imports lazily. The rest is left to the bundler.
 */
export function chunkByStart(starts: Record<string, string[]>): Rolldown.CodeSplittingNameFunction {
  let needs: [string, Set<string>][] | undefined;
  return (id, graph) => {
    needs ??= Object.entries(starts).map(([name, roots]) => {
      const needed = new Set(roots.map((root) => resolve(import.meta.dirname, '..', root)));
      for (const module of needed) {
        const info = graph.getModuleInfo(module);
        if (!info && roots.some((root) => module.endsWith(root))) throw new Error(`${module} is not in the bundle`);
        for (const imported of info?.importedIds ?? []) needed.add(imported);
      }
      return [name, needed];
    });
    const names = needs.filter(([, needed]) => needed.has(id)).map(([name]) => name);
    return names.length === 0 || graph.getModuleInfo(id)?.isEntry ? null : names.join('-');
  };
}
