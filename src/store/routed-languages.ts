import type { Database } from './tables.ts';

export async function routedLanguages(db: Database): Promise<string[]> {
  const rows = await db.selectFrom('routed_languages').select('language').orderBy('language').execute();
  return rows.map(({ language }) => language);
}

export async function routeLanguage(db: Database, language: string): Promise<void> {
  await db
    .insertInto('routed_languages')
    .values({ language })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** Gives whether it was routed. */
export async function unrouteLanguage(db: Database, language: string): Promise<boolean> {
  const deleted = await db.deleteFrom('routed_languages').where('language', '=', language).executeTakeFirst();
  return deleted.numDeletedRows > 0n;
}
