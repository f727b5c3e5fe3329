/** Turns a user's corrections of one page into a wrapper for its site. */

import { best, spread, tally } from '../common/statistics.ts';
import type { Extractor } from '../extract/extractor.ts';
import { Tokenizer } from '../extract/facts/tokens.ts';
import { linkShape } from '../extract/layout/links.ts';
import { findNextPage } from '../extract/next-page.ts';
import type { Reading } from '../extract/reading.ts';
import { isRecord } from '../extract/records/assemble.ts';
import { findOwnLinks } from '../extract/records/own-links.ts';
import { findLists, rankLists } from '../extract/segment/lists.ts';
import { decideAs } from '../extract/trained.ts';
import type { PageInput, PageKind, PageResult, Value } from '../extract/types.ts';
import { addressesOf, siteOf, templateId, templateOf } from '../extract/wrappers/template.ts';
import type { TaughtField, TaughtWrapper } from '../extract/wrappers/types.ts';
import type { Role } from '../recognize/vocabulary.ts';
import { CorpusError, type LabelledPage, labelledRecord, type Span, type WrittenRecord } from './corpus.ts';
import { checkLabels } from './evaluation/labels.ts';
import { rangeOf, readRange } from './places.ts';
import { findList, pairRegions } from './wrappers/find-records.ts';
import { type Case, induceField } from './wrappers/induce-field.ts';

/** How many uncorrected records judge the rules. */
const JUDGES = 24;

export interface Corrections {
  domain: string;
  kind: PageKind;
  /** As in a label. A span needs no value beside it, null says that a field is absent, and one left out is unchecked. */
  records: WrittenRecord[];
}

export interface Teaching {
  wrapper: TaughtWrapper;
  /** The page, read through the wrapper. */
  page: PageResult;
  /** Corrected attributes for which no rule was found, as for one that has many values or stands nowhere. */
  untaught: string[];
}

function domainNamed({ ontology }: Extractor, name: string): number {
  const index = ontology.domains.findIndex((domain) => domain.name === name);
  if (index < 0) throw new CorpusError(`The domain "${name}" is not among those of the extractor.`);
  return index;
}

function readSpan(reading: Reading, role: Role | undefined, span: Span): Value | undefined {
  const range = rangeOf(reading.tree, span);
  return role && range && readRange(reading, role, range);
}

/** The value that a span of the page's HTML gives an attribute. Undefined where it holds none of that type. */
export function readSelection(
  extractor: Extractor,
  input: PageInput,
  domain: string,
  attribute: string,
  span: Span,
): Value | undefined {
  const reading = extractor.read(input);
  const role = reading.rolesOf(domainNamed(extractor, domain)).find((one) => one.attribute.name === attribute);
  return readSpan(reading, role, span);
}

/** Throws a `CorpusError` for corrections that do not fit the domain or the page. */
export function teach(extractor: Extractor, input: PageInput, corrections: Corrections): Teaching {
  const reading = extractor.read(input);
  const { models } = extractor.task;
  const domain = domainNamed(extractor, corrections.domain);
  const label = labelOf(reading, domain, input, corrections);
  const lists = rankLists(findLists(reading), models.lists);
  const list = label.kind === 'list' ? findList(reading, lists, label) : undefined;
  if (label.kind === 'list' && !list)
    throw new CorpusError(
      `${input.source}: the corrected records are not in the page's text. Mark their values there.`,
    );

  const decided = decideAs(reading, domain, lists, list, extractor.task);
  const { around, drafts, choices } = decided;
  const corrected = list
    ? pairRegions(
        reading,
        drafts.map(({ region }) => region),
        label,
      ).map((pairing) => pairing?.record)
    : label.records;
  const others = [...drafts.keys()].filter((index) => !corrected[index] && isRecord(decided, index, models));
  const studied = [...[...drafts.keys()].filter((index) => corrected[index]), ...spread(others, JUDGES)];
  const tokenizer = new Tokenizer(around);
  const tokens = studied.map((index) => tokenizer.tokensOf(drafts[index].region));

  const fields: Record<string, TaughtField> = {};
  const untaught: string[] = [];
  for (const role of around.roles) {
    const { name, many, type } = role.attribute;
    const cases = studied.map((index, at): Case => {
      const span = corrected[index]?.spans[name]?.[0];
      const range = span && rangeOf(reading.tree, span);
      return { tokens: tokens[at], guess: choices[index].get(name), answers: corrected[index]?.fields[name], range };
    });
    const field =
      many || type === 'image' || type === 'phone'
        ? undefined
        : induceField(
            reading,
            role,
            cases.filter((one) => one.tokens.length > 0),
          );
    if (field) fields[name] = field;
    const isTaught = field && (field.disjuncts.length > 0 || field.constant !== undefined);
    if (!isTaught && label.records.some((record) => record.fields[name]?.length)) untaught.push(name);
  }

  const template = templateOf(reading, list);
  const links = list ? findOwnLinks(reading, drafts, choices) : [reading.page.url];
  const wrapper: TaughtWrapper = {
    origin: 'taught',
    site: siteOf(reading.page),
    domain: corrections.domain,
    template: templateId(template),
    ...template,
    addresses: addressesOf(reading, list && findNextPage(reading)),
    linkShape: best(tally(links.flatMap((link) => (link ? linkShape(link) : []))), ([, count]) => count)?.[0],
    fields,
  };
  return { wrapper, page: extractor.extract({ ...input, wrappers: [wrapper] }), untaught };
}

function labelOf(
  reading: Reading,
  domain: number,
  input: PageInput,
  { domain: name, kind, records }: Corrections,
): LabelledPage {
  const { url, language } = reading.page;
  if (records.length === 0) throw new CorpusError(`${input.source}: correct at least one record.`);
  const labelled = records.map((written) => {
    const record = labelledRecord(written, input.source);
    for (const [attribute, [span]] of Object.entries(record.spans)) {
      const role = reading.rolesOf(domain).find((one) => one.attribute.name === attribute);
      const value = record.fields[attribute] ? undefined : readSpan(reading, role, span);
      if (value !== undefined) record.fields[attribute] = [value];
      else if (!record.fields[attribute])
        throw new CorpusError(
          `${input.source}: the marked text is no known value of "${attribute}". Give its value too.`,
        );
    }
    return record;
  });
  const label = {
    id: input.source,
    site: '',
    url,
    language,
    domain: name,
    kind,
    records: labelled,
    scored: [],
    input: () => input,
  };
  checkLabels([label], reading.knowledge.ontology, '');
  return label;
}
