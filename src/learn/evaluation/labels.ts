import type { Reader } from '../../extract/reader.ts';
import type { Reading } from '../../extract/reading.ts';
import type { PageInput, Value } from '../../extract/types.ts';
import type { Attribute, Ontology } from '../../ontology/types.ts';
import { PageError } from '../../page/page-error.ts';
import { CorpusError, type LabelledPage } from '../corpus.ts';

const LANGUAGE_TAG = /^[a-z]{2,3}(-[A-Z][a-z]{3})?$/;

/** A label that no answer could match would pass for the extractor's error, so it is refused. */
export function checkLabels(pages: LabelledPage[], ontology: Ontology, ending = '.json'): void {
  for (const page of pages) {
    const fault = faultOf(page, ontology);
    if (fault) throw new CorpusError(`${page.id}${ending}: ${fault}`);
  }
}

function faultOf(
  { url, language, domain, kind, next, records, scored }: LabelledPage,
  ontology: Ontology,
): string | undefined {
  if (!LANGUAGE_TAG.test(language)) return '"language" must be a tag without region, such as "de" or "zh-Hant"';
  if (url !== undefined && !URL.canParse(url)) return '"url" must be a whole address';
  if (next?.some((href) => typeof href !== 'string')) return '"next" must be a link';
  if (domain === null) return records.length > 0 ? 'a page with records needs a "domain"' : undefined;
  if (kind === 'other') return 'a page with a "domain" is a list or a detail page';
  const attributes = ontology.domains.find(({ name }) => name === domain)?.attributes;
  if (!attributes) return `the domain "${domain}" is unknown. Give its folder with --domain`;
  for (const name of new Set([
    ...records.flatMap(({ fields, spans }) => Object.keys({ ...fields, ...spans })),
    ...scored,
  ])) {
    const attribute =
      name === 'url' ? { type: 'text' as const, many: false } : attributes.find((one) => one.name === name);
    if (!attribute) return `${domain} has no attribute "${name}"`;
    const answers = records.flatMap(({ fields }) => fields[name] ?? []);
    for (const value of attribute.many ? answers.flat() : answers) {
      const shape = missingShape(attribute.type, value, ontology);
      if (shape) return `"${name}" must be ${shape}, not ${JSON.stringify(value)}`;
    }
  }
  return undefined;
}

function missingShape(type: Attribute['type'], value: Value, { units }: Ontology): string | false {
  const parts: Record<string, unknown> = Object(value);
  if (type === 'money')
    return (
      (typeof parts.amount !== 'number' || !/^[A-Z]{3}$/.test(String(parts.currency ?? 'EUR'))) &&
      '{amount, currency} with a code such as EUR'
    );
  if (type === 'quantity')
    return (typeof parts.value !== 'number' || !units[parts.unit as string]) && '{value, unit} with a known unit';
  if (type === 'number') return typeof value !== 'number' && 'a number';
  return typeof value !== 'string' && 'text';
}

/** The label as it should read where only `wanted` domains are asked for: of a broader domain, or of none. */
export function narrowLabel(page: LabelledPage, wanted: Ontology, all: Ontology): LabelledPage {
  let domain = all.domains.find(({ name }) => name === page.domain);
  const isWanted = (): boolean => wanted.domains.some(({ name }) => name === domain?.name);
  while (domain && !isWanted()) domain = all.domains.find(({ name }) => name === domain?.parent);
  if (!domain) return { ...page, domain: null, records: [] };
  const names = ['url', ...domain.attributes.map(({ name }) => name)];
  return { ...page, domain: domain.name, scored: page.scored.filter((name) => names.includes(name)) };
}

/** Throws a `PageError` where the page's file cannot be opened or unpacked. */
export function inputOf(page: LabelledPage): PageInput {
  try {
    return page.input();
  } catch (error) {
    throw new PageError((error as Error).message);
  }
}

export function readLabelled(page: LabelledPage, reader: Reader): Reading {
  try {
    return reader.read(inputOf(page));
  } catch (error) {
    throw error instanceof PageError ? new CorpusError(`${page.id}: ${error.message}`) : error;
  }
}
