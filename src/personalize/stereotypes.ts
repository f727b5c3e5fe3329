import type { Preference, Stereotype } from '../ontology/preference.ts';
import { readStereotypes } from '../ontology/read-stereotypes.ts';
import type { Domain } from '../ontology/types.ts';
import type { Store } from '../store/store.ts';
import { learnedPreferences, summed, withoutRivals } from './interests.ts';
import { checkPreferences, stillValid } from './profile.ts';

export interface KnownStereotype extends Stereotype {
  /** `file` is as the domain's folder has it, `changed` is one of those as a user changed it, and `own` is a user's. */
  origin: 'file' | 'changed' | 'own';
  /** From the searches and opened listings of the profiles that have it. */
  learned: Preference[];
}

const FROM_FILES = new WeakMap<Domain, Stereotype[]>();

/** What it was given and what it learned, strongest first. Where two disagree, the stronger stays. */
export const preferencesOf = ({ preferences, learned }: KnownStereotype): Preference[] =>
  withoutRivals(summed([...preferences, ...learned]).filter(({ weight }) => weight !== 0));

/** The domains' stereotypes, with the changes that users keep in a store. */
export class Stereotypes {
  readonly #store: Store;

  constructor(store: Store) {
    this.#store = store;
  }

  async list(domain: Domain): Promise<KnownStereotype[]> {
    if (!FROM_FILES.has(domain)) FROM_FILES.set(domain, readStereotypes(domain));
    const known = new Map(
      FROM_FILES.get(domain)!.map((one) => [one.id, { ...one, origin: 'file' as KnownStereotype['origin'] }]),
    );
    const [changes, interests] = await this.#store.read((db) =>
      Promise.all([
        db.selectFrom('stereotypes').selectAll().where('domain', '=', domain.name).orderBy('id').execute(),
        db.selectFrom('interests').selectAll().where('domain', '=', domain.name).orderBy('profile').execute(),
      ]),
    );
    for (const { id, definition } of changes) {
      known.set(id, { ...JSON.parse(definition), id, origin: known.has(id) ? 'changed' : 'own' });
    }
    return [...known.values()].map((one) => {
      const evidence = interests.flatMap((row) => (row.stereotype === one.id ? JSON.parse(row.preferences) : []));
      const learned = stillValid(learnedPreferences(evidence), domain);
      return { ...one, preferences: stillValid(one.preferences, domain), learned };
    });
  }

  async save(domain: Domain, { id, name, preferences }: Stereotype): Promise<void> {
    checkPreferences(preferences, domain);
    const definition = JSON.stringify({ name, preferences });
    await this.#store.write((db) =>
      db
        .insertInto('stereotypes')
        .values({ domain: domain.name, id, definition })
        .onConflict((conflict) => conflict.columns(['domain', 'id']).doUpdateSet({ definition }))
        .execute(),
    );
  }

  /** Removes a user's own, and puts a changed one back as its file has it. */
  async reset(domain: Domain, id: string): Promise<void> {
    await this.#store.write((db) =>
      db.deleteFrom('stereotypes').where('domain', '=', domain.name).where('id', '=', id).execute(),
    );
  }
}
