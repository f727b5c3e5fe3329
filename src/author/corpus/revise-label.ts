/** A label as it is saved. What the app does not show of the one before stays as it was written. */
import { isDeepStrictEqual } from 'node:util';
import { type Label, labelledRecord, type WrittenRecord } from '../../learn/corpus.ts';
import type { CorpusEntry } from './corpus-folder.ts';
import { type MarkedRecord, writtenRecord } from './marked-records.ts';

export interface Verdict {
  domain: string;
  kind: 'list' | 'detail';
  scored: string[];
  records: MarkedRecord[];
}

/** Equally right answers stay, unless the value is now another. */
function revisedRecord(record: MarkedRecord, scored: string[]): WrittenRecord {
  if (!record.written) return writtenRecord(record, scored);
  const old = labelledRecord(record.written, 'The record');
  const changed = scored.filter((name) => {
    const { value, spans = [] } = record.fields[name] ?? {};
    return !isDeepStrictEqual([value, spans], [old.fields[name]?.[0], old.spans[name] ?? []]);
  });
  if (changed.length === 0) return record.written;
  const { url: _url, spans, ...values } = writtenRecord(record, changed);
  const others = Object.entries(record.written.spans ?? {}).filter(([name]) => !changed.includes(name));
  return { ...record.written, ...values, spans: { ...Object.fromEntries(others), ...(spans as object) } };
}

/** `wasScored` is what the label scored before. With no verdict, the page is unfit. */
export function revisedLabel({ label }: CorpusEntry, wasScored: string[] | undefined, verdict?: Verdict): Label {
  const { doubt: _doubt, scored: _scored, unscored: _unscored, ...kept } = label;
  if (!verdict) return { ...kept, domain: null, kind: 'other', records: [] };
  const { domain, kind, scored } = verdict;
  const records = verdict.records.map((record) => revisedRecord(record, scored));
  const isAsBefore = domain === label.domain && isDeepStrictEqual(wasScored?.toSorted(), scored.toSorted());
  // Links cannot be checked in an inert page.
  const hasLinks = !label.unscored?.includes('url') && verdict.records.every(({ written }) => written);
  if (isAsBefore && hasLinks) return { ...label, kind, records };
  return { ...kept, domain, kind, scored, unscored: hasLinks ? undefined : ['url'], records };
}
