import { tooMany } from '../../recognize/limits.ts';
import type { Candidate, Draft } from '../assign/candidate.ts';
import { type Choices, choose } from '../assign/choose.ts';
import { makeDrafts } from '../assign/drafts.ts';
import { Surroundings } from '../assign/surroundings.ts';
import { decisionFor, settleCandidates } from '../assign/weigh.ts';
import type { Models } from '../model/models.ts';
import type { Reading } from '../reading.ts';
import { type List, showsOffers } from '../segment/lists.ts';
import { completeMembers, Template } from '../segment/members.ts';
import { describeMembers } from '../segment/membership.ts';
import { dropSmallPrint } from './description.ts';
import { Locations } from './locations.ts';
import { findOwnLinks } from './own-links.ts';
import { type Finished, makeRecord } from './record.ts';
import { detailSource, listSources } from './sources.ts';

/** A longer list's columns tell more than its application state, which is slow to parse. */
export const SHORT_LIST = 15;
export const MAX_MEMBERS = 50_000;
const OTHER_LISTS = 8;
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

/** `lists` are ranked, best first. Without `list`, the page is a detail page. Without `models`, every record is weighed in full. */
export function assemble(reading: Reading, domain: number, lists: List[], list?: List, models?: Models): Assembly {
  if (!list) {
    const { tree, outline } = reading;
    const heading = tree.textStart[outline.mainHeading];
    const others = lists
      .filter((one) => showsOffers(one) && !one.members.some(({ start, end }) => start <= heading && heading < end))
      .slice(0, OTHER_LISTS);
    const around = new Surroundings(reading, domain, false, others);
    return { around, drafts: makeDrafts(around, [detailSource(around, domain)]) };
  }
  if (list.members.length > MAX_MEMBERS) throw tooMany(MAX_MEMBERS, 'entries in one list');
  const around = new Surroundings(reading, domain, true, []);
  const template = new Template(reading, list.members);
  const members = completeMembers(reading, list, lists, template);
  return {
    around,
    drafts: makeDrafts(
      around,
      listSources(reading, members, members.length <= SHORT_LIST),
      models && ((sample) => settleCandidates(around, sample, models)),
    ),
    list,
    template,
  };
}

export function decide(assembly: Assembly, models: Models): Decided {
  const { around, drafts } = assembly;
  settleCandidates(around, drafts, models);
  return withChoices(
    assembly,
    drafts.map((draft) => choose(around.reading, draft)),
  );
}

export function withChoices(assembly: Assembly, choices: Choices[]): Decided {
  const { around, drafts, list, template } = assembly;
  return {
    around,
    drafts,
    list,
    template,
    choices,
    memberships: list && describeMembers(around.reading, list, template!, drafts, choices),
  };
}

/** Whether a draft is a record, and not an advert or a notice among them. */
export function isRecord({ choices, memberships }: Decided, index: number, models: Models): boolean {
  return choices[index].size > 0 && (!memberships || models.members.score(memberships[index]) >= MIN_MEMBER_SCORE);
}

export function finish(decided: Decided, models: Models, explain: boolean): Finished[] {
  const { around, drafts, choices, memberships } = decided;
  const { reading } = around;
  const urls = memberships ? findOwnLinks(reading, drafts, choices) : [reading.page.url];
  const reasons = explain
    ? (one: Candidate): string[] =>
        one.reason ? [one.reason] : models[decisionFor(one.role, reading)].reasons(one.features)
    : undefined;
  const locations = new Locations(reading, choices);
  const finished = new Map<unknown, Finished>();
  drafts.forEach((draft, index) => {
    if (!isRecord(decided, index, models)) return;
    // Pages repeat a card for phones, or promote it above the list.
    const price = [...choices[index].values()].find(({ role }) => role.attribute.type === 'money')?.key;
    const identity = urls[index]
      ? `${urls[index]} ${price}`
      : reading.tree.text.slice(draft.region.start, draft.region.end) || index;
    if (!finished.has(identity))
      finished.set(identity, makeRecord(around, draft, choices[index], urls[index], locations, reasons));
  });
  const found = [...finished.values()];
  dropSmallPrint(
    around,
    found.map(({ record }) => record),
  );
  return found;
}
