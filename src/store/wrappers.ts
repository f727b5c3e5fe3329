import type { PageResult } from '../extract/types.ts';
import { absorb, addLesson } from '../extract/wrappers/absorb.ts';
import type { TaughtWrapper, Wrapper } from '../extract/wrappers/types.ts';
import type { Database } from './tables.ts';

export interface WrappersTable {
  site: string;
  domain: string;
  template: string;
  origin: Wrapper['origin'];
  updated_at: string;
  /** JSON: `Wrapper`. */
  body: string;
}

export type WrapperKey = Pick<Wrapper, 'site' | 'domain' | 'template' | 'origin'>;

const keyOf = ({ site, domain, template, origin }: WrapperKey): WrapperKey => ({ site, domain, template, origin });

/** Those of one site or of all, the latest last. */
export async function loadWrappers(db: Database, site?: string): Promise<Wrapper[]> {
  let select = db.selectFrom('wrappers').select('body').orderBy('updated_at').orderBy('template');
  if (site !== undefined) select = select.where('site', '=', site);
  return (await select.execute()).map(({ body }) => JSON.parse(body));
}

/** Keeps a taught wrapper. What was taught before of its template stays, for the attributes that it leaves out. */
export function saveWrapper(db: Database, wrapper: TaughtWrapper): Promise<void> {
  return revise(db, wrapper.site, (known) => addLesson(known, wrapper));
}

/** Adds what these pages showed of their templates. */
export async function absorbWrappers(db: Database, pages: PageResult[]): Promise<void> {
  const seen = pages.flatMap(({ wrapper }) => wrapper ?? []);
  for (const site of new Set(seen.map((one) => one.site)))
    await revise(db, site, (known) => seen.filter((one) => one.site === site).reduce(absorb, known));
}

/** Deletes a site's wrappers, or those of them that match. Gives their number. */
export async function deleteWrappers(db: Database, match: Partial<WrapperKey> & { site: string }): Promise<number> {
  const { numDeletedRows } = await db
    .deleteFrom('wrappers')
    .where((row) => row.and(match))
    .executeTakeFirstOrThrow();
  return Number(numDeletedRows);
}

async function revise(db: Database, site: string, change: (known: Wrapper[]) => Wrapper[]): Promise<void> {
  const known = await loadWrappers(db, site);
  const revised = change(known);
  for (const wrapper of known) if (!revised.includes(wrapper)) await deleteWrappers(db, keyOf(wrapper));
  for (const wrapper of revised.filter((one) => !known.includes(one))) {
    const content = { updated_at: new Date().toISOString(), body: JSON.stringify(wrapper) };
    await db
      .insertInto('wrappers')
      .values({ ...keyOf(wrapper), ...content })
      .onConflict((conflict) => conflict.columns(['site', 'domain', 'template', 'origin']).doUpdateSet(content))
      .execute();
  }
}
