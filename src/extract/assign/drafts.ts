import { spread } from '../../common/statistics.ts';
import type { Role } from '../../recognize/vocabulary.ts';
import { type Declared, readDeclared, type Statement } from '../declared/declared-values.ts';
import { linksOf } from '../segment/card.ts';
import type { Region } from '../segment/region.ts';
import { type Candidate, candidate, type Draft } from './candidate.ts';
import { describeColumns } from './columns.ts';
import { CANDIDATE_FEATURES } from './features.ts';
import { addLabelledNames, relateNames } from './names.ts';
import { PageTopics } from './page-topics.ts';
import { Precedents } from './precedents.ts';
import { weighRecurrence } from './recurrence.ts';
import { describeAmongRivals } from './rivalry.ts';
import type { Surroundings } from './surroundings.ts';
import { TextCandidates } from './text-candidates.ts';
import { TextFeatures } from './text-features.ts';
import { proposeValues } from './typed-candidates.ts';
import { isFreeText, keyOf } from './values.ts';

const F = CANDIDATE_FEATURES.at;
const PRECEDENT_SAMPLE = 5;
/** Where a record's values may come from. */
export interface RecordSource {
  region: Region;
  statements: Statement[];
}

/** Whether the models choose an attribute's value. Lists, phones, pictures and descriptions are gathered by rule. */
export function isChosen({ attribute }: Role): boolean {
  return (
    !attribute.many && attribute.role !== 'description' && attribute.type !== 'image' && attribute.type !== 'phone'
  );
}

/**
 * Gathers and describes every candidate of every record. Given `settle`, a long list's first few records are weighed
 * at once, and their precedents read the others.
 */
export function makeDrafts(around: Surroundings, sources: RecordSource[], settle?: (drafts: Draft[]) => void): Draft[] {
  const { reading, roles, isList } = around;
  const declared = readDeclared(
    reading,
    roles,
    sources.map(({ statements }) => statements),
  );
  const texts = new TextFeatures(around);
  const stretches = new TextCandidates(around, texts);
  const topics = new PageTopics(reading);
  const draftOf = (index: number, precedents?: Precedents): Draft => {
    const { region } = sources[index];
    const links = isList ? linksOf(reading, region) : [];
    const draft: Draft = {
      region,
      links,
      declared: declared[index],
      candidates: roles.map(() => []),
      layouts: roles.map(() => 0),
    };
    gather(around, draft, stretches.propose(draft, precedents), texts, topics, precedents);
    for (const rivals of draft.candidates)
      if (rivals.length > 0 && !rivals[0].isSettled) describeAmongRivals(around, draft, rivals, topics);
    return draft;
  };
  const sampled = settle && sources.length > PRECEDENT_SAMPLE + 2 ? spread([...sources.keys()], PRECEDENT_SAMPLE) : [];
  const sample = sampled.map((index) => draftOf(index));
  let precedents: Precedents | undefined;
  if (sample.length > 0) {
    describeColumns(sample, roles);
    settle!(sample);
    precedents = new Precedents(roles, sample);
  }
  const drafts = sources.map((_, index) => sample[sampled.indexOf(index)] ?? draftOf(index, precedents));
  if (isList) describeColumns(drafts, roles);
  return drafts;
}

/** Adds the candidates besides the record's own words, for the attributes that those have not `settled`. */
function gather(
  around: Surroundings,
  draft: Draft,
  settled: Role[],
  texts: TextFeatures,
  topics: PageTopics,
  precedents: Precedents | undefined,
): void {
  const { reading, roles, isList } = around;
  for (const role of roles) {
    if (!isChosen(role) || settled.includes(role)) continue;
    const known = around.rivalsOf(draft, role);
    const isText = isFreeText(role, reading);
    if (!isText && proposeValues(around, role, draft, precedents)) continue;
    if (role.attribute.names) addLabelledNames(around, role, draft);
    for (const one of draft.declared) if (one.role === role && !isKnown(one, known)) known.push(fromMarkup(one));
    if (!isList || role.attribute.shared) known.push(...topics.propose(role, isList, known));
    if (isText)
      for (const one of known)
        if (one.origin && one.origin.source !== 'attribute') texts.describeWords(one.value as string, one.features);
  }
  for (const role of roles) {
    const { within, recurs } = role.attribute;
    if (within) relateNames(around, draft, role, around.roleNamed(within));
    if (typeof recurs === 'object')
      weighRecurrence(around, draft, role, around.roleNamed(recurs.attribute), recurs.value);
  }
}

function fromMarkup({ role, value, text, origin, span, isExactKey, rank }: Declared): Candidate {
  const row = CANDIDATE_FEATURES.blank();
  row[F.fromMarkup] = origin === 'meta' ? 0.5 : 1;
  row[F.fromState] = +(origin === 'state');
  row[F.exactMarkupKey] = +isExactKey;
  row[F.markupRank] = rank;
  row[F.hasUnit] = row[F.fillsElement] = +(isExactKey && origin !== 'state' && typeof value === 'object');
  return candidate(role, value, row, -100 - rank, { source: 'markup', text, span });
}

function isKnown({ role, value }: Declared, known: Candidate[]): boolean {
  const declared = keyOf(value);
  // Markup may round a converted price differently from the page.
  return role.attribute.type === 'money'
    ? known.some(({ key }) => Math.abs((key as number) - (declared as number)) <= (key as number) / 1000)
    : known.some(({ key }) => key === declared);
}
