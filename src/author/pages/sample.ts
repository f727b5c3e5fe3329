import { Surroundings } from '../../extract/assign/surroundings.ts';
import { formHypotheses } from '../../extract/categorize/hypotheses.ts';
import { describeKind } from '../../extract/categorize/page-kind.ts';
import type { Models } from '../../extract/model/models.ts';
import { findNextPage } from '../../extract/next-page.ts';
import type { Reading } from '../../extract/reading.ts';
import { findLists, rankLists, showsOffers } from '../../extract/segment/lists.ts';
import { completeMembers, Template } from '../../extract/segment/members.ts';
import { type Region, regionOf } from '../../extract/segment/region.ts';
import { type Cell, cellsOf } from './cells.ts';

const MAX_RECORDS = 200;
/** With no domain to go by, the kind of page is less sure, and people mostly bring lists. */
const MIN_LIST_SCORE = -1.5;

/** A page's records, found with no knowledge of their domain. */
export interface Sample {
  around: Surroundings;
  records: { region: Region; cells: Cell[] }[];
}

export function sampleOf(reading: Reading, models: Models): Sample {
  const lists = rankLists(findLists(reading), models.lists);
  const [list] = lists;
  const hasNext = findNextPage(reading) !== undefined;
  const isList =
    list !== undefined &&
    models.kinds.score(describeKind(reading, list, hasNext, formHypotheses(reading, list))) > MIN_LIST_SCORE;
  const around = new Surroundings(reading, 0, isList, isList ? [] : lists.filter(showsOffers));
  const regions = isList
    ? completeMembers(reading, list, lists, new Template(reading, list.members)).slice(0, MAX_RECORDS)
    : [{ ...regionOf(reading.tree, 0), start: reading.tree.textStart[reading.outline.mainHeading] }];
  const records = cellsOf(around, regions).map((cells, index) => ({ region: regions[index], cells }));
  return { around, records: withoutHeader(records) };
}

/** A table's header looks like its other rows, but holds their labels. */
function withoutHeader(records: Sample['records']): Sample['records'] {
  const [first, ...others] = records;
  const isInFirst = ({ label }: Cell): boolean =>
    !!label && label.end > first.region.start && label.start < first.region.end;
  return others.at(-1)?.cells.some(isInFirst) ? others : records;
}
