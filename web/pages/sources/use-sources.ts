import { useEffect } from 'preact/hooks';
import type { DomainSummary } from '../../../src/server/views/schemas.ts';
import type { DatasetView, JobView, Sources } from '../../../src/server/views/source-schemas.ts';
import { type ApiRequest, api } from '../../lib/api.ts';
import { forReader } from '../../lib/reader.ts';
import { type Data, useData } from '../../lib/use-data.ts';

export interface SourcesState {
  sources: Data<Sources>;
  jobs: JobView[];
  domains: DomainSummary[];
  domainLabel(name: string): string;
  /** The site's crawl that is under way on this server. */
  jobOf(site: string): JobView | undefined;
  /** Asks the API for a change, and shows what came of it. */
  change<Answer>(path: string, request: ApiRequest): Promise<Answer>;
}

/** Jobs are in the server's memory. Datasets must be counted in the store. */
const JOBS_MS = 1000;
const SOURCES_MS = 5000;

export const isActive = ({ state }: JobView): boolean => state === 'waiting' || state === 'running';

export const sourcePath = (name: string): string => `/api/sources/${encodeURIComponent(name)}`;

export function useSources(): SourcesState {
  const sources = useData<Sources>(forReader('/api/sources'), { refreshMs: SOURCES_MS });
  const work = useData<JobView[]>('/api/jobs', { refreshMs: JOBS_MS });
  const domains = useData<DomainSummary[]>(forReader('/api/domains')).data ?? [];
  const jobs = work.data ?? [];
  const news = jobs.map(({ id, state, discovery }) => `${id} ${state} ${discovery?.fit}`).join();
  useEffect(() => {
    if (news) sources.reload();
  }, [news]);
  return {
    sources,
    jobs,
    domains,
    domainLabel: (name) => domains.find((domain) => domain.name === name)?.label ?? name,
    jobOf: (site) => jobs.find((job) => job.kind === 'crawl' && job.subject === site && isActive(job)),
    change: <Answer>(path: string, request: ApiRequest) =>
      api<Answer>(path, request).finally(() => {
        sources.reload();
        work.reload();
      }),
  };
}

/** Adds the sites that wait for their first crawl, and puts those with a warning first. */
export function withNewSites(datasets: DatasetView[], jobs: JobView[]): DatasetView[] {
  const all = new Map(datasets.map((dataset) => [dataset.name, dataset]));
  for (const { subject: name } of jobs.filter((job) => job.kind === 'crawl' && isActive(job))) {
    if (!all.has(name)) all.set(name, { name, listings: 0, gone: 0, domains: {}, pages: 0, crawls: [] });
  }
  const warns = ({ crawls }: DatasetView): number => Number(crawls.some(({ falls }) => falls.length > 0));
  return [...all.values()].sort((a, b) => warns(b) - warns(a) || a.name.localeCompare(b.name));
}

/** Addresses as people paste them: one a line, or with spaces between. */
export const addressesIn = (text: string): string[] => text.split(/\s+/).filter(Boolean);
