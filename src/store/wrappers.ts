import { addTo } from '../common/group-by.ts';
import { withScheme } from '../common/http-url.ts';
import type { PageResult } from '../extract/types.ts';
import { absorb, addLesson } from '../extract/wrappers/absorb.ts';
import { siteOf } from '../extract/wrappers/template.ts';
import type { LearnedWrapper, TaughtWrapper, Wrapper } from '../extract/wrappers/types.ts';
import { pick, statement } from './statement.ts';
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

const KEY = ['site', 'domain', 'template', 'origin'] as const;

type Kin = Omit<WrapperKey, 'template'>;

const selectKin = statement<Kin>()((db, kin) =>
  db
    .selectFrom('wrappers')
    .select('body')
    .where((row) => row.and(pick(kin, 'site', 'domain', 'origin')))
    .orderBy('updated_at')
    .orderBy('template'),
);
const putWrapper = statement<WrappersTable>()((db, row) =>
  db
    .insertInto('wrappers')
    .values(pick(row, ...KEY, 'updated_at', 'body'))
    .onConflict((conflict) => conflict.columns(KEY).doUpdateSet(pick(row, 'updated_at', 'body'))),
);
const deleteWrapper = statement<WrapperKey>()((db, key) =>
  db.deleteFrom('wrappers').where((row) => row.and(pick(key, ...KEY))),
);

/** The site that a user means by a name or an address. `-` stands for pages that have none. */
export function wrappedSite(typed: string): string {
  return typed === '-' ? '' : siteOf({ url: withScheme(typed) }) || typed;
}

/** Those of one site or of all, the latest last. */
export async function loadWrappers(db: Database, site?: string): Promise<Wrapper[]> {
  let select = db.selectFrom('wrappers').select('body').orderBy('updated_at').orderBy('template');
  if (site !== undefined) select = select.where('site', '=', site);
  return (await select.execute()).map(({ body }) => JSON.parse(body));
}

/** Keeps a taught wrapper. What was taught before of its template stays, for the attributes that it leaves out. */
export function saveWrapper(db: Database, wrapper: TaughtWrapper): Promise<void> {
  return revise(db, wrapper, (known) => addLesson(known, wrapper));
}

/** Adds what these pages showed of their templates. */
export async function absorbWrappers(db: Database, pages: PageResult[]): Promise<void> {
  const byKin = new Map<string, LearnedWrapper[]>();
  for (const { wrapper } of pages) if (wrapper) addTo(byKin, `${wrapper.site} ${wrapper.domain}`, wrapper);
  for (const seen of byKin.values()) await revise(db, seen[0]!, (known) => seen.reduce(absorb, known));
}

/** Deletes a site's wrappers, or those of them that match. Gives their number. */
export async function deleteWrappers(db: Database, match: Partial<WrapperKey> & { site: string }): Promise<number> {
  const { numDeletedRows } = await db
    .deleteFrom('wrappers')
    .where((row) => row.and(match))
    .executeTakeFirstOrThrow();
  return Number(numDeletedRows);
}

/** Only the wrappers of a new one's site, domain and origin can change by it. */
async function revise(db: Database, kin: Kin, change: (known: Wrapper[]) => Wrapper[]): Promise<void> {
  const known = (await selectKin(db, [kin])).rows.map(({ body }): Wrapper => JSON.parse(body));
  await replaceWrappers(db, known, change(known));
}

/** Writes the difference. Wrappers that did not change are the same objects in both. */
export async function replaceWrappers(db: Database, known: Wrapper[], revised: Wrapper[]): Promise<void> {
  const changed = revised.filter((one) => !known.includes(one));
  const isReplaced = (old: Wrapper): boolean => changed.some((one) => KEY.every((name) => one[name] === old[name]));
  await deleteWrapper(
    db,
    known.filter((old) => !revised.includes(old) && !isReplaced(old)),
  );
  const now = new Date().toISOString();
  await putWrapper(
    db,
    changed.map((one) => ({ ...pick(one, ...KEY), updated_at: now, body: JSON.stringify(one) })),
  );
}
