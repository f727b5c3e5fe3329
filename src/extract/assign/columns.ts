import { countDistinct } from '../../common/statistics.ts';
import type { Role } from '../../recognize/vocabulary.ts';
import type { Candidate, Draft } from './candidate.ts';
import { CANDIDATE_FEATURES } from './features.ts';

const F = CANDIDATE_FEATURES.at;

/** An attribute's candidates over all records, by their place in the template. */
function columnsOf(drafts: Draft[], attribute: number): Map<number, Candidate[]> {
  const columns = new Map<number, Candidate[]>();
  for (const draft of drafts) {
    for (const one of draft.candidates[attribute]) {
      const column = columns.get(one.column);
      if (column) column.push(one);
      else columns.set(one.column, [one]);
    }
  }
  return columns;
}

/** Whether a record has candidates for an attribute that are yet to be weighed. */
export function isOpen({ candidates }: Draft, attribute: number): boolean {
  return candidates[attribute].length > 0 && !candidates[attribute][0].isSettled;
}

export function describeColumns(drafts: Draft[], roles: Role[]): void {
  for (let attribute = 0; attribute < roles.length; attribute++) {
    if (!drafts.some((draft) => isOpen(draft, attribute))) continue;
    for (const column of columnsOf(drafts, attribute).values()) {
      if (column.every(({ isSettled }) => isSettled)) continue;
      const variety =
        column.length === 1 ? 0.5 : (countDistinct(column.map(({ key }) => key)) - 1) / (column.length - 1);
      for (const { features, isSettled } of column) {
        if (isSettled) continue;
        features[F.columnIsFilled] = column.length / drafts.length;
        features[F.columnVaries] = variety;
        features[F.constantLink] = +(
          variety === 0 &&
          (features[F.inMainLink] > 0.5 || features[F.inButton] > 0 || features[F.inLink] > 0.9)
        );
      }
    }
  }
}
