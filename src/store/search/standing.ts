import { LISTING_ATTRIBUTES } from '../../query/syntax.ts';
import type { Listing } from '../listing.ts';
import { allOf, compare } from '../query-plan.ts';
import { LAYOUTS, valuesOf } from '../search-columns.ts';
import { type Bits, combined, countBits, rowsOf, setBit } from './bits.ts';
import { firstOfEachGroup, groupsOf } from './groups.ts';
import { respectsOf } from './likenesses.ts';
import { measure } from './measure.ts';
import type { Scan } from './scan.ts';
import { summarize } from './statistics.ts';
import type { Likeness, Standing } from './types.ts';

/** Fewer comparable listings than this give no quartiles worth telling. */
const ENOUGH = 5;

/** Narrows the active listings by one likeness after another, loosening or skipping each that would leave too few. */
export async function standingOf(scan: Scan, listing: Listing): Promise<Standing | undefined> {
  const price = scan.query.domain.attributes.find(({ type }) => type === 'money');
  const [money] = price ? valuesOf(listing, price) : [];
  if (!price || price.many || money === undefined) return undefined;
  const [low, high, recurs] = LAYOUTS.money.cells(money, price, scan.query.ontology) as (number | undefined)[];
  if (low === undefined) return undefined;
  const recurring = recurs === 1;

  const respects = respectsOf(listing, scan.query);
  const priced = allOf([
    compare(price, 'recurs', recurring ? '>' : '<=', 0),
    { kind: 'present', attribute: price, part: 'value' },
  ]);
  const [groups, active, ofItsKind] = await Promise.all([
    groupsOf(scan),
    scan.matching(),
    scan.matching(priced),
    scan.prepare(allOf(respects.flatMap(({ tries }) => tries.map(({ plan }) => plan)))),
  ]);
  let others = combined(active, 'and', ofItsKind);
  if (scan.table.rowOf(listing.id) >= 0) setBit(others, scan.table.rowOf(listing.id), false);
  others = combined(others, 'without', groups.withCodes([groups.dictionary.find(String(listing.group))], scan.size));
  const areEnough = (bits: Bits): boolean =>
    countBits(bits) >= ENOUGH && firstOfEachGroup(rowsOf(bits), groups, []).length >= ENOUGH;

  const alike: Likeness[] = [];
  for (const { attribute, tries } of respects) {
    // Two makes may call a model by one name.
    if (attribute.within && !alike.some((likeness) => likeness.attribute === attribute.within)) continue;
    for (const { likeness, plan } of tries) {
      const narrowed = combined(others, 'and', await scan.matching(plan));
      if (!areEnough(narrowed)) continue;
      others = narrowed;
      alike.push(likeness);
      break;
    }
  }
  // Lying in one country makes nothing comparable.
  if (alike.every(({ attribute }) => scan.attribute(attribute) === LISTING_ATTRIBUTES.country)) return undefined;

  const value = (low + high!) / 2;
  const { rows, values } = await measure(scan, price, rowsOf(others), { recurring, collapse: true });
  const cheaper = rows.reduce((sum, row) => sum + (1 + Math.sign(value - values[row]!)) / 2, 0);
  return { attribute: price.name, recurring, value, rank: cheaper / rows.length, alike, ...summarize(rows, values) };
}
