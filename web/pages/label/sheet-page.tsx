import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { LabelEntry } from '../../../src/server/routes/label-queue.ts';
import type { LabelSaved, LabelSheet } from '../../../src/server/routes/labels.ts';
import type { DomainSummary, DomainView } from '../../../src/server/views/schemas.ts';
import { api } from '../../lib/api.ts';
import { t } from '../../lib/messages.ts';
import { forReader } from '../../lib/reader.ts';
import { navigate, useAddress, withParams } from '../../lib/router.ts';
import { useAction } from '../../lib/use-action.ts';
import { useData } from '../../lib/use-data.ts';
import { Button, Card, Checkbox, Field, LinkButton, Loaded, Page, Segmented, Select, toast } from '../../ui/index.ts';
import { sheetOf } from './addresses.ts';
import { Guidelines } from './guidelines.tsx';
import { PageSpans } from './page-spans.ts';
import { RecordEditor } from './record-editor.tsx';
import './label.css';

function Sheet({ id }: { id: string }): VNode {
  const [as, setAs] = useState<string>();
  const [isUnfit, setUnfit] = useState(false);
  const [page, setPage] = useState<PageSpans>();
  const [isStyled, setStyled] = useState(true);
  useEffect(() => page?.showStyles(isStyled), [page, isStyled]);
  const sheet = useData<LabelSheet>(forReader('/api/labels/sheet', { id, as }));
  const { data: domains = [] } = useData<DomainSummary[]>(forReader('/api/domains'));
  const name = sheet.data?.domain ?? undefined;
  const { data: domain } = useData<DomainView>(name && forReader(`/api/domains/${encodeURIComponent(name)}`));
  const isFit = name !== undefined && !isUnfit;

  const save = useAction(async (body: object) => {
    const { updated, notTaught } = await api<LabelSaved>(withParams('/api/labels/sheet', { id }), {
      method: 'PUT',
      body,
    });
    toast(updated > 0 ? t('label.savedAndUpdated', { count: updated }) : t('common.saved'));
    if (notTaught) toast(notTaught, 'danger');
    const next = (await api<LabelEntry[]>('/api/labels')).find(({ isLabelled }) => !isLabelled);
    navigate(next ? sheetOf(next.id) : '/label');
  });
  const judge = (verdict: string): void => {
    setUnfit(verdict === 'unfit');
    if (verdict === 'fit' && !name) setAs((domains.find(({ builtIn }) => !builtIn) ?? domains[0])?.name);
  };
  const actions = (
    <>
      <LinkButton variant="quiet" icon="back" href="/label">
        {t('common.back')}
      </LinkButton>
      <Guidelines />
      <Checkbox label={t('label.styles')} checked={isStyled} onValue={setStyled} />
    </>
  );
  return (
    <Page title={t('label.title')} lead={sheet.data?.url ?? sheet.data?.source} actions={actions} class="label-sheet">
      <Loaded from={sheet}>
        {(data) => (
          <div class="label-panes">
            <iframe
              title={t('label.page')}
              sandbox="allow-same-origin"
              src={withParams('/api/labels/page', { id })}
              onLoad={({ currentTarget }) => setPage(new PageSpans(currentTarget.contentDocument!))}
            />
            <Card>
              <Segmented
                label={t('label.verdict')}
                value={isFit ? 'fit' : 'unfit'}
                options={['fit', 'unfit'].map((value) => ({ value, label: t(`label.${value}`) }))}
                onValue={judge}
              />
              {isFit && (
                <Field label={t('common.domain')}>
                  <Select
                    value={as ?? name}
                    options={domains.map(({ name, label }) => ({ value: name, label }))}
                    onValue={setAs}
                  />
                </Field>
              )}
              {domain && domain.name === name && (
                <div class="stack" hidden={!isFit}>
                  <RecordEditor
                    key={name}
                    sheet={data}
                    domain={domain}
                    page={page}
                    busy={save.busy}
                    onSave={save.run}
                  />
                </div>
              )}
              {!isFit && (
                <Button variant="primary" icon="check" busy={save.busy} onClick={() => save.run({ domain: null })}>
                  {t('label.save')}
                </Button>
              )}
            </Card>
          </div>
        )}
      </Loaded>
    </Page>
  );
}

export function SheetPage(): VNode {
  const id = useAddress().searchParams.get('id') ?? '';
  return <Sheet key={id} id={id} />;
}
