import { foldName, foldText } from '../../query/comparable.ts';
import { allOf, planQuery } from '../query-plan.ts';
import { type Bits, combined, rowsOf } from './bits.ts';
import { Categories } from './categories.ts';
import type { Dictionary } from './dictionary.ts';
import { eachAlone, groupsOf, inGroups, type Units } from './groups.ts';
import type { Scan } from './scan.ts';
import type { Facet, MenuOptions } from './types.ts';

const DEFAULT_LIMIT = 20;

function startingWith(prefix: string, dictionary: Dictionary, isTerm: boolean): Set<number> {
  const text = isTerm ? foldName(prefix) : foldText(prefix);
  // In a script without spaces, a word may start anywhere.
  const marks = /^[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Thai}]/u.test(text) ? [''] : [' ', '-'];
  const later = marks.flatMap((mark) => dictionary.search(mark + text, 'anywhere'));
  return new Set([...dictionary.search(text, 'start'), ...later]);
}

/** An attribute's counts leave out the query's conditions on that attribute alone, so they show what else to choose. */
export async function countFacets(scan: Scan, names: string[], options: MenuOptions): Promise<Facet[]> {
  const { limit = DEFAULT_LIMIT, collapse, prefix } = options;
  const attributes = names.map((name) => scan.attribute(name));
  const requirements = planQuery(scan.query);
  const plansOn = (wanted: (name?: string) => boolean): Promise<Bits> =>
    scan.matching(allOf(requirements.filter(({ attribute }) => wanted(attribute)).map(({ plan }) => plan)));
  const tested = [...new Set(names)].filter((name) => requirements.some(({ attribute }) => attribute === name));
  const [categories, groups, common, byTested] = await Promise.all([
    Promise.all(attributes.map((attribute) => Categories.of(scan, attribute))),
    collapse ? groupsOf(scan) : undefined,
    plansOn((name) => !tested.includes(name!)),
    Promise.all(tested.map((one) => plansOn((name) => name === one))),
  ]);
  const unitsWithout = (ignored?: string): Units => {
    const others = byTested.filter((_, index) => tested[index] !== ignored);
    const rows = rowsOf(others.reduce((bits, other) => combined(bits, 'and', other), common));
    return groups ? inGroups(rows, groups) : eachAlone(rows);
  };

  let matches: Units | undefined;
  const facets: Facet[] = [];
  for (const [index, { name, type }] of attributes.entries()) {
    await scan.pace.rest();
    if (!tested.includes(name)) matches ??= unitsWithout();
    const category = categories[index]!;
    const tally = category.tally(tested.includes(name) ? unitsWithout(name) : matches!);
    const among = prefix ? startingWith(prefix, category.dictionary, type === 'term') : undefined;
    const codes = category.commonest(tally, limit, among);
    const values = await category.spell(codes, tally);
    facets.push({
      attribute: name,
      values: codes.map((code, at) => ({ value: values[at]!, count: tally.counts[code]! })),
    });
  }
  return facets;
}
