import { best } from '../src/common/statistics.ts';
import type { Reader } from '../src/extract/reader.ts';
import { findLists } from '../src/extract/segment/lists.ts';
import { completeMembers, Template } from '../src/extract/segment/members.ts';
import { regionOf } from '../src/extract/segment/region.ts';
import { Aligner } from '../src/learn/alignment.ts';
import type { LabelledPage } from '../src/learn/corpus.ts';
import { qualityOf } from '../src/learn/lessons.ts';
import { findAnswers, type Range } from '../src/learn/places.ts';

/**
 * Stands in for a user who selects each labelled value in its record. `reader` has the built-in domains, whose
 * lexicons know, as the user does, that "Benzin" is petrol. A value that the record does not show gets no span.
 */
export function withSpans(page: LabelledPage, reader: Reader): LabelledPage {
  const domain = reader.ontology.domains.findIndex(({ name }) => name === page.domain);
  if (domain < 0) return page;
  const reading = reader.read(page.input());
  const { tree, outline } = reading;
  const aligner = new Aligner(reading, page);
  const lists = page.kind === 'list' ? findLists(reading) : [];
  const list = best(lists, (one) => qualityOf(one, aligner, page));
  const regions = list ? completeMembers(reading, list, lists, new Template(reading, list.members)) : [];
  const pairings = aligner.align(regions);
  const records = page.records.map((record) => {
    const region =
      page.kind === 'detail' ? regionOf(tree, 0) : regions[pairings.findIndex((one) => one?.record === record)];
    if (!region) return record;
    const from = page.kind === 'detail' ? tree.textStart[outline.mainHeading] : region.start;
    const parts: Range[] = [
      [from, region.end],
      [region.heading?.start ?? region.start, region.heading?.end ?? from],
    ];
    const spans = reading.rolesOf(domain).flatMap((role) => {
      const answers = role.attribute.many ? [] : (record.fields[role.attribute.name] ?? []);
      const [range] = parts.flatMap((part) => findAnswers(reading, role, answers, part));
      return range ? [[role.attribute.name, [tree.sourceSpan(...range)]]] : [];
    });
    return { ...record, spans: Object.fromEntries(spans) };
  });
  return { ...page, records };
}
