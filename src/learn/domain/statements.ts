import { isChosen } from '../../extract/assign/drafts.ts';
import type { Surroundings } from '../../extract/assign/surroundings.ts';
import type { Region } from '../../extract/segment/region.ts';
import type { Value } from '../../extract/types.ts';
import type { Role } from '../../recognize/vocabulary.ts';
import { agreement } from '../agreement.ts';
import type { LabelledPage, LabelledRecord } from '../corpus.ts';
import type { Placed } from '../facts/examples.ts';
import { findAnswers, type Range, rangeOf } from '../places.ts';

/** From its heading, how far a detail page's record is taken to reach. */
const DETAIL_REACH = 6000;

/** What one labelled record says of one attribute, and where. */
export interface Statement {
  page: LabelledPage;
  label: LabelledRecord;
  around: Surroundings;
  role: Role;
  region: Region;
  /** The record's own text. */
  text: Range;
  /** None where the record does not state it. */
  answers: Value[];
  /** The marked place, or else each that states the value. */
  ranges: Range[];
  /** An entity with the value was recognized. */
  isRecognized: boolean;
}

export function statementsOf({ page, decided: { around, drafts }, labels }: Placed): Statement[] {
  const { reading } = around;
  const { tree, outline } = reading;
  return drafts.flatMap(({ region, candidates }, index) => {
    const label = labels[index];
    const start = around.isList ? region.start : tree.textStart[outline.mainHeading];
    const text: Range = [start, Math.min(region.end, start + DETAIL_REACH)];
    return around.roles.flatMap((role, at) => {
      const { attribute } = role;
      if (!label || !isChosen(role) || !page.scored.includes(attribute.name)) return [];
      const answers = label.fields[attribute.name] ?? [];
      const marked = (label.spans[attribute.name] ?? [])
        .map((span) => rangeOf(tree, span))
        .filter((range) => range !== undefined);
      return {
        ...{ page, label, around, role, region, text, answers },
        ranges: answers.length === 0 ? [] : marked.length > 0 ? marked : findAnswers(reading, role, answers, text),
        isRecognized: candidates[at].some(
          ({ value }) => agreement(attribute, answers, value, reading.knowledge.ontology) === 1,
        ),
      };
    });
  });
}
