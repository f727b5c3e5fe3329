/** Revises what the extractor made of a page by what is known of its site, and tells what the page adds to that. */

import type { Judgement } from '../interpret.ts';
import { linkShape } from '../layout/links.ts';
import type { Reading } from '../reading.ts';
import { type Decided, isRecord, withChoices } from '../records/assemble.ts';
import type { List } from '../segment/lists.ts';
import { decideAs } from '../trained.ts';
import type { Task } from '../views.ts';
import { countSlots, followSlots, standingOf } from './slots.ts';
import { followRules } from './taught.ts';
import { addressesOf, addressOf, findListLike, likest, siteOf, templateId, templateOf } from './template.ts';
import type { LearnedWrapper, TaughtWrapper, Wrapper } from './types.ts';

/** A template that this many pages have shown learns only from those that contradict it. */
const MATURE_PAGES = 12;
/** A page less sure than this of its domain teaches nothing. */
const MIN_CHANCE = 0.8;
/** A longer list is found without help. */
const SHORT_LIST = 6;
/** With so few, the members cannot be judged against each other. */
const MIN_FIELDS = 3;

export interface Wrapped {
  judgement: Judgement;
  seen?: LearnedWrapper;
}

export function withWrappers(
  reading: Reading,
  judgement: Judgement,
  next: string | undefined,
  all: Wrapper[],
  task: Task,
): Wrapped {
  const site = siteOf(reading.page);
  const wrappers = all.filter((one) => one.site === site && domainOf(reading, one, task) >= 0);
  // The latest lesson comes last, and wins.
  for (const wrapper of wrappers.toReversed()) {
    const taught = wrapper.origin === 'taught' && readAsTaught(reading, judgement, wrapper, task);
    if (taught) return { judgement: taught };
  }
  if (site === '') return { judgement };
  const learned = wrappers.filter((one) => one.origin === 'learned');
  const short = judgement.decided?.list ? undefined : readAsShortList(reading, judgement, learned, task);
  const { decided, domain, chance } = short ?? judgement;
  if (!decided) return { judgement };

  const template = templateOf(reading, decided.list);
  const { name } = reading.knowledge.ontology.domains[domain];
  const peers = learned.filter((one) => one.domain === name);
  const known = likest(template, peers, (one) => one);
  const revised = known ? { ...decided, choices: followSlots(decided, known.slots) } : decided;
  const wrapped = { judgement: { ...(short ?? judgement), decided: revised } };
  if (short || chance < MIN_CHANCE) return wrapped;

  const records = [...decided.drafts.keys()].filter((index) => isRecord(decided, index, task.models));
  const seen: LearnedWrapper = {
    ...{ origin: 'learned', site, domain: name, template: templateId(template), ...template },
    addresses: decided.list ? addressesOf(reading, next) : [],
    ...{ pages: 1, misses: 0, slots: countSlots(decided, records) },
  };
  return records.length > 0 && isNews(seen, known) ? { ...wrapped, seen } : wrapped;
}

function domainOf({ knowledge }: Reading, { domain }: Wrapper, { wanted }: Task): number {
  const index = knowledge.ontology.domains.findIndex(({ name }) => name === domain);
  return index < wanted ? index : -1;
}

function isNews(seen: LearnedWrapper, known: LearnedWrapper | undefined): boolean {
  if (!known || known.pages < MATURE_PAGES || known.misses > 0) return true;
  if (seen.addresses.some((address) => !known.addresses.includes(address))) return true;
  return Object.entries(seen.slots).some(([attribute, counts]) =>
    Object.entries(counts).some(
      ([slot, [won, times]]) => won * 2 < times && standingOf(known.slots, attribute, slot) > 0,
    ),
  );
}

/** The page's records under this domain and list, which may be those already made. */
function decidedAs(
  reading: Reading,
  judgement: Judgement,
  domain: number,
  list: List | undefined,
  task: Task,
): Decided {
  const { decided, lists } = judgement;
  if (decided && judgement.domain === domain && decided.list === list) return decided;
  return decideAs(reading, domain, lists, list, task);
}

/** The last page of a known list may hold too few records to look like one. */
function readAsShortList(
  reading: Reading,
  judgement: Judgement,
  wrappers: LearnedWrapper[],
  task: Task,
): Judgement | undefined {
  const address = addressOf(reading.page);
  if (judgement.decided && likest(templateOf(reading), wrappers, (one) => one)) return undefined;
  for (const wrapper of wrappers.filter(({ addresses }) => addresses.includes(address))) {
    const list = findListLike(reading, [], wrapper);
    if (!list || list.members.length > SHORT_LIST) continue;
    const domain = domainOf(reading, wrapper, task);
    const { drafts, choices } = decidedAs(reading, judgement, domain, list, task);
    const least = Math.min(MIN_FIELDS, Object.keys(wrapper.slots).length);
    const members = list.members.filter(
      ({ node }) => choices[drafts.findIndex(({ region }) => region.node === node)].size >= least,
    );
    if (members.length === 0) continue;
    const decided = decidedAs(reading, judgement, domain, { ...list, members }, task);
    return { ...judgement, domain, isList: true, chance: Math.max(MIN_CHANCE, judgement.chance), decided };
  }
  return undefined;
}

function readAsTaught(
  reading: Reading,
  judgement: Judgement,
  wrapper: TaughtWrapper,
  task: Task,
): Judgement | undefined {
  const domain = domainOf(reading, wrapper, task);
  const isList = wrapper.kind === 'list';
  if (!mayConcern(reading, judgement, wrapper, domain)) return undefined;
  const list = isList ? findListLike(reading, judgement.lists, wrapper) : undefined;
  if (isList ? !list : !likest(templateOf(reading), [wrapper], (one) => one)) return undefined;
  const decided = decidedAs(reading, judgement, domain, list, task);
  const choices = followRules(decided, wrapper);
  return choices && { ...judgement, domain, isList, chance: 1, decided: withChoices(decided, choices) };
}

/** A site shows its boats in the template of its cars, and a detail page shows similar ads in that of a list. */
function mayConcern({ page }: Reading, judgement: Judgement, wrapper: TaughtWrapper, domain: number): boolean {
  const address = addressOf(page);
  const isList = wrapper.kind === 'list';
  if (wrapper.addresses.includes(address) || (judgement.domain === domain && judgement.isList === isList)) return true;
  const sectionOf = (path: string): string => path.split(/[/?]/)[1] ?? '';
  const isInSection = wrapper.addresses.some((one) => sectionOf(one) === sectionOf(address));
  if (wrapper.linkShape === undefined || (judgement.domain !== domain && !(judgement.domain < 0 && isInSection)))
    return false;
  return isList !== (linkShape(page.url ?? '') === wrapper.linkShape);
}
