import type { Attribute } from '../ontology/types.ts';
import type { Literal } from './syntax.ts';
import type { Wording } from './wording.ts';

/** Every digit, in the language's own marks. */
function numberText(value: number, { language }: Wording, useGrouping = true): string {
  const options = { numberingSystem: 'latn', maximumSignificantDigits: 15, useGrouping };
  const text = value
    .toLocaleString([language, 'en'], options)
    .replace(/\p{Cf}/gu, '')
    .replace(/\s/g, ' ');
  // Three decimals could be taken for thousands.
  return /^-?[1-9]\d{0,2}\.\d{3}$/.test(String(value)) ? `${text}0` : text;
}

/** A value as a query writes it, without quotes. */
export function literalText(literal: Literal, attribute: Attribute, wording: Wording): string {
  const own = literal.kind === 'number' ? attribute.ownType?.format(literal.value) : undefined;
  // A form that rounds would change the query.
  if (own && literal.kind === 'number' && attribute.ownType!.read(own) === literal.value) return own;
  switch (literal.kind) {
    case 'number':
      // A year has no mark for thousands.
      return numberText(literal.value, wording, Math.abs(literal.value) >= 10_000);
    case 'quantity':
      return `${numberText(literal.value, wording)} ${wording.unitName(literal.unit)}`;
    case 'money': {
      const period = literal.period ? `/${wording.periodName(literal.period)}` : '';
      return `${numberText(literal.amount, wording)} ${literal.currency}${period}`;
    }
    case 'term':
      return wording.termName(attribute, literal.value);
    default:
      return literal.value;
  }
}
