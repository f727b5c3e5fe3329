/** Related domains are grouped together: one shop's product may be another's laptop. */

import { hash } from 'node:crypto';
import { sql } from 'kysely';
import QuickLRU from 'quick-lru';
import { addTo } from '../../common/group-by.ts';
import type { Money } from '../../extract/types.ts';
import type { Domain, Ontology } from '../../ontology/types.ts';
import { Lineage, readDomains } from '../lineage.ts';
import { lastRevision } from '../revisions.ts';
import { type Database, statementSized } from '../tables.ts';
import { FactReader } from './facts.ts';
import { type FormerAmount, PORTRAYED, type Portrait, portraitOf } from './portrait.ts';
import { Rarity } from './rarity.ts';

/** Raise it with any change to the keys or the weights. All listings are then compared again. */
const METHOD_VERSION = 1;
const SAMPLE_SIZE = 2000;
const KEPT_PORTRAITS = 4000;
/** Scatters ids over `SCATTER_RANGE`, since every nth listing may well come from one site. */
const [SCATTER, SCATTER_RANGE] = [618_034, 1_000_003];

export class Family {
  readonly root: Domain;
  readonly ontology: Ontology;
  readonly names: string[];
  readonly fingerprint: string;
  readonly #domains: Map<string, Domain>;
  readonly #facts: FactReader;
  #rarity?: Rarity;
  /** One step's listings are the next one's candidates. They hold while no listing is revised. */
  readonly #drawn = new QuickLRU<number, Portrait>({ maxSize: KEPT_PORTRAITS });
  #drawnAt?: number;

  constructor(root: Domain, members: Domain[], ontology: Ontology) {
    this.root = root;
    this.ontology = ontology;
    this.#facts = new FactReader(ontology);
    this.#domains = new Map(members.map((domain) => [domain.name, domain]));
    this.names = [...this.#domains.keys()].sort();
    const shapes = this.names.map((member) =>
      this.#domains
        .get(member)!
        .attributes.map((one) => [one.name, one.type, one.many, one.role, one.identifies, one.cardinality]),
    );
    this.fingerprint = hash('sha256', JSON.stringify([METHOD_VERSION, shapes]));
  }

  /** Those that the store has listings of, and the ontology definitions for. */
  static async read(db: Database, ontology: Ontology): Promise<Family[]> {
    const loaded = new Map(ontology.domains.map((domain) => [domain.name, domain]));
    const lineage = await Lineage.read(db, ontology.domains);
    const members = new Map<Domain, Domain[]>();
    for (const { name } of await readDomains(db)) {
      const line = lineage.ancestry(name).flatMap((ancestor) => loaded.get(ancestor) ?? []);
      if (loaded.has(name)) addTo(members, line.at(-1)!, line[0]);
    }
    return [...members].map(([root, domains]) => new Family(root, domains, ontology));
  }

  /** Of those of the listings that belong to it. */
  async portraits(db: Database, ids: number[]): Promise<Portrait[]> {
    const revision = await lastRevision(db);
    if (revision !== this.#drawnAt) this.#drawn.clear();
    this.#drawnAt = revision;
    const portraits = new Map(ids.map((id) => [id, this.#drawn.get(id)]));
    for (const some of statementSized(ids.filter((id) => !portraits.get(id)))) {
      const rows = await db.selectFrom('listings').select(PORTRAYED).where('id', 'in', some).execute();
      const former = await formerAmounts(db, some);
      for (const row of rows) {
        const domain = this.#domains.get(row.domain);
        if (!domain) continue;
        const portrait = portraitOf(row, domain, this.#facts, former.get(row.id));
        portraits.set(row.id, portrait);
        this.#drawn.set(row.id, portrait);
      }
    }
    return [...portraits.values()].filter((portrait) => portrait !== undefined);
  }

  /** Sampled on first use. */
  async rarity(db: Database): Promise<Rarity> {
    if (this.#rarity) return this.#rarity;
    const listings = db.selectFrom('listings').where('domain', 'in', this.names);
    const { count } = await listings.select(({ fn }) => fn.countAll<number>().as('count')).executeTakeFirstOrThrow();
    const below = Math.ceil((SCATTER_RANGE * SAMPLE_SIZE) / Math.max(1, count));
    const sample = await listings
      .select('id')
      .where(sql<boolean>`id * ${sql.lit(SCATTER)} % ${sql.lit(SCATTER_RANGE)} < ${below}`)
      .execute();
    this.#rarity = new Rarity(
      await this.portraits(
        db,
        sample.map(({ id }) => id),
      ),
      count,
    );
    return this.#rarity;
  }
}

async function formerAmounts(db: Database, ids: number[]): Promise<Map<number, FormerAmount[]>> {
  const changes = await db
    .selectFrom('changes')
    .select(['listing', 'field', 'old_value'])
    .where('listing', 'in', ids)
    .where('old_value', 'like', '%"amount"%')
    .execute();
  const amounts = new Map<number, FormerAmount[]>();
  for (const { listing, field, old_value: value } of changes)
    addTo(amounts, listing, { attribute: field!, value: JSON.parse(value!) as Money });
  return amounts;
}
