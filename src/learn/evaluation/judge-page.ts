import type { ExtractedRecord, PageResult, Value } from '../../extract/types.ts';
import type { Ontology } from '../../ontology/types.ts';
import { linkKey } from '../agreement.ts';
import type { LabelledPage, LabelledRecord } from '../corpus.ts';
import { fieldOf, RecordJudge } from './record-judge.ts';
import type { Outcome } from './tally.ts';

export const STAGES = ['language', 'domain', 'kind', 'next page', 'records', 'fields'] as const;
export type Stage = (typeof STAGES)[number];

export interface Judgement extends Outcome {
  stage: Stage;
  /** The domain that it counts for. */
  domain?: string;
  attribute?: string;
  confidence?: number;
  want?: unknown;
  got?: unknown;
  /** It only follows from an error of an earlier stage. */
  isKnockOn?: boolean;
}

export interface Standard {
  ontology: Ontology;
  /** By domain, the fields that the corpus labels. */
  scored: Map<string | null, Set<string>>;
}

function judge(stage: Stage, want: unknown, got: unknown, isRight: boolean, more?: Partial<Judgement>): Judgement[] {
  const [isWanted, isGiven] = [want !== undefined, got !== undefined];
  return isWanted || isGiven ? [{ stage, want, got, isWanted, isGiven, isRight, weight: 1, ...more }] : [];
}

const oneOrAny = (answers: Value[] | undefined): unknown =>
  answers && answers.length > 1 ? { anyOf: answers } : answers?.[0];

/** Every answer on one page. `result` is missing where the page could not be read. */
export function judgePage(page: LabelledPage, result: PageResult | undefined, standard: Standard): Judgement[] {
  const [wanted, given] = [page.domain ?? undefined, result?.domain ?? undefined];
  const found = result?.records ?? [];
  const addressOf = (href: Value): string => linkKey(href as string, page.url, true);
  const isNextRight = result?.next !== undefined && page.next?.map(addressOf).includes(addressOf(result.next)) === true;
  return [
    ...judge('language', page.language, result?.language, page.language === result?.language),
    ...judge('domain', wanted, given, wanted === given),
    ...judge('kind', wanted && page.kind, given && result?.kind, page.kind === result?.kind, {
      isKnockOn: !wanted || !given,
    }),
    // A list without the label may still have a next page.
    ...(page.next || page.kind === 'detail' ? judge('next page', oneOrAny(page.next), result?.next, isNextRight) : []),
    ...(wanted === given
      ? judgeRecords(page, found, standard.ontology)
      : [...judgeRecords(page, [], standard.ontology), ...judgeStrays(found, given, standard)].map((one) => ({
          ...one,
          isKnockOn: true,
        }))),
  ];
}

function judgeRecords(page: LabelledPage, found: ExtractedRecord[], ontology: Ontology): Judgement[] {
  const domain = ontology.domains.find(({ name }) => name === page.domain);
  if (!domain) return [];
  const records = new RecordJudge(page, domain, ontology);
  const labels = records.pair(found);
  const weight = 1 / Math.max(1, page.records.filter(({ optional }) => !optional).length);
  const title = domain.attributes.find(({ role }) => role === 'title')?.name ?? 'url';

  const judgeRecord = (label: LabelledRecord | undefined, record: ExtractedRecord | undefined): Judgement[] => {
    if (label?.optional) return [];
    const isPaired = label !== undefined && record !== undefined;
    const fields = page.scored.flatMap((name) => {
      const [answers, value] = [label?.fields[name] ?? [], fieldOf(record, name)];
      const more = {
        weight,
        domain: domain.name,
        attribute: name,
        confidence: record?.evidence[name]?.confidence,
        isKnockOn: !isPaired,
      };
      if (!Array.isArray(value) && !Array.isArray(answers[0])) {
        return judge(
          'fields',
          oneOrAny(answers),
          value,
          value !== undefined && records.agrees(name, answers, value),
          more,
        );
      }
      // The values of a many-valued field share its weight.
      const [wanted, given] = [answers.flat(), [value ?? []].flat()];
      const missed = wanted.filter((answer) => !given.some((one) => records.agrees(name, [answer], one)));
      const part = { ...more, weight: weight / (given.length + missed.length) };
      return [
        ...given.flatMap((one) => {
          const isRight = records.agrees(name, wanted, one);
          return judge('fields', isRight ? one : undefined, one, isRight, part);
        }),
        ...missed.flatMap((answer) => judge('fields', answer, undefined, false, part)),
      ];
    });
    const want = label && (label.fields[title]?.[0] ?? label.fields);
    const got = record && (fieldOf(record, title) ?? record.fields);
    return [...judge('records', want, got, isPaired, { weight, domain: domain.name }), ...fields];
  };
  return [
    ...found.flatMap((record, index) => judgeRecord(labels[index], record)),
    ...page.records.filter((label) => !labels.includes(label)).flatMap((label) => judgeRecord(label, undefined)),
  ];
}

/** Records of a domain that the page is not of are wrong throughout. */
function judgeStrays(found: ExtractedRecord[], domain: string | undefined, { scored }: Standard): Judgement[] {
  const more = { weight: 1 / found.length, domain };
  return found.flatMap((record) => [
    ...judge('records', undefined, record.fields, false, more),
    ...[...(scored.get(domain!) ?? Object.keys(record.evidence))].flatMap((attribute) =>
      judge('fields', undefined, fieldOf(record, attribute), false, {
        ...more,
        attribute,
        confidence: record.evidence[attribute]?.confidence,
      }),
    ),
  ]);
}
