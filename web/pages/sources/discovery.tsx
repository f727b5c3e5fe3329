import type { VNode } from 'preact';
import type { FoundSite, JobView } from '../../../src/server/views/source-schemas.ts';
import { formatList, nameOf } from '../../lib/format.ts';
import { t } from '../../lib/messages.ts';
import { useAction } from '../../lib/use-action.ts';
import { Button, Card, ExternalLink, IconButton, Notice, Progress } from '../../ui/index.ts';
import { isActive, type SourcesState, sourcePath } from './use-sources.ts';

/** How long the outcome of a discovery stays on the page. */
const NEWS_MS = 600_000;
const MAX_AT_ONCE = 1000;

/** Discoveries under way, and the sites that they found and that have not been crawled. */
export function Discovery({ state, found }: { state: SourcesState; found: FoundSite[] }): VNode | null {
  const all = state.jobs.filter(({ kind }) => kind === 'discover');
  const jobs = all.filter(
    (job) => isActive(job) || (job === all.at(-1) && Date.now() - Date.parse(job.endedAt!) < NEWS_MS),
  );
  const crawl = useAction((sites: FoundSite[]) =>
    state.change('/api/sources', { body: { discovered: sites.slice(0, MAX_AT_ONCE).map(({ name }) => name) } }),
  );
  const remove = useAction((name: string) => state.change(sourcePath(name), { method: 'DELETE' }));
  if (jobs.length === 0 && found.length === 0) return null;
  // To remove a site that was also imported would delete its listings.
  const imported = new Set(state.sources.data?.datasets.map(({ name }) => name));
  const crawlAll = found.length > 1 && (
    <Button small icon="play" busy={crawl.busy} onClick={() => crawl.run(found)}>
      {t('sources.crawlAll')}
    </Button>
  );
  return (
    <Card title={t('sources.discovered')} actions={crawlAll}>
      {jobs.map((job) => (
        <DiscoveryJob key={job.id} state={state} job={job} />
      ))}
      {found.length > 0 && (
        <ul class="found-sites plain-list" aria-label={t('sources.discovered')}>
          {found.map((site) => (
            <li key={site.name}>
              <div>
                <ExternalLink href={site.url} class="truncate">
                  <bdi>{site.name}</bdi>
                </ExternalLink>
                <p class="muted small truncate">
                  {formatList(site.domains.map(state.domainLabel))}
                  {site.language && ` · ${nameOf('language', site.language)}`}
                </p>
              </div>
              <IconButton small icon="play" label={t('sources.start')} onClick={() => crawl.run([site])} />
              {!imported.has(site.name) && (
                <IconButton small icon="close" label={t('common.remove')} onClick={() => remove.run(site.name)} />
              )}
            </li>
          ))}
        </ul>
      )}
    </Card>
  );
}

function DiscoveryJob({ state, job }: { state: SourcesState; job: JobView }): VNode {
  const { candidates = 0, checked = 0, fit = 0 } = job.discovery ?? {};
  const stop = useAction(() => state.change(`/api/jobs/${job.id}`, { method: 'DELETE' }));
  const label = state.domainLabel(job.subject);
  return (
    <div class="stack tight">
      <div class="row spread">
        <p>
          <strong>{label}</strong> <span class="muted">{t('sources.checked', { checked, candidates, fit })}</span>
        </p>
        {isActive(job) && (
          <Button small icon="stop" busy={stop.busy} onClick={stop.run}>
            {t('sources.stop')}
          </Button>
        )}
      </div>
      {isActive(job) && <Progress label={label} value={candidates > 0 ? checked : undefined} max={candidates || 1} />}
      {job.errors.slice(0, 3).map((error) => (
        <Notice key={error} tone="warning">
          <bdi lang="en">{error}</bdi>
        </Notice>
      ))}
    </div>
  );
}
