import type { Reading } from '../extract/reading.ts';
import { linksOf } from '../extract/segment/card.ts';
import type { Region } from '../extract/segment/region.ts';
import { essence } from '../recognize/characters.ts';
import { linkKey } from './agreement.ts';
import type { LabelledPage, LabelledRecord } from './corpus.ts';

const LINK_WEIGHT = 3;
const LONG_TEXT = 12;
const MIN_SHARE = 0.45;

export interface Pairing {
  record: LabelledRecord;
  /** How much of the record's label the region holds. */
  share: number;
}

/** Pairs each of some things with at most one record, the likest first. */
export function pairUp(
  count: number,
  records: LabelledRecord[],
  likeness: (index: number, record: LabelledRecord) => number,
): (Pairing | undefined)[] {
  const pairs = records.flatMap((record) =>
    Array.from({ length: count }, (_, index) => ({ index, record, share: likeness(index, record) })).filter(
      ({ share }) => share > 0,
    ),
  );
  const pairings = new Array<Pairing | undefined>(count).fill(undefined);
  const taken = new Set<LabelledRecord>();
  for (const { index, record, share } of pairs.sort((a, b) => b.share - a.share)) {
    if (pairings[index] || taken.has(record)) continue;
    pairings[index] = { record, share };
    taken.add(record);
  }
  return pairings;
}

/** Whether a page's records differ only in the queries of their links. */
export function linksNeedQuery({ records, url }: LabelledPage): boolean {
  const paths = records.flatMap(({ fields }) =>
    fields.url?.length ? linkKey(fields.url[0] as string, url, false) : [],
  );
  return new Set(paths).size < paths.length * 0.7;
}

interface Clue {
  weight: number;
  links: string[];
  words: string[];
  numbers: number[];
}

/** Finds where a page's labelled records stand, since labels give values and not places. */
export class Aligner {
  readonly #reading: Reading;
  readonly #page: LabelledPage;
  readonly #withQuery: boolean;
  readonly #clues: Map<LabelledRecord, Clue[]>;

  constructor(reading: Reading, page: LabelledPage) {
    this.#reading = reading;
    this.#page = page;
    this.#withQuery = linksNeedQuery(page);
    this.#clues = new Map(page.records.map((record) => [record, this.#cluesOf(record)]));
  }

  align(regions: Region[]): (Pairing | undefined)[] {
    const reading = this.#reading;
    const { amounts } = reading.mentions;
    const contents = regions.map((region) => {
      const parts = region.heading ? [region, region.heading] : [region];
      const links = linksOf(reading, region).map(({ href }) => href);
      return {
        links: new Set(links.map((href) => linkKey(href, reading.page.base, this.#withQuery))),
        words: parts.map((part) => essence(reading.tree.text.slice(part.start, part.end), 3000)).join(),
        numbers: new Set(
          amounts.values.slice(amounts.from(region.start), amounts.from(region.end)).map(({ value }) => value),
        ),
      };
    });
    return pairUp(regions.length, this.#page.records, (index, record) => {
      const { links, words, numbers } = contents[index];
      let [held, all, isLinked] = [0, 0, false];
      for (const clue of this.#clues.get(record)!) {
        const hasLink = clue.links.some((link) => links.has(link));
        if (clue.links.length > 0 && !hasLink && links.size > 0 && !this.#withQuery) return 0;
        isLinked ||= hasLink;
        all += clue.weight;
        if (
          hasLink ||
          clue.numbers.some((number) => numbers.has(number)) ||
          clue.words.some((part) => words.includes(part))
        )
          held += clue.weight;
      }
      return isLinked || held / all >= MIN_SHARE ? held / all : 0;
    });
  }

  #cluesOf({ fields }: LabelledRecord): Clue[] {
    const domain = this.#reading.knowledge.ontology.domains.find(({ name }) => name === this.#page.domain)!;
    return Object.entries(fields).flatMap(([name, answers]): Clue[] => {
      const clue: Clue = { weight: 1, links: [], words: [], numbers: [] };
      if (name === 'url' && answers.length > 0)
        return [
          {
            ...clue,
            weight: LINK_WEIGHT,
            links: answers.map((href) => linkKey(href as string, this.#page.url, this.#withQuery)),
          },
        ];
      const type = domain.attributes.find((attribute) => attribute.name === name)?.type;
      if (type === 'term' || type === 'date' || answers.length === 0) return [];
      for (const answer of answers) {
        if (typeof answer === 'string') clue.words.push(essence(answer).slice(0, 30));
        else
          clue.numbers.push(
            typeof answer === 'number'
              ? answer
              : 'amount' in answer
                ? answer.amount
                : (answer as { value: number }).value,
          );
      }
      return [{ ...clue, weight: clue.words[0]?.length >= LONG_TEXT || type === 'money' ? 2 : 1 }];
    });
  }
}
