import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Span } from '../../../src/learn/corpus.ts';
import type { LabelField, LabelRecord, LabelSheet } from '../../../src/server/routes/labels.ts';
import type { AttributeView, DomainView } from '../../../src/server/views/schemas.ts';
import { type ApiError, api } from '../../lib/api.ts';
import { t } from '../../lib/messages.ts';
import { forReader } from '../../lib/reader.ts';
import { useAction } from '../../lib/use-action.ts';
import { Badge, Button, Checkbox, IconButton, Popover, Segmented, toast } from '../../ui/index.ts';
import { FieldRow } from './field-row.tsx';
import type { PageSpans } from './page-spans.ts';
import { type EditedRecord, keepingCorrected, lastSpan, spansOf, withField, withItem } from './records.ts';

/** An attribute that records state this often is labelled even where the extractor found none. */
const USUAL = 0.5;

interface EditorProps {
  sheet: LabelSheet;
  domain: DomainView;
  page?: PageSpans;
  busy: boolean;
  onSave(label: object): void;
}

export function RecordEditor({ sheet, domain, page, busy, onSave }: EditorProps): VNode {
  const attributes = domain.attributes.filter(({ general, type }) => !general && type !== 'image');
  const isUsual = ({ name, role, many, prominence }: AttributeView): boolean =>
    role !== 'description' && !many && (prominence >= USUAL || sheet.records.some(({ fields }) => name in fields));
  const [scored, setScored] = useState(sheet.scored ?? attributes.filter(isUsual).map(({ name }) => name));
  const [kind, setKind] = useState<'list' | 'detail'>(sheet.kind === 'detail' ? 'detail' : 'list');
  const [records, setRecords] = useState<EditedRecord[]>(sheet.records.length > 0 ? sheet.records : [{ fields: {} }]);
  const [at, setAt] = useState(0);
  const [teaches, setTeaches] = useState(true);
  const record = records[at];
  const corrected = records.filter(({ isCorrected }) => isCorrected);
  const common = { domain: domain.name, kind, scored };
  const address = (route: string): string => forReader(`/api/labels/${route}`, { id: sheet.id });

  useEffect(() => {
    const shown = ({ fields }: LabelRecord): Span[] => scored.flatMap((name) => fields[name]?.spans ?? []);
    page?.highlight('values', records.flatMap(shown));
    page?.highlight('current', shown(record));
  }, [page, records, at, scored]);
  useEffect(() => {
    const span = lastSpan(record);
    if (span) page?.reveal(span);
  }, [page, at]);

  const set = ({ name, many }: AttributeView, field: LabelField | undefined): void =>
    setRecords((all) =>
      all.with(at, withField(all[at], name, many && field ? withItem(all[at].fields[name], field) : field)),
    );
  const read = useAction(async (attribute: AttributeView, from: Span | string | undefined) => {
    if (!from) throw new Error(t('label.selectFirst'));
    const body = { domain: domain.name, attribute: attribute.name, from };
    const field = await api<LabelField>(address('value'), { body }).catch((error: ApiError) => {
      throw error.status === 422 ? new Error(t('label.noValue', { attribute: attribute.label })) : error;
    });
    set(attribute, field);
    page?.clearSelection();
  });
  const trial = useAction(async () => {
    const fresh = await api<LabelRecord[]>(address('trial'), { body: { ...common, records: corrected } });
    const merged = keepingCorrected(fresh, corrected);
    setRecords(merged);
    setAt(Math.max(0, merged.indexOf(record)));
    toast(t('label.applied'));
  });
  const replace = (changed: EditedRecord[], index: number): void => {
    setRecords(changed);
    setAt(Math.min(index, changed.length - 1));
  };
  const save = (): void => {
    const kept = (kind === 'detail' ? [record] : records).filter(
      ({ fields, written, isCorrected }) => (written && !isCorrected) || scored.some((name) => name in fields),
    );
    const teach = teaches
      ? kept.flatMap((one, index) => (one.isCorrected && spansOf(one).length > 0 ? index : []))
      : [];
    if (kept.length > 0) onSave({ ...common, records: kept, teach });
    else toast(t('label.selectFirst'), 'danger');
  };

  return (
    <>
      <div class="row spread">
        <Segmented
          label={t('label.kind')}
          value={kind}
          options={(['list', 'detail'] as const).map((value) => ({ value, label: t(`label.kinds.${value}`) }))}
          onValue={(chosen) => setKind(chosen)}
        />
        <Popover small icon="filter" label={t('label.attributes')}>
          <div class="stack tight">
            {attributes.map(({ name, label }) => (
              <Checkbox
                key={name}
                label={label}
                checked={scored.includes(name)}
                onValue={(isOn) => setScored(isOn ? [...scored, name] : scored.filter((other) => other !== name))}
              />
            ))}
          </div>
        </Popover>
      </div>
      {kind === 'list' && (
        <div class="row spread label-pager">
          <IconButton icon="previous" label={t('label.previous')} disabled={at === 0} onClick={() => setAt(at - 1)} />
          <h2 aria-live="polite">{t('label.record', { number: at + 1, count: records.length })}</h2>
          <IconButton
            icon="next"
            label={t('label.next')}
            disabled={at === records.length - 1}
            onClick={() => setAt(at + 1)}
          />
          <span class="label-state">{record.isCorrected && <Badge tone="accent">{t('label.corrected')}</Badge>}</span>
          <IconButton
            icon="plus"
            label={t('label.addRecord')}
            onClick={() => replace(records.toSpliced(at + 1, 0, { fields: {} }), at + 1)}
          />
          <IconButton
            icon="trash"
            label={t('label.removeRecord')}
            disabled={records.length === 1}
            onClick={() => replace(records.toSpliced(at, 1), at)}
          />
        </div>
      )}
      <p class="small muted">{t('label.selectFirst')}</p>
      <ul class="plain-list label-fields" aria-busy={read.busy}>
        {attributes
          .filter(({ name }) => scored.includes(name))
          .map((attribute) => (
            <FieldRow
              key={attribute.name}
              attribute={attribute}
              field={record.fields[attribute.name]}
              onTakeSelection={() => read.run(attribute, page?.selected())}
              onType={(words) => read.run(attribute, words)}
              onTerm={(field) => set(attribute, field)}
              onClear={() => set(attribute, undefined)}
            />
          ))}
      </ul>
      {kind === 'list' && (
        <Button icon="sparkle" disabled={corrected.length === 0} busy={trial.busy} onClick={trial.run}>
          {t('label.apply')}
        </Button>
      )}
      {sheet.url && corrected.length > 0 && (
        <Checkbox label={t('label.teach')} checked={teaches} onValue={setTeaches} />
      )}
      <Button variant="primary" icon="check" busy={busy} onClick={save}>
        {t('label.save')}
      </Button>
    </>
  );
}
