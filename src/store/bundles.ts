/** A user's domain folders and weights travel through the store to machines that lack them. */

import { hash } from 'node:crypto';
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { DAY_MS } from '../common/days.ts';
import { readDomains } from './lineage.ts';
import { StoreError } from './store-error.ts';
import type { Database } from './tables.ts';

export interface BundledDomain {
  name: string;
  /** Its folder within the bundle. */
  path: string;
  /** Its folder on the machine that sent it. */
  origin: string;
}

export interface Bundle {
  domains: BundledDomain[];
  /** In Base64, by relative path. */
  files: Record<string, string>;
}

/** Gives its id. */
export async function saveBundle(db: Database, bundle: Bundle): Promise<string> {
  const [domains, files] = [JSON.stringify(bundle.domains), JSON.stringify(bundle.files)];
  const id = hash('sha256', domains + files).slice(0, 24);
  const sent = { sent_at: new Date().toISOString() };
  await db
    .insertInto('bundles')
    .values({ id, domains, files, ...sent })
    .onConflict((conflict) => conflict.column('id').doUpdateSet(sent))
    .execute();
  return id;
}

const unpacked = new Map<string, { folder: string; domains: BundledDomain[] }>();
let temporary: string | undefined;

/** Writes the files to a folder that lasts as long as the process. */
export async function unpackBundle(db: Database, id: string): Promise<{ folder: string; domains: BundledDomain[] }> {
  if (unpacked.has(id)) return unpacked.get(id)!;
  const row = await db.selectFrom('bundles').selectAll().where('id', '=', id).executeTakeFirst();
  if (!row) throw new StoreError('The store lacks the domains or weights that this job was sent with. Queue it again.');
  if (temporary === undefined) {
    temporary = mkdtempSync(join(tmpdir(), 'polyglean-bundles-'));
    process.once('exit', () => rmSync(temporary!, { recursive: true, force: true }));
  }
  const folder = mkdtempSync(join(temporary, 'bundle-'));
  for (const [path, content] of Object.entries<string>(JSON.parse(row.files))) {
    const file = within(folder, path);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, content, 'base64');
  }
  const domains: BundledDomain[] = JSON.parse(row.domains);
  for (const { path } of domains) within(folder, path);
  if (!unpacked.has(id)) unpacked.set(id, { folder, domains });
  return unpacked.get(id)!;
}

function within(folder: string, path: string): string {
  const file = join(folder, path);
  if (!file.startsWith(join(folder, '/'))) throw new StoreError(`A stored file lies outside its folder: ${path}`);
  return file;
}

/** A job is queued a moment after its bundle is saved. */
const GRACE_MS = DAY_MS;

/** The ids of the bundles that are a day old, that no site's order names, and that hold no domain's newest copy. */
export async function spareBundles(db: Database, now: Date): Promise<string[]> {
  const rows = await db.selectFrom('bundles').select(['id', 'domains', 'sent_at']).orderBy('sent_at', 'desc').execute();
  const met = new Set<string>();
  const spare: string[] = [];
  for (const { id, domains, sent_at } of rows) {
    const before = met.size;
    for (const { name } of JSON.parse(domains) as BundledDomain[]) met.add(name);
    if (met.size > before || Date.parse(sent_at) > now.getTime() - GRACE_MS) continue;
    const order = db.selectFrom('crawl_orders').select('site').where('request', 'like', `%"${id}"%`).limit(1);
    if (!(await order.executeTakeFirst())) spare.push(id);
  }
  return spare;
}

export async function deleteBundle(db: Database, id: string): Promise<void> {
  await db.deleteFrom('bundles').where('id', '=', id).execute();
}

/** Where each of the user's own domains can be read, by name: its folder or, on another machine, the newest copy. */
export async function domainFolders(db: Database): Promise<Map<string, string>> {
  const folders = new Map((await readDomains(db)).flatMap(({ name, folder }) => (folder ? [[name, folder]] : [])));
  const missing = new Set([...folders].flatMap(([name, folder]) => (existsSync(folder) ? [] : name)));
  if (missing.size === 0) return folders;
  for (const { id, domains } of await db
    .selectFrom('bundles')
    .select(['id', 'domains'])
    .orderBy('sent_at', 'desc')
    .execute()) {
    for (const { name, path } of JSON.parse(domains) as BundledDomain[]) {
      if (missing.delete(name)) folders.set(name, join((await unpackBundle(db, id)).folder, path));
    }
  }
  return folders;
}
