import type { Candidate, Draft } from '../assign/candidate.ts';
import { type Choices, choose, decisionFor, scoreCandidates } from '../assign/choose.ts';
import { makeDrafts } from '../assign/drafts.ts';
import { Surroundings } from '../assign/surroundings.ts';
import type { Models } from '../model/models.ts';
import type { Reading } from '../reading.ts';
import type { List } from '../segment/lists.ts';
import { completeMembers, Template } from '../segment/members.ts';
import { describeMembers } from '../segment/membership.ts';
import type { ExtractedRecord } from '../types.ts';
import { findOwnLinks } from './own-links.ts';
import { makeRecord } from './record.ts';
import { detailSource, listSources } from './sources.ts';

const OTHER_LISTS = 4;
const MIN_MEMBER_SCORE = -0.3;

/** A page's records in the making, under one view of what the page is. */
export interface Assembly {
  around: Surroundings;
  drafts: Draft[];
  list?: List;
  template?: Template;
}

export interface Decided extends Assembly {
  choices: Choices[];
  /** For a list, the features by which each draft is kept or dropped. */
  memberships?: number[][];
}

export interface Finished {
  record: ExtractedRecord;
  choices: Choices;
}

/** `lists` are ranked, best first. Without `list`, the page is a detail page. */
export function assemble(reading: Reading, domain: number, lists: List[], list?: List): Assembly {
  if (!list) {
    const { tree, outline } = reading;
    const heading = tree.textStart[outline.mainHeading];
    const others = lists.filter(({ members }) => heading < members[0].start || heading > members[members.length - 1].end).slice(0, OTHER_LISTS);
    const around = new Surroundings(reading, domain, false, others);
    return { around, drafts: makeDrafts(around, [detailSource(around, domain)]) };
  }
  const around = new Surroundings(reading, domain, true, []);
  const template = new Template(reading, list.members);
  const members = completeMembers(reading, list, lists, template);
  return { around, drafts: makeDrafts(around, listSources(reading, members)), list, template };
}

export function decide(assembly: Assembly, models: Models): Decided {
  const { around, drafts, list, template } = assembly;
  scoreCandidates(around, drafts, models);
  const choices = drafts.map((draft) => choose(draft, models.votes));
  return { ...assembly, choices, memberships: list && describeMembers(around.reading, list, template!, drafts, choices) };
}

export function finish({ around, drafts, choices, memberships }: Decided, models: Models, explain: boolean): Finished[] {
  const { reading } = around;
  const urls = memberships ? findOwnLinks(reading, drafts, choices) : [reading.page.url];
  const reasons = explain ? (one: Candidate): string[] => models[decisionFor(one)].reasons(one.features) : undefined;
  const finished = new Map<unknown, Finished>();
  drafts.forEach((draft, index) => {
    if (choices[index].size === 0 || (memberships && models.members.score(memberships[index]) < MIN_MEMBER_SCORE)) return;
    // Pages repeat a card for phones, or promote it above the list.
    const facts = [...choices[index].values()].filter(({ role }) => role.attribute.role === 'title' || role.attribute.type === 'money').map(({ key }) => key);
    const identity = urls[index] ? `${urls[index]} ${facts.join()}` : reading.tree.text.slice(draft.region.start, draft.region.end) || index;
    if (!finished.has(identity)) finished.set(identity, { record: makeRecord(around, draft, choices[index], urls[index], reasons), choices: choices[index] });
  });
  return [...finished.values()];
}
