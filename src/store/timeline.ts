import { sameValue } from './compare-values.ts';
import {
  addChanges,
  type Change,
  type ChangeRow,
  changeToRow,
  type FieldChange,
  type FieldValue,
  type Happening,
} from './history.ts';
import { pick, statement } from './statement.ts';
import type { Database } from './tables.ts';

/** A value, and a time at which a page stated it. */
export interface Stated {
  at: string;
  value: FieldValue;
}

const updateChange = statement<ChangeRow & { id: number }>()((db, row) =>
  db
    .updateTable('changes')
    .set(pick(row, 'at', 'old_value', 'new_value', 'old_seen_at'))
    .where('id', '=', row.id),
);
const deleteChange = statement<{ id: number }>()((db, { id }) => db.deleteFrom('changes').where('id', '=', id));

const byTime = (a: { at: string }, b: { at: string }): number => Date.parse(a.at) - Date.parse(b.at);

/** One listing's history while a transaction adds to it. */
export class Timeline {
  #changes: (Happening & { id?: number })[];
  readonly #revised = new Set<Happening>();
  readonly #withdrawn: { id: number }[] = [];

  constructor(stored: Change[] = []) {
    this.#changes = stored;
  }

  add(change: Happening): void {
    this.#changes.push(change);
  }

  changesOf(field: string): FieldChange[] {
    const changes = this.#changes.filter((change) => change.kind === 'changed');
    return changes.filter((change) => change.field === field).sort(byTime);
  }

  beginAt(at: string): void {
    const added = this.#changes.find(({ kind }) => kind === 'added');
    if (added) this.#revise(added, { at });
  }

  /** The change had another value than it seemed. If that is the old one, there was no change. */
  correct(change: FieldChange & { id?: number }, value: FieldValue): void {
    if (sameValue(change.old, value)) {
      this.#changes = this.#changes.filter((other) => other !== change);
      if (change.id !== undefined) this.#withdrawn.push({ id: change.id });
    } else this.#revise(change, { new: value });
  }

  /** Puts what an older page states in its place. The field has been known from `since`, and `current` is its value. */
  slot(field: string, { at, value }: Stated, since: string, current: Stated): void {
    const changes = this.changesOf(field);
    const known: (Stated & { change?: FieldChange })[] = [
      { at: since, value: changes[0]?.old ?? current.value },
      ...changes.flatMap((change) => [
        { at: change.oldSeenAt, value: change.old },
        { at: change.at, value: change.new, change },
      ]),
      current,
    ];
    if (known.some((point) => point.at === at)) return;
    const position = known.findIndex((point) => point.at > at);
    const [before, after] = [known[position - 1], known[position]!];
    const link = (from: Stated, to: Stated): void => {
      if (sameValue(from.value, to.value)) return;
      this.add({ kind: 'changed', at: to.at, field, old: from.value, new: to.value, oldSeenAt: from.at, late: true });
    };
    if (after.change && sameValue(value, after.value)) this.#revise(after.change, { at });
    else {
      if (before) link(before, { at, value });
      if (after.change) this.#revise(after.change, { old: value, oldSeenAt: at });
      else link({ at, value }, after);
    }
  }

  #revise<Kind extends Happening>(change: Kind, revision: Partial<Kind>): void {
    this.#revised.add(Object.assign(change, revision));
  }

  static async save(db: Database, timelines: [listing: number, Timeline][]): Promise<void> {
    const added: ChangeRow[] = [];
    const revised: (ChangeRow & { id: number })[] = [];
    for (const [listing, timeline] of timelines) {
      for (const change of timeline.#changes) {
        if (change.id === undefined) added.push(changeToRow(listing, change));
        else if (timeline.#revised.has(change)) revised.push({ ...changeToRow(listing, change), id: change.id });
      }
    }
    await deleteChange(
      db,
      timelines.flatMap(([, timeline]) => timeline.#withdrawn),
    );
    await updateChange(db, revised);
    await addChanges(db, added);
  }
}
