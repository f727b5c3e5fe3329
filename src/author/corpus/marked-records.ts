/** Records as someone who labels a page works on them: each value with the places where it stands. */
import type { Fields, PageResult } from '../../extract/types.ts';
import { type Label, labelledRecord, type Span, type WrittenRecord } from '../../learn/corpus.ts';
import type { Domain } from '../../ontology/types.ts';

export interface MarkedRecord {
  url?: string;
  fields: Record<string, { value: Fields[string]; spans: Span[] }>;
  /** The record in the label that this one was read from. */
  written?: WrittenRecord;
}

/** A picture has no text to select. */
const labelledAttributes = ({ attributes }: Domain): string[] =>
  attributes.filter(({ type }) => type !== 'image').map(({ name }) => name);

export function extractedRecords({ records, kind }: PageResult, domain: Domain): MarkedRecord[] {
  return records.map(({ url, fields, evidence }) => {
    const entries = labelledAttributes(domain).flatMap((name) => {
      const [value, found] = [fields[name], evidence[name]];
      // The evidence of a list covers only one of its values.
      const span = found?.source === 'text' && [value].flat().length === 1 && found.span;
      return value === undefined ? [] : [[name, { value, spans: span ? [span] : [] }]];
    });
    return { url: kind === 'list' ? url : undefined, fields: Object.fromEntries(entries) };
  });
}

export function savedRecords({ records = [] }: Label, source: string): MarkedRecord[] {
  return records.map((written) => {
    const {
      fields: { url, ...fields },
      spans,
    } = labelledRecord(written, source);
    const stated = Object.entries(fields).filter(([, answers]) => answers.length > 0);
    const entries = stated.map(([name, [value]]) => [name, { value, spans: spans[name] ?? [] }]);
    return { url: url?.[0] as string | undefined, fields: Object.fromEntries(entries), written };
  });
}

/** In a corpus's format. Of the `scored` attributes, those that it lacks are stated to be absent. */
export function writtenRecord({ url, fields }: MarkedRecord, scored: string[]): WrittenRecord {
  const placed = scored.filter((name) => fields[name]?.spans.length);
  const spans = placed.map((name) => [
    name,
    Array.isArray(fields[name].value) ? fields[name].spans : fields[name].spans[0],
  ]);
  const values = scored.map((name) => [name, fields[name]?.value ?? null]);
  return { url, ...Object.fromEntries(values), spans: Object.fromEntries(spans) };
}
