import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { DatasetView, FallView, JobView, ReportView } from '../../../src/server/views/source-schemas.ts';
import { formatAgo, formatDate, formatNumber } from '../../lib/format.ts';
import { t } from '../../lib/messages.ts';
import { withParams } from '../../lib/router.ts';
import { useAction } from '../../lib/use-action.ts';
import { domainIcon } from '../../listings/attributes.ts';
import {
  Badge,
  Button,
  ConfirmDialog,
  Icon,
  type IconName,
  Notice,
  Popover,
  Progress,
  type Tone,
} from '../../ui/index.ts';
import { PruneDialog } from './prune-dialog.tsx';
import { type SourcesState, sourcePath } from './use-sources.ts';

type Standing = 'waiting' | 'running' | 'imported' | ReportView['state'];

const LOOKS: Record<Standing, { label: string; tone: Tone; icon: IconName }> = {
  waiting: { label: 'sources.state.waiting', tone: 'neutral', icon: 'clock' },
  running: { label: 'sources.state.running', tone: 'accent', icon: 'refresh' },
  imported: { label: 'sources.state.imported', tone: 'neutral', icon: 'file' },
  complete: { label: 'sources.state.complete', tone: 'success', icon: 'check' },
  partial: { label: 'sources.state.partial', tone: 'warning', icon: 'alert' },
  unfinished: { label: 'sources.state.unfinished', tone: 'neutral', icon: 'stop' },
  limit: { label: 'sources.state.unfinished', tone: 'neutral', icon: 'stop' },
  paused: { label: 'sources.state.waiting', tone: 'warning', icon: 'clock' },
  blocked: { label: 'sources.state.blocked', tone: 'danger', icon: 'lock' },
  unreachable: { label: 'sources.state.unreachable', tone: 'danger', icon: 'alert' },
};
const ENDED: Standing[] = ['complete', 'partial'];
/** A crawl that wrote this recently is going on in another process. */
const LIVE_MS = 20_000;

function standingOf(report: ReportView | undefined, job: JobView | undefined, last: JobView | undefined): Standing {
  if (job) return job.state === 'waiting' ? 'waiting' : 'running';
  if (!report) return 'imported';
  const isLive = Date.now() - Date.parse(report.updatedAt) < LIVE_MS && report.updatedAt > (last?.endedAt ?? '');
  return report.state === 'unfinished' && isLive ? 'running' : report.state;
}

function fallText({ label, usual, now, since }: FallView): string {
  const figures = { usual, now, date: formatDate(since) };
  return label ? t('sources.fieldFell', { ...figures, attribute: label }) : t('sources.recordsFell', figures);
}

export function SourceRow({ state, dataset }: { state: SourcesState; dataset: DatasetView }): VNode {
  const { name, crawls, gone, lastSeen } = dataset;
  const [dialog, setDialog] = useState<'prune' | 'delete'>();
  const job = state.jobOf(name);
  const last = state.jobs.findLast(({ subject }) => subject === name);
  const report = job ? job.crawl : crawls[0];
  const standing = standingOf(report, job, last);
  const { label, ...look } = LOOKS[standing];
  const falls = crawls.flatMap((crawl) => crawl.falls);
  const trouble = (last?.state === 'failed' && last.errors[0]) || (standing !== 'running' && report?.note);
  const post = (action: string): Promise<unknown> => state.change(`${sourcePath(name)}/${action}`, { method: 'POST' });
  const refresh = useAction(() => post('refresh'));
  const accept = useAction(() => post('accept'));
  const stop = useAction(() => state.change(`/api/jobs/${job!.id}`, { method: 'DELETE' }));
  const isFiles = name === 'files';

  return (
    <li class="source">
      <div class="source-name">
        <span class="source-icon">
          <Icon name={isFiles ? 'file' : 'globe'} />
        </span>
        <div>
          <h2>
            <bdi>{isFiles ? t('sources.files') : name}</bdi>
          </h2>
          <p class="row small">
            {Object.keys(dataset.domains).map((domain) => (
              <a
                key={domain}
                href={withParams('/', { domain, q: isFiles ? 'NOT has site' : `site = "${name}"`, lang: 'en' })}
              >
                <Icon name={domainIcon(domain)} />
                {state.domainLabel(domain)}
              </a>
            ))}
          </p>
        </div>
      </div>
      <div class="source-count">
        <strong>{t('search.count', { count: Math.max(dataset.listings, job?.crawl?.listings ?? 0) })}</strong>
        {gone > 0 && (
          <p class="muted small">
            {t('listing.gone')}: {formatNumber(gone)}
          </p>
        )}
      </div>
      <div class="source-state">
        <p class="row">
          <Badge {...look}>{t(label)}</Badge>
          {standing !== 'running' && (report || lastSeen) && (
            <span class="muted small">{formatAgo(report?.updatedAt ?? lastSeen!)}</span>
          )}
        </p>
        {standing === 'running' && (
          <Progress label={name} value={report?.pages} max={report && report.pages + report.waiting} />
        )}
        {report && <p class="muted small">{t('sources.progress', { pages: report.pages, added: report.added })}</p>}
      </div>
      <div class="source-actions row">
        {job ? (
          <Button small icon="stop" busy={stop.busy} onClick={stop.run}>
            {t('sources.stop')}
          </Button>
        ) : (
          report &&
          standing !== 'running' && (
            <Button
              small
              icon={ENDED.includes(standing) ? 'refresh' : 'play'}
              busy={refresh.busy}
              onClick={refresh.run}
            >
              {ENDED.includes(standing) ? t('sources.refresh') : t('sources.resume')}
            </Button>
          )
        )}
        <Popover label={t('common.actions')} icon="down" iconOnly small>
          {gone > 0 && (
            <button type="button" class="menu-item" onClick={() => setDialog('prune')}>
              {t('sources.prune')}
            </button>
          )}
          <button type="button" class="menu-item" onClick={() => setDialog('delete')}>
            {t('common.delete')}
          </button>
        </Popover>
      </div>
      {trouble && (
        <p class="source-note muted small">
          <bdi lang="en">{trouble}</bdi>
        </p>
      )}
      {falls.length > 0 && (
        <Notice tone="warning">
          <div class="row spread">
            <div>
              {falls.map((fall) => (
                <p key={`${fall.domain} ${fall.field}`}>
                  <strong>{fallText(fall)}</strong>
                </p>
              ))}
              <p>{t('sources.fallText')}</p>
            </div>
            <Button small busy={accept.busy} disabled={standing === 'running'} onClick={accept.run}>
              {t('sources.accept')}
            </Button>
          </div>
        </Notice>
      )}
      {dialog === 'prune' && (
        <PruneDialog state={state} dataset={name} count={gone} onClose={() => setDialog(undefined)} />
      )}
      {dialog === 'delete' && (
        <ConfirmDialog
          title={t('sources.deleteTitle', { site: name })}
          confirm={t('common.delete')}
          onConfirm={() => state.change(sourcePath(name), { method: 'DELETE' })}
          onClose={() => setDialog(undefined)}
        >
          <p>{t('sources.deleteText', { count: dataset.listings + gone })}</p>
        </ConfirmDialog>
      )}
    </li>
  );
}
