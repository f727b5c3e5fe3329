import { tally } from '../../common/statistics.ts';
import type { ExtractedRecord, Value } from '../../extract/types.ts';
import type { Attribute, Domain, Ontology } from '../../ontology/types.ts';
import { agreement, linkKey } from '../agreement.ts';
import { linksNeedQuery, pairUp } from '../alignment.ts';
import type { LabelledPage, LabelledRecord } from '../corpus.ts';

export function fieldOf(record: ExtractedRecord | undefined, name: string): Value | Value[] | undefined {
  return name === 'url' ? record?.url : record?.fields[name];
}

/** Compares the records extracted from one page with its labelled ones. */
export class RecordJudge {
  readonly #page: LabelledPage;
  readonly #ontology: Ontology;
  readonly #attributes: Map<string, Attribute>;
  readonly #withQuery: boolean;
  /** How many labelled records have each value. */
  readonly #holders: Map<string, number>;

  constructor(page: LabelledPage, domain: Domain, ontology: Ontology) {
    this.#page = page;
    this.#ontology = ontology;
    this.#attributes = new Map(domain.attributes.map((attribute) => [attribute.name, attribute]));
    this.#withQuery = linksNeedQuery(page);
    this.#holders = tally(
      page.records.flatMap(({ fields }) => Object.entries(fields).map((field) => JSON.stringify(field))),
    );
  }

  /** For each extracted record, the labelled one that it is. */
  pair(found: ExtractedRecord[]): (LabelledRecord | undefined)[] {
    const { records, kind } = this.#page;
    const least = kind === 'detail' ? Number.EPSILON : 0;
    const pairings = pairUp(found.length, records, (index, record) =>
      Math.max(least, this.#likeness(record, found[index])),
    );
    return pairings.map((pairing) => pairing?.record);
  }

  /** Whether a value is one of the equally right answers. */
  agrees(name: string, answers: Value[], value: Value): boolean {
    if (name !== 'url') return agreement(this.#attributes.get(name)!, answers, value, this.#ontology) > 0;
    const keyOf = (href: Value): string => linkKey(href as string, this.#page.url, this.#withQuery);
    return answers.some((answer) => keyOf(answer) === keyOf(value));
  }

  /** 0 unless the link, the title or most fields agree. A value counts less, the more records have it. */
  #likeness({ fields }: LabelledRecord, record: ExtractedRecord): number {
    const names = this.#page.scored.filter((name) => fields[name]?.length > 0 && !this.#attributes.get(name)?.many);
    const agreed = names.filter((name) => {
      const value = fieldOf(record, name);
      return value !== undefined && this.agrees(name, fields[name], value as Value);
    });
    const isNamed = agreed.some((name) => name === 'url' || this.#attributes.get(name)!.role === 'title');
    if (!isNamed && agreed.length * 2 <= names.length) return 0;
    return agreed.reduce((sum, name) => sum + 1 / this.#holders.get(JSON.stringify([name, fields[name]]))!, 0);
  }
}
