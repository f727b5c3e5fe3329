import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { gunzipSync } from 'node:zlib';
import type { PageInput, Value } from '../extract/types.ts';

/** Equally right answers, of which there is usually one. */
export type Answers = Value[];

/** Start and end in the decoded HTML, in UTF-16 code units. */
export type Span = [start: number, end: number];

/** A record as a label's file holds it: values by attribute, `url`, `optional` and `spans`. */
export type WrittenRecord = Record<string, unknown>;

export interface LabelledRecord {
  fields: Record<string, Answers>;
  /** Where values stand, as far as the label says. Only a many-valued field has several. */
  spans: Record<string, Span[]>;
  /** Finding it is neither right nor wrong. */
  optional: boolean;
}

export interface LabelledPage {
  id: string;
  site: string;
  url?: string;
  language: string;
  domain: string | null;
  kind: 'list' | 'detail' | 'other';
  next?: Answers;
  records: LabelledRecord[];
  /** The attributes that were labelled, so that their absence means that the page does not state them. */
  scored: string[];
  input(): PageInput;
}

export class CorpusError extends Error {
  override name = 'CorpusError';
}

export interface Label {
  url?: string;
  encoding?: string;
  language: string;
  domain: string | null;
  kind: LabelledPage['kind'];
  next?: unknown;
  records?: WrittenRecord[];
  scored?: string[];
  unscored?: string[];
}

/** Reads every `NAME.json` below a folder that has a `NAME.html` or `NAME.html.gz` beside it. */
export function readCorpus(folder: string): LabelledPage[] {
  if (!existsSync(folder)) throw new CorpusError(`${folder}: no such folder`);
  if (statSync(folder).isFile())
    throw new CorpusError(`${folder} is a file, and a corpus is a folder of labelled pages.`);
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) => name.endsWith('.json'));
  const found = names.sort().flatMap((name) => {
    const stem = join(folder, name.slice(0, -'.json'.length));
    const file = [`${stem}.html`, `${stem}.html.gz`].find((path) => existsSync(path));
    return file
      ? { id: name.slice(0, -'.json'.length).replaceAll(sep, '/'), file, label: readLabel(`${stem}.json`) }
      : [];
  });
  if (found.length === 0)
    throw new CorpusError(`${folder}: no labelled pages. Each is NAME.json beside NAME.html or NAME.html.gz`);
  // Where a label does not list what it scores, that is whatever the corpus labels anywhere in its domain.
  const usual = new Map<string | null, Set<string>>();
  for (const { label } of found) {
    const fields = usual.get(label.domain) ?? new Set();
    if (!label.scored)
      for (const record of label.records ?? []) for (const field of Object.keys(record)) fields.add(field);
    usual.set(label.domain, fields);
  }
  return found.map(({ id, file, label }) =>
    labelledPage(id, { scored: [...usual.get(label.domain)!], ...label }, () => ({
      source: id,
      url: label.url,
      declaredEncoding: label.encoding,
      bytes: file.endsWith('.gz') ? gunzipSync(readFileSync(file)) : readFileSync(file),
    })),
  );
}

export const siteOfLabel = (id: string): string => id.replace(/^.*\//, '').replace(/--.*/, '');

/** The same for a site under each of its country domains, whose pages must not test what the others taught. */
export const brandOf = ({ site }: LabelledPage): string => site.split('.')[0];

export function labelledPage(id: string, label: Label, input: LabelledPage['input']): LabelledPage {
  return {
    id,
    site: siteOfLabel(id),
    url: label.url,
    language: label.language,
    domain: label.domain,
    kind: label.kind,
    next: label.next ? answersOf(label.next) : undefined,
    records: (label.records ?? []).map((record) => labelledRecord(record, `${id}.json`)),
    scored: [...new Set([...(label.scored ?? []), 'url'])].filter(
      (field) =>
        field !== 'optional' &&
        field !== 'spans' &&
        !label.unscored?.includes(field) &&
        !(field === 'url' && label.kind === 'detail'),
    ),
    input,
  };
}

const isSpan = (span: unknown): span is Span =>
  Array.isArray(span) && span.length === 2 && span.every(Number.isInteger) && span[0] >= 0 && span[0] < span[1];

export function labelledRecord({ optional, spans, ...fields }: WrittenRecord, source: string): LabelledRecord {
  const placed = Object.entries(spans ?? {}).map(([name, written]) => {
    const all = isSpan(written) ? [written] : written;
    if (Array.isArray(all) && all.length > 0 && all.every(isSpan)) return [name, all];
    throw new CorpusError(`${source}: the span of "${name}" must be [start, end], or a list of such`);
  });
  const stated = Object.entries(fields).filter(([, value]) => value !== undefined);
  return {
    optional: optional === true,
    fields: Object.fromEntries(stated.map(([name, value]) => [name, answersOf(value)])),
    spans: Object.fromEntries(placed),
  };
}

export function readLabel(file: string): Label {
  let label: Label;
  try {
    label = JSON.parse(new TextDecoder().decode(readFileSync(file)));
  } catch (error) {
    throw new CorpusError(`${file}: ${(error as Error).message}`);
  }
  if (!['list', 'detail', 'other'].includes(label?.kind))
    throw new CorpusError(`${file}: "kind" must be list, detail or other`);
  const { records = [] } = label;
  if (!Array.isArray(records) || records.some((record) => typeof record !== 'object' || !record))
    throw new CorpusError(`${file}: "records" must be a list of objects`);
  return { ...label, domain: label.domain ?? null };
}

function answersOf(value: unknown): Answers {
  return (value as { anyOf?: Answers } | null)?.anyOf ?? (value === null ? [] : [value as Value]);
}

/** The record as a user would save it, who checked these attributes. */
export function checkedRecord({ fields, spans }: LabelledRecord, scored: string[]): WrittenRecord {
  const written = scored.map((name) => [
    name,
    fields[name]?.length > 1 ? { anyOf: fields[name] } : (fields[name]?.[0] ?? null),
  ]);
  return { ...Object.fromEntries(written), spans };
}
