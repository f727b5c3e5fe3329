import { formHypotheses } from '../extract/categorize/hypotheses.ts';
import { describeKind } from '../extract/categorize/page-kind.ts';
import type { Models } from '../extract/model/models.ts';
import { findNextPage } from '../extract/next-page.ts';
import { formViews } from '../extract/views.ts';
import type { Contest } from './binning.ts';
import type { Lesson } from './lessons.ts';

const GOOD_LIST = 0.5;
const USABLE_LIST = 0.2;
/** A list nearly as good as the best is right too. */
const NEARLY_BEST = 0.85;
/** Near misses have lists as good as any, so pages of no domain say little about lists. */
const OTHER_PAGE_WEIGHT = 0.2;

export function listContests({ page, lists, qualities, fold, weight }: Lesson): Contest[] {
  const top = Math.max(0, ...qualities.values());
  if (lists.length === 0 || (page.kind === 'list' && top < GOOD_LIST)) return [];
  const rivals = lists.map((list) => {
    const share = top > 0 ? qualities.get(list)! / top : 0;
    return { features: list.features, label: share >= NEARLY_BEST ? share ** 20 : 0 };
  });
  return [{ rivals, weight: page.kind === 'other' ? weight * OTHER_PAGE_WEIGHT : weight, fold }];
}

export function kindContests({ page, reading, domain, lists, fold, weight }: Lesson): Contest[] {
  if (domain < 0 || lists.length === 0) return [];
  const features = describeKind(
    reading,
    lists[0],
    findNextPage(reading) !== undefined,
    formHypotheses(reading, lists[0]),
  );
  return [{ rivals: [{ features, label: +(page.kind === 'list') }], weight, fold }];
}

/** A page of a domain teaches only as its true kind. A page of none teaches as both. */
export function domainContests({ page, reading, domain, lists, qualities, fold, weight }: Lesson): Contest[] {
  if (page.kind === 'list' && domain >= 0 && !(qualities.get(lists[0])! > USABLE_LIST)) return [];
  const hypotheses = formHypotheses(reading, lists[0]);
  return (domain < 0 ? [false, true] : [page.kind === 'list'])
    .map((asList) =>
      hypotheses
        .filter(({ isList }) => isList === asList)
        .map((one) => ({ features: one.features, label: +(one.domain === domain) })),
    )
    .filter((rivals) => rivals.length > 0)
    .map((rivals) => ({ rivals, weight, fold }));
}

export function verdictContests(
  { page, reading, domain, lists, qualities, fold, weight }: Lesson,
  models: Models,
): Contest[] {
  const task = { models, wanted: reading.knowledge.ontology.domains.length };
  return formViews(reading, lists, findNextPage(reading) !== undefined, task).views.map((view) => {
    const isRight =
      view.domain === domain && (view.isList ? qualities.get(lists[0])! > USABLE_LIST : page.kind === 'detail');
    return { rivals: [{ features: view.verdict, label: +isRight }], weight, fold };
  });
}
