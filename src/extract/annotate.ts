import type { Amount } from '../recognize/amounts.ts';
import { findPlaces } from '../recognize/places.ts';
import { wordsOf } from './assign/words.ts';
import type { Reading } from './reading.ts';
import type { Finished } from './records/record.ts';
import type { AnnotatedMention, Value } from './types.ts';

const MAX_PLACE_LINE = 130;

/**
 * Every entity, number, time and term in a page's text, as CROSSMARC's annotated pages give them, with the role of
 * those that fill a record. Terms are those of the page's domain, or of all where it has none.
 */
export function annotate(reading: Reading, domain: number, found: Finished[]): AnnotatedMention[] {
  const { tree, mentions, knowledge, page } = reading;
  const byRange = new Map<string, AnnotatedMention>();
  const add = (kind: AnnotatedMention['kind'], start: number, end: number, value: Value): AnnotatedMention => {
    const mention = { kind, text: wordsOf(tree.text.slice(start, end)), span: tree.sourceSpan(start, end), value };
    byRange.set(`${start} ${end}`, mention);
    return mention;
  };
  const { amounts, dates } = mentions;
  for (const amount of amounts.values) {
    const isInDate = dates.endBefore(amount.numberStart + 1) > amount.numberStart;
    if (!isInDate && !(amount.lower && amount.currency))
      add('number', amount.start, (amount.currency && amount.upper?.end) || amount.end, valueOfAmount(amount));
  }
  for (const [index, start] of dates.starts.entries())
    add('time', start, dates.ends[index], dates.values[index] ?? tree.text.slice(start, dates.ends[index]));
  for (const [run, from] of tree.runStart.entries()) {
    const text = tree.runEnd[run] - from <= MAX_PLACE_LINE ? tree.text.slice(from, tree.runEnd[run]) : '';
    for (const { start, end, local } of findPlaces(text, page.country?.code, knowledge.gazetteer))
      if (local) add('entity', from + start, from + end, text.slice(start, end));
  }
  for (const role of domain < 0 ? knowledge.vocabulary.roles : reading.rolesOf(domain)) {
    const { type, names, within } = role.attribute;
    if ((type !== 'term' && type !== 'text') || within) continue;
    const { starts, ends, values } = mentions.spelled(role);
    for (const [index, start] of starts.entries())
      add(names || type === 'text' ? 'entity' : 'term', start, ends[index], values[index]);
  }
  found.forEach(({ choices, record }, index) => {
    for (const [name, { role, start, end, value }] of choices) {
      // A place may be chosen and then dropped.
      if (start < 0 || !record.evidence[name]) continue;
      const { type, names } = role.attribute;
      const kind =
        type === 'date' ? 'time' : typeof value !== 'string' ? 'number' : type === 'term' && !names ? 'term' : 'entity';
      const mention = {
        kind,
        text: record.evidence[name].text,
        span: tree.sourceSpan(start, end),
        value: record.fields[name] as Value,
        role: name,
        record: index,
      } as const;
      byRange.delete(`${start} ${end}`);
      byRange.set(`${index} ${name}`, mention);
    }
  });
  const bySpan = new Map([...byRange].map(([key, mention]) => [mention.role ? key : mention.span.join(), mention]));
  found.forEach(({ gathered }, index) => {
    for (const { name, value, evidence } of gathered) {
      if (evidence.source !== 'text') continue;
      const mention = bySpan.get(evidence.span!.join()) ?? {
        kind: 'entity',
        text: evidence.text,
        span: evidence.span!,
        value,
      };
      bySpan.set(evidence.span!.join(), { ...mention, value, role: name, record: index });
    }
  });
  return [...bySpan.values()].sort((a, b) => a.span[0] - b.span[0]);
}

function valueOfAmount({ value, currency, upper, period, units }: Amount): Value {
  if (currency) return { amount: value, max: upper?.value, currency, period };
  return units.length > 0 ? { value, unit: units[0] } : value;
}
