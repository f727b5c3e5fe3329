import type { Preference } from '../ontology/preference.ts';
import type { Domain, Ontology } from '../ontology/types.ts';
import type { Query } from '../query/syntax.ts';
import type { Listing } from '../store/listing.ts';
import type { Store } from '../store/store.ts';
import { byStrength, learnedPreferences, withoutRivals, withSignals } from './interests.ts';
import { checkPreferences, type Profile, ProfileError, stillValid } from './profile.ts';
import { signalsOfListing, signalsOfQuery } from './signals.ts';
import { type KnownStereotype, preferencesOf, Stereotypes } from './stereotypes.ts';

export interface SourcedPreference extends Preference {
  source: 'stated' | 'learned' | 'stereotype';
}

/** What others of one's kind want counts for less than what one says oneself. */
const STEREOTYPE_SHARE = 0.6;
/** Each costs a pass over the matches, and those after these hardly move the order. */
const MAX_RANKING_PREFERENCES = 16;

/** The named profiles of a store, and what they learn. */
export class Profiles {
  readonly stereotypes: Stereotypes;
  readonly #store: Store;

  constructor(store: Store) {
    this.#store = store;
    this.stereotypes = new Stereotypes(store);
  }

  async list(): Promise<Profile[]> {
    const rows = await this.#store.read((db) => db.selectFrom('profiles').selectAll().orderBy('name').execute());
    return rows.map(({ name, settings }) => ({ name, ...JSON.parse(settings) }));
  }

  async find(name: string): Promise<Profile | undefined> {
    const row = await this.#store.read((db) =>
      db.selectFrom('profiles').select('settings').where('name', '=', name).executeTakeFirst(),
    );
    return row && { name, ...JSON.parse(row.settings) };
  }

  /** Makes or replaces it. What it says of domains that the ontology lacks is kept unchecked. */
  async save({ name, ...rest }: Profile, ontology: Ontology): Promise<void> {
    const { currency = 'EUR', units = [], domains = {} } = rest;
    if (name.trim() === '') throw new ProfileError('A profile needs a name.');
    if (currency !== 'EUR' && !Object.hasOwn(ontology.rates, currency)) {
      throw new ProfileError(`There is no exchange rate for "${currency}".`);
    }
    const unknownUnit = units.find((unit) => !Object.hasOwn(ontology.units, unit));
    if (unknownUnit !== undefined) throw new ProfileError(`There is no unit "${unknownUnit}".`);
    for (const domain of ontology.domains) checkPreferences(domains[domain.name]?.preferences ?? [], domain);
    const settings = JSON.stringify(rest);
    await this.#store.write((db) =>
      db
        .insertInto('profiles')
        .values({ name, settings })
        .onConflict((conflict) => conflict.column('name').doUpdateSet({ settings }))
        .execute(),
    );
  }

  async remove(name: string): Promise<void> {
    await this.#store.write(async (db) => {
      await db.deleteFrom('interests').where('profile', '=', name).execute();
      await db.deleteFrom('profiles').where('name', '=', name).execute();
    });
  }

  learnFromSearch(profile: Profile, query: Query): Promise<void> {
    return this.#learn(profile, query.domain, signalsOfQuery(query));
  }

  learnFromListing(profile: Profile, listing: Listing, domain: Domain, ontology: Ontology): Promise<void> {
    return this.#learn(profile, domain, signalsOfListing(listing, domain, ontology));
  }

  async learned({ name }: Profile, domain: Domain): Promise<Preference[]> {
    const rows = await this.#store.read((db) =>
      db
        .selectFrom('interests')
        .select('preferences')
        .where((row) => row.and({ profile: name, domain: domain.name }))
        .orderBy('stereotype')
        .execute(),
    );
    return stillValid(learnedPreferences(rows.flatMap(({ preferences }) => JSON.parse(preferences))), domain);
  }

  /** Erases what a profile learned, and what it taught stereotypes: all of it, or of one domain or attribute. */
  async forget({ name }: Profile, only: { domain?: string; attribute?: string } = {}): Promise<void> {
    await this.#store.write(async (db) => {
      const scope = { profile: name, ...(only.domain && { domain: only.domain }) };
      const rows = await db
        .deleteFrom('interests')
        .where((row) => row.and(scope))
        .returningAll()
        .execute();
      if (only.attribute === undefined) return;
      for (const row of rows) {
        const kept = (JSON.parse(row.preferences) as Preference[]).filter((one) => one.attribute !== only.attribute);
        await db
          .insertInto('interests')
          .values({ ...row, preferences: JSON.stringify(kept) })
          .execute();
      }
    });
  }

  async stereotypeOf(profile: Profile, domain: Domain): Promise<KnownStereotype | undefined> {
    const id = profile.domains?.[domain.name]?.stereotype;
    return id === undefined ? undefined : (await this.stereotypes.list(domain)).find((one) => one.id === id);
  }

  /** What "best for me" goes by. What the user said wins over what was learned, and that over the stereotype. */
  async preferences(profile: Profile, domain: Domain): Promise<SourcedPreference[]> {
    const stated = profile.domains?.[domain.name]?.preferences ?? [];
    const stereotype = await this.stereotypeOf(profile, domain);
    const from = (source: SourcedPreference['source'], preferences: Preference[], share = 1): SourcedPreference[] =>
      preferences.map((one) => ({ ...one, weight: one.weight * share, source }));
    return withoutRivals([
      ...from('stated', stillValid(stated, domain)),
      ...from('learned', await this.learned(profile, domain)),
      ...from('stereotype', stereotype ? preferencesOf(stereotype) : [], STEREOTYPE_SHARE),
    ])
      .sort(byStrength)
      .slice(0, MAX_RANKING_PREFERENCES);
  }

  async #learn(profile: Profile, domain: Domain, signals: Preference[]): Promise<void> {
    if (profile.learns === false || signals.length === 0) return;
    const stereotype = profile.domains?.[domain.name]?.stereotype ?? '';
    const key = { profile: profile.name, domain: domain.name, stereotype };
    await this.#store.write(async (db) => {
      const known = await db
        .deleteFrom('interests')
        .where((row) => row.and(key))
        .returningAll()
        .executeTakeFirst();
      const preferences = JSON.stringify(withSignals(JSON.parse(known?.preferences ?? '[]'), signals));
      await db
        .insertInto('interests')
        .values({ ...key, preferences })
        .execute();
    });
  }
}
