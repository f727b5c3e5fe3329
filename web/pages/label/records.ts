import type { Span } from '../../../src/learn/corpus.ts';
import type { LabelField, LabelRecord } from '../../../src/server/routes/labels.ts';

export interface EditedRecord extends LabelRecord {
  isCorrected?: boolean;
}

export const spansOf = ({ fields }: LabelRecord): Span[] => Object.values(fields).flatMap(({ spans }) => spans);

/** Where its last value stands. Its first may be one that the whole page shares, such as a make in the heading. */
export function lastSpan(record: LabelRecord): Span | undefined {
  return spansOf(record).sort((a, b) => b[0] - a[0])[0];
}

export function withField(record: LabelRecord, name: string, field: LabelField | undefined): EditedRecord {
  const { [name]: _old, ...others } = record.fields;
  return { ...record, fields: field ? { ...others, [name]: field } : others, isCorrected: true };
}

/** For an attribute with many values. */
export function withItem(list: LabelField | undefined, item: LabelField): LabelField {
  const values = [list?.value ?? []].flat();
  if (list && values.includes(item.value as string)) return list;
  const text = list ? `${list.text}, ${item.text}` : item.text;
  return { value: [...values, item.value].flat(), spans: [...(list?.spans ?? []), ...item.spans], text };
}

const overlapsOf = (one: LabelRecord, other: LabelRecord): number =>
  spansOf(one).filter(([start, end]) => spansOf(other).some((span) => span[0] < end && span[1] > start)).length;

/** Each corrected record takes the place of the fresh one that it has most text in common with. */
export function keepingCorrected(fresh: LabelRecord[], corrected: EditedRecord[]): EditedRecord[] {
  const merged: EditedRecord[] = [...fresh];
  for (const record of corrected) {
    const overlaps = merged.map((other) => (other.isCorrected ? 0 : overlapsOf(record, other)));
    const most = Math.max(0, ...overlaps);
    merged[most > 0 ? overlaps.indexOf(most) : merged.length] = record;
  }
  return merged;
}
