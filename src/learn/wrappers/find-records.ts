/** Which parts of a page are the records that a user corrected, and which list they belong to. */
import { best } from '../../common/statistics.ts';
import type { Reading } from '../../extract/reading.ts';
import type { List } from '../../extract/segment/lists.ts';
import { completeMembers, Template } from '../../extract/segment/members.ts';
import { type Region, regionOf } from '../../extract/segment/region.ts';
import { findListLike, templateOf } from '../../extract/wrappers/template.ts';
import { Aligner, pairUp } from '../alignment.ts';
import type { LabelledPage, LabelledRecord } from '../corpus.ts';
import { type Range, rangeOf } from '../places.ts';

/** A later list must hold this much more of the corrections than a likelier one. */
const LEAD = 0.1;

function rangesOf({ tree }: Reading, { spans }: LabelledRecord): Range[] {
  return Object.values(spans)
    .flatMap((all) => all.map((span) => rangeOf(tree, span)))
    .filter((range) => range !== undefined);
}

/** For each region, the record that it is, and the share of that record which it holds. */
export function pairRegions(reading: Reading, regions: Region[], page: LabelledPage): ReturnType<typeof pairUp> {
  const ranges = new Map(page.records.map((record) => [record, rangesOf(reading, record)]));
  if ([...ranges.values()].some(({ length }) => length === 0)) return new Aligner(reading, page).align(regions);
  const holds = (region: Region | undefined, [start]: Range): boolean =>
    !!region && start >= region.start && start < region.end;
  return pairUp(regions.length, page.records, (index, record) => {
    const region = regions[index];
    const all = ranges.get(record)!;
    const own = all.filter((range) => holds(region, range)).length;
    return own && (own + all.filter((range) => holds(region.heading, range)).length) / all.length;
  });
}

/** `lists` are ranked. Where none holds the records, they are taken for a list of their own. */
export function findList(reading: Reading, lists: List[], page: LabelledPage): List | undefined {
  const marked = markedList(reading, page);
  const rivals = marked ? [...lists, marked] : lists;
  const shares = rivals.map((list) => {
    const members = completeMembers(reading, list, lists, new Template(reading, list.members));
    return pairRegions(reading, members, page).reduce((sum, one) => sum + (one?.share ?? 0), 0) / page.records.length;
  });
  const most = Math.max(...shares);
  return most > 0 ? rivals[shares.findIndex((share) => share >= most - LEAD)] : undefined;
}

function markedList(reading: Reading, { records }: LabelledPage): List | undefined {
  const { tree, outline } = reading;
  const ranges = best(
    records.map((record) => rangesOf(reading, record)),
    ({ length }) => length,
  );
  if (!ranges?.length) return undefined;
  const node = ranges.reduce((holder, [, end]) => outline.enclosing(holder, end - 1), outline.nodeAt(ranges[0][0]));
  return findListLike(reading, [], templateOf(reading, { members: [regionOf(tree, node)], runsOn: false }));
}
