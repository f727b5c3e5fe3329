import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { EditorAttribute } from '../../../src/author/edit/view.ts';
import type { EditorHome } from '../../../src/server/routes/editor.ts';
import { formatNumber } from '../../lib/format.ts';
import { t } from '../../lib/messages.ts';
import { useAction } from '../../lib/use-action.ts';
import { useData } from '../../lib/use-data.ts';
import { Badge, Button, type Column, IconButton, Table } from '../../ui/index.ts';
import { AttributeDialog } from './attribute-dialog.tsx';
import { constraintText } from './diagram.tsx';
import type { PanelProps } from './use-draft.ts';

const SHOWN_TERMS = 4;

function valuesText({ terms, termCount, range, units, type }: EditorAttribute): string {
  const more = termCount > SHOWN_TERMS ? [`+${formatNumber(termCount - SHOWN_TERMS)}`] : [];
  if (type === 'term') return [...terms.slice(0, SHOWN_TERMS).map(({ label }) => label), ...more].join(', ');
  const bounds = range?.map((bound) => formatNumber(bound, { useGrouping: bound > 9999 })).join(' – ');
  return [bounds, type === 'money' && range ? '€' : units[0]].filter(Boolean).join(' ');
}

export function AttributesTab({ draft, model }: PanelProps): VNode {
  const { data: home } = useData<EditorHome>('/api/editor');
  const [open, setOpen] = useState<{ attribute?: EditorAttribute }>();
  const remove = useAction((name: string) => draft.step({ edit: { kind: 'attribute', was: name, name } }));
  const columns: Column<EditorAttribute>[] = [
    {
      header: t('common.attribute'),
      cell: ({ label, name }) => (
        <>
          <strong dir="auto">{label}</strong> <code class="muted small">{name}</code>
        </>
      ),
    },
    {
      header: t('editor.type'),
      cell: ({ type, written }) => (
        <>
          <Badge>{t(`editor.types.${type}`)}</Badge> {written?.like && <code class="muted small">{written.like}</code>}
        </>
      ),
    },
    { header: t('editor.range'), cell: (attribute) => <bdi class="attribute-values">{valuesText(attribute)}</bdi> },
    {
      header: t('editor.frequency'),
      cell: ({ cardinality }) => <code dir="ltr">{constraintText(cardinality)}</code>,
    },
    {
      header: t('common.actions'),
      hideHeader: true,
      cell: (attribute) => (
        <div class="row-buttons">
          <IconButton
            small
            icon="edit"
            label={`${t('common.edit')}: ${attribute.name}`}
            onClick={() => setOpen({ attribute })}
          />
          <IconButton
            small
            icon="trash"
            label={`${t('common.remove')}: ${attribute.name}`}
            disabled={!attribute.written}
            onClick={() => remove.run(attribute.name)}
          />
        </div>
      ),
    },
  ];
  return (
    <div class="stack">
      <Table label={t('editor.attributes')} columns={columns} rows={model.attributes} rowKey={({ name }) => name} />
      <div>
        <Button icon="plus" onClick={() => setOpen({})}>
          {t('editor.addAttribute')}
        </Button>
      </div>
      {open && home && <AttributeDialog {...open} home={home} draft={draft} onClose={() => setOpen(undefined)} />}
    </div>
  );
}
