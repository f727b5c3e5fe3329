import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { LabelField } from '../../../src/server/routes/labels.ts';
import type { AttributeView } from '../../../src/server/views/schemas.ts';
import { t } from '../../lib/messages.ts';
import { Button, Dialog, Field, IconButton, Input, Select } from '../../ui/index.ts';

interface RowProps {
  attribute: AttributeView;
  field?: LabelField;
  onTakeSelection(): void;
  onType(words: string): void;
  onTerm(field: LabelField): void;
  onClear(): void;
}

function ValueDialog({ attribute, field, onType, onTerm, onClose }: RowProps & { onClose(): void }): VNode {
  const { terms, many, label } = attribute;
  const [words, setWords] = useState(terms ? terms[0].id : many ? '' : (field?.text ?? ''));
  const submit = (): void => {
    const term = terms?.find(({ id }) => id === words);
    if (term) onTerm({ value: term.id, text: term.label, spans: [] });
    else onType(words);
    onClose();
  };
  const actions = (
    <Button variant="primary" type="submit">
      {t('common.save')}
    </Button>
  );
  return (
    <Dialog title={label} onClose={onClose} onSubmit={submit} actions={actions}>
      <Field label={t('common.value')} hint={terms ? undefined : t('label.typeHint')}>
        {terms ? (
          <Select value={words} options={terms.map(({ id, label }) => ({ value: id, label }))} onValue={setWords} />
        ) : (
          <Input required dir="auto" value={words} onValue={setWords} />
        )}
      </Field>
    </Dialog>
  );
}

export function FieldRow(props: RowProps): VNode {
  const { attribute, field, onTakeSelection, onClear } = props;
  const [isTyping, setTyping] = useState(false);
  const named = { attribute: attribute.label };
  return (
    <li class="label-field">
      <button type="button" class="label-take" title={t('label.take', named)} onClick={onTakeSelection}>
        <span class="small muted">{attribute.label}</span>
        {field ? <bdi class="truncate">{field.text}</bdi> : <span class="muted">{t('label.absent')}</span>}
      </button>
      <IconButton small icon="edit" label={t('label.type', named)} onClick={() => setTyping(true)} />
      <IconButton small icon="close" label={t('label.clear', named)} disabled={!field} onClick={onClear} />
      {isTyping && <ValueDialog {...props} onClose={() => setTyping(false)} />}
    </li>
  );
}
