/** Learns, while a site is crawled, which kinds of link lead to new listings, and when to give each kind up. */
import type { LinkQueueRow } from '../../store/link-queues.ts';
import { ListProof, needsProbe } from './list-proof.ts';
import type { Shape } from './url-shape.ts';

interface Expectation {
  /** The chance of a new listing before anything is learned. */
  prior: number;
  /** How many pages in a row may bring nothing. */
  patience: number;
  /** How many fruitless pages may lie on the way to such a link. */
  reach: number;
}

/** Why a link would be followed. A link with several roles waits under the one listed last. */
export const ROLES = {
  /** Its words speak against the domain. */
  unlikely: { prior: 0.03, patience: 3, reach: 2 },
  /** A list's own address with other parameters. */
  facet: { prior: 0.2, patience: 3, reach: 3 },
  /** Named by a sitemap, in words that say nothing. */
  mapped: { prior: 0.12, patience: 4, reach: 20 },
  plain: { prior: 0.15, patience: 3, reach: 3 },
  likely: { prior: 0.45, patience: 4, reach: 4 },
  strong: { prior: 0.7, patience: 6, reach: 5 },
  /** A card's detail page, where the list was not believed. */
  hinted: { prior: 0.25, patience: 3, reach: 20 },
  /** The next page of a list that has shown nothing new yet. */
  onward: { prior: 0.55, patience: 3, reach: 20 },
  /** A page number of a list. */
  paging: { prior: 0.6, patience: 4, reach: 20 },
  /** A card's detail page. */
  record: { prior: 0.4, patience: 12, reach: 20 },
  /** The next page of a list that has shown something new. */
  next: { prior: 2, patience: Number.POSITIVE_INFINITY, reach: 20 },
  sitemap: { prior: 0.35, patience: 10, reach: 20 },
  seed: { prior: 3, patience: Number.POSITIVE_INFINITY, reach: 20 },
} satisfies Record<string, Expectation>;

export type Role = keyof typeof ROLES;

const ROLE_NAMES = Object.keys(ROLES);
export const outranks = (role: Role, other: Role): boolean => ROLE_NAMES.indexOf(role) > ROLE_NAMES.indexOf(other);

/** Roles that are no guess. Their order is fixed, and they outlast a drought. */
const CERTAIN: ReadonlySet<Role> = new Set(['record', 'next', 'sitemap', 'seed']);
export const isCertain = (role: Role): boolean => CERTAIN.has(role);

/** The links of one role and shape. `tries`, `paid` and `held` include earlier passes, at a falling weight. */
export interface Queue extends LinkQueueRow {
  role: Role;
  waiting: number;
}

export interface Situation {
  pages: number;
  listings: number;
  drought: number;
}

export interface Policy {
  details: boolean;
  exhaustive: boolean;
  /** Lists were found by exploring, not named by the user, and must prove themselves. */
  provesLists?: boolean;
}

/** What all the queues of one family of shapes have shown. */
interface FamilyRecord {
  tries: number;
  paid: number;
  holdsRecords: boolean;
  /** By role, of the queues that never paid. */
  misses: Partial<Record<Role, number>>;
}

/** Past this many queues new shapes share coarser ones, so that no site can fill the memory. */
const MAX_QUEUES = 1000;
const MAX_PATIENCE = 60;
const PROBE_PRIORITY = 2.5;
const SUSPICION = 0.02;
const PRIOR_WEIGHT = 1.5;
/** Each page in a row that brings nothing lowers a queue's priority by this factor. */
const DISCOURAGEMENT = 0.8;
/** A kind of link that was barren in earlier passes rests until its tries have faded below this. */
const RESTING_TRIES = 0.3;

export class LinkModel {
  readonly policy: Policy;
  readonly #byNumber = new Map<number, Queue>();
  readonly #families = new Map<string, Map<string, Queue>>();
  readonly #changed = new Set<Queue>();
  #lastNumber = 0;

  constructor(policy: Policy, rows: LinkQueueRow[] = [], lengths: Map<number, number> = new Map()) {
    this.policy = policy;
    for (const row of rows) this.#add({ ...row, role: row.role as Role, waiting: lengths.get(row.number) ?? 0 });
  }

  get queues(): Queue[] {
    return [...this.#byNumber.values()];
  }

  queue(number: number): Queue {
    return this.#byNumber.get(number)!;
  }

  queueFor(role: Role, { family, kind }: Shape): Queue {
    const known = this.#families.get(family)?.get(`${role} ${kind}`);
    if (known) return known;
    const { size } = this.#byNumber;
    if (size >= MAX_QUEUES && kind) return this.queueFor(role, { family, kind: '' });
    if (size >= 2 * MAX_QUEUES && family) return this.queueFor(role, { family: '', kind: '' });
    // A slice of an address would keep its whole page in memory.
    const names = structuredClone({ family, kind });
    const queue = { number: this.#lastNumber + 1, role, ...names, tries: 0, paid: 0, held: 0, misses: 0, waiting: 0 };
    this.#add(queue);
    this.#changed.add(queue);
    return queue;
  }

  /** Whether cards have led to addresses of this family or, without one, to any address. */
  holdsRecords(family?: string): boolean {
    const queues = family === undefined ? this.#byNumber : this.#families.get(family);
    for (const queue of queues?.values() ?? []) if (isRecordQueue(queue)) return true;
    return false;
  }

  familyHasPaid(family: string): boolean {
    return [...(this.#families.get(family)?.values() ?? [])].some(({ paid }) => paid > 0);
  }

  learn(queue: Queue, { paid, held }: { paid: boolean; held: boolean }): void {
    queue.tries++;
    queue.paid += Number(paid);
    queue.held += Number(held);
    queue.misses = paid ? 0 : queue.misses + 1;
    this.#changed.add(queue);
  }

  /** The pages on the way to a new listing were no waste after all. */
  credit(trail: number[]): void {
    for (const number of new Set(trail)) {
      const queue = this.queue(number);
      queue.paid = Math.min(queue.tries, queue.paid + 1);
      queue.misses = 0;
      this.#changed.add(queue);
    }
  }

  /** The queues that differ from what was last stored. */
  takeChanged(): Queue[] {
    const changed = [...this.#changed];
    this.#changed.clear();
    return changed;
  }

  /** The queue to fetch from next, or none where the site is exhausted. */
  best(situation: Situation): Queue | undefined {
    let best: Queue | undefined;
    let highest = -1;
    const mayProve = this.policy.provesLists === true && this.policy.details;
    const proof = new ListProof(mayProve ? this.#byNumber.values() : []);
    for (const queues of this.#families.values()) {
      let family: FamilyRecord | undefined;
      for (const queue of queues.values()) {
        if (queue.waiting === 0) continue;
        family ??= recordOf(queues.values());
        const isSuspect = queue.role !== 'seed' && proof.isSuspect(queue);
        if (isSuspect && proof.canRefute && !this.policy.exhaustive) continue;
        let priority = priorityOf(queue, family);
        if (isSuspect) priority *= SUSPICION;
        else if (mayProve && needsProbe(queue)) priority = PROBE_PRIORITY;
        if (priority > highest && this.#isWorthTrying(queue, family, situation)) [best, highest] = [queue, priority];
      }
    }
    return best;
  }

  #isWorthTrying(queue: Queue, family: FamilyRecord, { pages, listings, drought }: Situation): boolean {
    const { role, tries, paid, held, misses } = queue;
    if (role === 'seed' || role === 'next') return true;
    const isDetail =
      role === 'record' ||
      role === 'hinted' ||
      (family.holdsRecords && (role === 'mapped' || queue.family.includes('#')));
    if (!this.policy.details && isDetail && role !== 'paging' && role !== 'onward') return false;
    if (this.policy.exhaustive) return true;

    const hasFound = listings > 0;
    if (!isCertain(role) && drought >= (hasFound ? 40 + pages / 20 : 200)) return false;
    // A miss matters less beside a large harvest, and more is at stake in it.
    const patience = Math.floor(ROLES[role].patience * (hasFound ? Math.min(8, 1 + listings / 500) : 2));
    if (paid > 0) return misses < Math.max(patience, Math.min(MAX_PATIENCE, (6 * (tries - misses)) / paid));
    // The shape of known listings may hide a few more among other goods.
    if (family.holdsRecords && family.paid > 0 && role !== 'unlikely') return misses < Math.max(patience, 15);
    if (hasFound && role === 'unlikely') return false;
    const isResting = hasFound && !isCertain(role) && held === 0 && tries - misses > RESTING_TRIES;
    if (isResting) return misses === 0 && outranks(role, 'plain');
    return misses < patience && (isCertain(role) || (family.misses[role] ?? 0) < 3 * patience);
  }

  #add(queue: Queue): void {
    this.#byNumber.set(queue.number, queue);
    this.#lastNumber = Math.max(this.#lastNumber, queue.number);
    const family = this.#families.get(queue.family) ?? new Map<string, Queue>();
    this.#families.set(queue.family, family.set(`${queue.role} ${queue.kind}`, queue));
  }
}

/** Cards whose links have never led to a listing were probably none. */
const isRecordQueue = ({ role, paid, misses }: Queue): boolean => role === 'record' && (paid > 0 || misses < 5);

function recordOf(queues: Iterable<Queue>): FamilyRecord {
  const family: FamilyRecord = { tries: 0, paid: 0, holdsRecords: false, misses: {} };
  for (const queue of queues) {
    const { role, tries, paid, misses } = queue;
    family.tries += tries;
    family.paid += paid;
    family.holdsRecords ||= isRecordQueue(queue);
    if (paid === 0) family.misses[role] = (family.misses[role] ?? 0) + misses;
  }
  return family;
}

/** The chance of a new listing: the rules' guess, corrected by the shape's family and then by the queue's own pages. */
function priorityOf({ role, tries, paid, misses }: Queue, family: FamilyRecord): number {
  const { prior } = ROLES[role];
  if (isCertain(role)) return prior;
  const kin = (family.paid - paid + 1) / (family.tries - tries + 2);
  const guess = Math.min(0.9, prior * 2 * kin);
  const chance = ((paid + PRIOR_WEIGHT * guess) / (tries + PRIOR_WEIGHT)) * DISCOURAGEMENT ** misses;
  // A list brings many listings and names their pages, so single pages wait until the lists are read.
  return family.holdsRecords && role !== 'paging' ? Math.min(chance, ROLES.record.prior * 0.95) : chance;
}
