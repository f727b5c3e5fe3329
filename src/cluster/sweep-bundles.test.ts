import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { folderWith } from '../../testing/folders.ts';
import { hasPostgres, postgres } from '../store/testing/databases.ts';
import { Cluster } from './cluster.ts';
import { sweepBundles } from './sweep-bundles.ts';

test.skipIf(!hasPostgres)('a copy of a domain goes once no order, job or schedule needs it', async () => {
  const cluster = await Cluster.open(await postgres.newLocation());
  onTestFinished(() => cluster.close());
  const folder = folderWith({ 'domain.yaml': '' });
  const edition = (name: string) => {
    writeFileSync(join(folder, 'domain.yaml'), `name: bangers\nextends: cars\n# ${name}\n`);
    return [folder];
  };
  await cluster.crawl({ seeds: ['https://a.example'], domains: edition('replaced') });
  await cluster.crawl({ seeds: ['https://a.example'], domains: edition('ordered') });
  await cluster.discover({ domain: 'bangers', domains: edition('queued') });
  const { schedule } = await cluster.crawl({ domains: edition('scheduled') }, { everyMs: 3_600_000 });
  await cluster.crawl({ seeds: ['https://b.example'], domains: edition('newest') });
  await cluster.cancel('b.example');

  const sweep = (days: number) => sweepBundles(cluster.store, cluster.queues, new Date(Date.now() + days * 86_400_000));
  const kept = async () => {
    const rows = await cluster.store.read((db) => db.selectFrom('bundles').select('files').execute());
    return rows.map(({ files }) => /# (\w+)/.exec(atob(Object.values<string>(JSON.parse(files))[0]))![1]).sort();
  };
  expect(await sweep(0)).toBe(0);
  expect(await sweep(2)).toBe(1);
  expect(await kept()).toEqual(['newest', 'ordered', 'queued', 'scheduled']);
  await cluster.cancel(schedule!);
  await cluster.cancel('a.example');
  await sweep(2);
  expect(await kept()).toEqual(['newest', 'queued']);
});
