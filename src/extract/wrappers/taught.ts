/** Reads records through the rules that a user's corrections taught. */

import { best } from '../../common/statistics.ts';
import type { Role } from '../../recognize/vocabulary.ts';
import { type Candidate, candidate } from '../assign/candidate.ts';
import type { Choices } from '../assign/choose.ts';
import { CANDIDATE_FEATURES } from '../assign/features.ts';
import { locate } from '../facts/landmarks.ts';
import { type PlacedToken, Tokenizer, tokenAt } from '../facts/tokens.ts';
import type { Decided } from '../records/assemble.ts';
import { type Item, Items } from './items.ts';
import { addressOf } from './template.ts';
import type { Ending, TaughtField, TaughtWrapper } from './types.ts';

/** The share of the rules' votes that a value needs. */
const MIN_VOTES = 0.35;
/** And where the default extractor seldom needs correcting. */
const MIN_VOTES_UNASKED = 0.75;
/** What the default extractor's answer adds to them, where it is fully trusted. */
const DEFAULT_VOTES = 0.7;

/** The place of a default answer, by which it is known as a trap. */
export function placeOf(tokens: PlacedToken[], { start, origin }: Candidate): string {
  return origin?.source ?? tokens[tokenAt(tokens, start)]?.forms.find((form) => form.startsWith('path ')) ?? '';
}

/** Each record's choices under the wrapper. Undefined where its rules find too little for it to fit any longer. */
export function followRules({ around, drafts, choices }: Decided, wrapper: TaughtWrapper): Choices[] | undefined {
  const { reading, roles } = around;
  const tokenizer = new Tokenizer(around);
  const address = addressOf(reading.page);
  const fields = roles.filter(({ attribute }) => Object.hasOwn(wrapper.fields, attribute.name));
  const answered = new Set<Role>();
  const revised = drafts.map(({ region }, index) => {
    const tokens = tokenizer.tokensOf(region);
    const chosen = new Map(choices[index]);
    for (const role of fields) {
      const { name } = role.attribute;
      const field = wrapper.fields[name];
      const items = new Items(reading, role, tokens, field.notation);
      const votes = votesOf(field, items);
      if (votes.size > 0) answered.add(role);
      const winner = elect(role, field, items, votes, chosen.get(name)) ?? constantOf(role, field, address);
      if (winner) chosen.set(name, winner);
      else chosen.delete(name);
    }
    return chosen;
  });
  const ruled = fields.filter(({ attribute }) => wrapper.fields[attribute.name].disjuncts.length > 0);
  return answered.size * 2 >= ruled.length ? revised : undefined;
}

type Votes = Map<number, { share: number; ending: Ending | undefined }>;

function votesOf({ disjuncts }: TaughtField, { tokens, starts }: Items): Votes {
  const votes: Votes = new Map();
  for (const { rules, ending } of disjuncts) {
    const shares = new Map<number, number>();
    for (const rule of rules) {
      const start = locate(rule, tokens, starts);
      if (start !== undefined) shares.set(start, (shares.get(start) ?? 0) + rule.weight);
    }
    for (const [start, share] of shares)
      if (share > (votes.get(start)?.share ?? 0)) votes.set(start, { share, ending });
  }
  return votes;
}

function elect(
  role: Role,
  { trust, traps, yieldsAbove, disjuncts }: TaughtField,
  items: Items,
  votes: Votes,
  own: Candidate | undefined,
): Candidate | undefined {
  if (own && own.confidence > (yieldsAbove ?? 1)) return own;
  const isNeeded = trust < 1 && yieldsAbove === undefined;
  const ownStart = own && own.start >= 0 ? tokenAt(items.tokens, own.start) : -1;
  const ownVotes = own && !traps.includes(placeOf(items.tokens, own)) ? trust * own.confidence * DEFAULT_VOTES : 0;
  const [start, vote] = best(votes, ([at, { share }]) => share + (at === ownStart ? ownVotes : 0)) ?? [];
  const share = vote ? vote.share + (start === ownStart ? ownVotes : 0) : 0;
  const item =
    share >= Math.max(isNeeded ? MIN_VOTES : MIN_VOTES_UNASKED, ownVotes) ? items.at(start!, vote!.ending) : undefined;
  // An exception does not take from other records what nothing replaces.
  if (!item) return ownVotes > 0 || (yieldsAbove !== undefined && disjuncts.length > 0) ? own : undefined;
  // Where the default made no mistake, it may also know better where words end.
  if (start === ownStart && trust === 1) return own;
  return taught(role, item, 0.5 + Math.min(1, share) * 0.45);
}

function constantOf(role: Role, { constant }: TaughtField, address: string): Candidate | undefined {
  if (constant?.address !== address) return undefined;
  return taught(role, { value: constant.value, place: { source: 'address', text: '' } }, 0.8);
}

function taught(role: Role, { value, place }: Item, confidence: number): Candidate {
  const one = candidate(role, value, CANDIDATE_FEATURES.blank(), 0, place);
  return { ...one, chance: confidence, confidence, isSettled: true, reason: "the site's taught wrapper" };
}
