import type { Command } from 'commander';
import type { Cluster } from '../../cluster/cluster.ts';
import { tell } from '../failure.ts';
import { addStoreOption, type StoreFlags } from '../options.ts';
import { withCluster } from '../with-cluster.ts';
import { counted } from '../wording.ts';

const using = ({ db }: StoreFlags, work: (cluster: Cluster) => Promise<void>): Promise<void> =>
  withCluster(db, false, work);

export function addJobsCommand(program: Command): void {
  const jobs = program.command('jobs').description("see and steer the workers' queue");
  const add = (name: string, description: string): Command =>
    addStoreOption(jobs.command(name, { isDefault: name === 'list' }).description(description));

  add('list', 'show the queues, the schedules, and the jobs that were set aside')
    .option('--wait', 'first wait until every discovery and crawl has ended; exit with 1 if any job is set aside')
    .option('--json', 'print it as JSON')
    .action(async (flags: StoreFlags & { wait?: boolean; json?: boolean }) => {
      const { printJobs } = await import('../print-jobs.ts');
      await using(flags, (cluster) => printJobs(cluster, flags));
    });
  add('retry', 'queue jobs that were set aside again')
    .argument('[id...]', 'as "polyglean jobs" shows them (default: all, and every unfinished site)')
    .action((ids: string[], flags: StoreFlags) =>
      using(flags, async (cluster) => {
        tell(`Queued ${counted(await cluster.retry(ids.length > 0 ? ids : undefined), 'failed job')} again.`);
      }),
    );
  add('cancel', 'end a schedule, forget a job that was set aside, or withdraw a site')
    .argument('<id...>', "a schedule's or a job's id, or a site's name")
    .action((ids: string[], flags: StoreFlags) =>
      using(flags, async (cluster) => {
        for (const id of ids) await cluster.cancel(id);
        tell(`Cancelled ${ids.join(', ')}.`);
      }),
    );
  add('unroute', 'let any extractor take a language again, after its own workers have left for good')
    .argument('<language>', 'as given to "polyglean worker --language"')
    .action((language: string, flags: StoreFlags) =>
      using(flags, async (cluster) => {
        await cluster.unroute(language);
        tell(`Pages in ${language} no longer wait for extractors of their own.`);
      }),
    );
}
