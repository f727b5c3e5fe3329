import type { Money, Quantity, Value } from '../extract/types.ts';
import type { Attribute, Ontology } from '../ontology/types.ts';
import { essence } from '../recognize/characters.ts';
import type { Answers } from './corpus.ts';

/** The grade of a value that is right but says less, or more, than the label. */
const PARTLY = 0.25;
const QUANTITY_TOLERANCE = 0.025;

/** How well a value agrees with a label: 1, at most `PARTLY`, or 0. */
export function agreement(
  attribute: Attribute,
  answers: Answers | undefined,
  value: Value,
  { units }: Ontology,
): number {
  let grade = 0;
  for (const answer of answers ?? []) {
    if (typeof answer !== 'object')
      grade = Math.max(
        grade,
        typeof value === 'string' ? textAgreement(attribute, String(answer), value) : +(answer === value),
      );
    else if (attribute.type === 'money') grade = Math.max(grade, moneyAgreement(answer as Money, value as Money));
    else if (attribute.type === 'quantity') {
      const [wanted, got] = ([answer, value] as Quantity[]).map(
        (quantity) => quantity.value * units[quantity.unit]?.factor,
      );
      grade = Math.max(grade, +(Math.abs(wanted - got) <= Math.abs(wanted) * QUANTITY_TOLERANCE));
    }
  }
  return grade;
}

function moneyAgreement(answer: Money, value: Money): number {
  const isSame = (a: number, b: number): boolean => Math.abs(a - b) < 0.006;
  if (
    !isSame(answer.amount, value.amount) ||
    !isSame(answer.max ?? answer.amount, value.max ?? value.amount) ||
    answer.currency !== value.currency
  )
    return 0;
  return !answer.period || answer.period === value.period ? 1 : value.period ? 0 : PARTLY;
}

function textAgreement(attribute: Attribute, answer: string, value: string): number {
  const [wanted, got] = [essence(answer.normalize('NFKC')), essence(value.normalize('NFKC'))];
  if (wanted === got) return +(got !== '');
  const [short, long] = wanted.length < got.length ? [wanted, got] : [got, wanted];
  const isPart = short.length >= 2 && long.includes(short);
  const partly = PARTLY * (short.length / long.length) ** 2;
  if (attribute.type === 'place')
    return (isPart && got.length <= wanted.length + 40 && /\p{L}{2}/u.test(got)) || pairLikeness(wanted, got) >= 0.75
      ? partly
      : 0;
  if (attribute.names) return got.length >= 3 && wanted.startsWith(got) ? PARTLY : 0;
  if (attribute.type !== 'text') return 0;
  const isCode =
    !attribute.role && /\d/.test(wanted) && wanted.length < 16 && short === wanted && got.length <= wanted.length + 24;
  return (isPart && (short.length >= long.length / 2 || isCode)) || pairLikeness(wanted, got) >= 0.9
    ? isCode
      ? 1
      : partly
    : 0;
}

/** The Sørensen-Dice coefficient over pairs of neighbouring characters. */
function pairLikeness(a: string, b: string): number {
  if (Math.min(a.length, b.length) < Math.max(a.length, b.length) * 0.6) return 0;
  const pairsOf = (text: string): Set<string> => new Set(Array.from(text.slice(1), (_, at) => text.slice(at, at + 2)));
  const [first, second] = [pairsOf(a), pairsOf(b)];
  return (2 * [...first].filter((pair) => second.has(pair)).length) / (first.size + second.size || 1);
}

/** The same for links that lead to one page. The query counts only where `withQuery`. */
export function linkKey(href: string, base: string | undefined, withQuery: boolean): string {
  const url = URL.parse(href, base ?? 'https://unknown.invalid/');
  url?.searchParams.sort();
  return url ? url.pathname.replace(/\/$/, '') + (withQuery ? url.search : '') : href;
}
