import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { LabelEntry } from '../../../src/server/routes/label-queue.ts';
import type { DomainSummary } from '../../../src/server/views/schemas.ts';
import { api } from '../../lib/api.ts';
import { base64Of, PAGE_FILES } from '../../lib/files.ts';
import { formatPercent, nameOf } from '../../lib/format.ts';
import { t } from '../../lib/messages.ts';
import { forReader } from '../../lib/reader.ts';
import { withParams } from '../../lib/router.ts';
import { useAction } from '../../lib/use-action.ts';
import { useData } from '../../lib/use-data.ts';
import {
  Badge,
  Button,
  type Column,
  ConfirmDialog,
  Dialog,
  Empty,
  Field,
  IconButton,
  Input,
  Loaded,
  Notice,
  Page,
  Progress,
  Table,
  toast,
} from '../../ui/index.ts';
import { addAndOpen, sheetOf } from './addresses.ts';
import { Guidelines } from './guidelines.tsx';
import './label.css';

const CHOSEN_PAGES = 20;

const titleOf = ({ url, source, id }: LabelEntry): string => url ?? source ?? id;

function UploadDialog({ onClose }: { onClose(): void }): VNode {
  const picker = useRef<HTMLInputElement>(null);
  const [url, setUrl] = useState('');
  const { run, busy, error } = useAction(
    async () => {
      const [file] = picker.current!.files!;
      const body = { name: file.name, base64: await base64Of(file), url: url || undefined };
      await addAndOpen(body);
    },
    { inline: true },
  );
  const actions = (
    <Button variant="primary" type="submit" busy={busy}>
      {t('common.add')}
    </Button>
  );
  return (
    <Dialog title={t('label.upload')} onClose={onClose} onSubmit={run} actions={actions}>
      <Field label={t('label.page')}>
        <input ref={picker} required type="file" class="input" accept={PAGE_FILES} />
      </Field>
      <Field label={t('label.address')} hint={t('label.addressHint')}>
        <Input type="url" dir="ltr" value={url} onValue={setUrl} />
      </Field>
      {error && <Notice tone="danger">{error.message}</Notice>}
    </Dialog>
  );
}

export function QueuePage(): VNode {
  const entries = useData<LabelEntry[]>('/api/labels');
  const { data: domains = [] } = useData<DomainSummary[]>(forReader('/api/domains'));
  const [isUploading, setUploading] = useState(false);
  const [doomed, setDoomed] = useState<LabelEntry>();
  const choose = useAction(async () => {
    const added = await api<string[]>('/api/labels', { body: { stored: CHOSEN_PAGES } });
    toast(t('label.added', { count: added.length }));
    entries.reload();
  });
  const columns: Column<LabelEntry>[] = [
    {
      header: t('label.page'),
      cell: (entry) => (
        <a class="label-link truncate" dir="ltr" href={sheetOf(entry.id)}>
          {titleOf(entry)}
        </a>
      ),
    },
    { header: t('common.language'), cell: ({ language }) => nameOf('language', language) },
    {
      header: t('common.domain'),
      cell: ({ domain }) => domains.find(({ name }) => name === domain)?.label ?? domain ?? t('label.unfit'),
    },
    {
      header: t('label.doubt'),
      cell: ({ isLabelled, doubt = 0 }) =>
        isLabelled ? (
          <Badge tone="success" icon="check">
            {t('label.labelled')}
          </Badge>
        ) : (
          formatPercent(doubt)
        ),
    },
    {
      header: t('common.actions'),
      hideHeader: true,
      numeric: true,
      cell: (entry) => <IconButton small icon="trash" label={t('common.delete')} onClick={() => setDoomed(entry)} />,
    },
  ];
  const actions = (
    <>
      <Guidelines />
      <Button icon="upload" onClick={() => setUploading(true)}>
        {t('label.upload')}
      </Button>
      <Button variant="primary" icon="sparkle" busy={choose.busy} onClick={choose.run}>
        {t('label.choose')}
      </Button>
    </>
  );
  return (
    <Page title={t('label.title')} lead={t('label.lead')} actions={actions}>
      <Loaded from={entries}>
        {(all) => {
          if (all.length === 0) return <Empty icon="tag" title={t('label.empty')} text={t('label.emptyHint')} />;
          const done = all.filter(({ isLabelled }) => isLabelled).length;
          const progress = t('label.progress', { done, count: all.length });
          return (
            <>
              <div class="stack tight">
                <p class="small muted">{progress}</p>
                <Progress label={progress} value={done} max={all.length} />
              </div>
              <Table label={t('label.title')} columns={columns} rows={all} rowKey={({ id }) => id} />
            </>
          );
        }}
      </Loaded>
      {isUploading && <UploadDialog onClose={() => setUploading(false)} />}
      {doomed && (
        <ConfirmDialog
          title={t('common.delete')}
          confirm={t('common.delete')}
          onConfirm={() => api(withParams('/api/labels', { id: doomed.id }), { method: 'DELETE' }).then(entries.reload)}
          onClose={() => setDoomed(undefined)}
        >
          <p class="truncate" dir="ltr">
            {titleOf(doomed)}
          </p>
        </ConfirmDialog>
      )}
    </Page>
  );
}
