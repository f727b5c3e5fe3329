import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { EditorAttribute } from '../../../src/author/edit/view.ts';
import type { Data, DataMap } from '../../../src/author/files/data.ts';
import { ATTRIBUTE_TYPES, type AttributeType, TYPES_BY_KEY } from '../../../src/ontology/types.ts';
import type { EditorHome } from '../../../src/server/routes/editor.ts';
import { t } from '../../lib/messages.ts';
import { Checkbox, Field, Input, Select, TextArea } from '../../ui/index.ts';
import { FormDialog } from './form-dialog.tsx';
import { outlineOf, treeOf } from './term-outline.ts';
import type { DomainDraft } from './use-draft.ts';

interface AttributeDialogProps {
  /** Nothing for a new one. */
  attribute?: EditorAttribute;
  home: EditorHome;
  draft: DomainDraft;
  onClose(): void;
}

const BOUNDS = ['min', 'average', 'max'] as const;

const applies = (key: string, type: AttributeType): boolean => TYPES_BY_KEY[key]?.includes(type) ?? true;

/** Changes only the keys that the user touches, so that the rest stays inherited or as it was written. */
export function AttributeDialog({ attribute, home, draft, onClose }: AttributeDialogProps): VNode {
  const [name, setName] = useState(attribute?.name ?? '');
  const [keys, setKeys] = useState<Record<string, Data | undefined>>(
    attribute ? { ...attribute.written } : { type: 'text' },
  );
  const set = (changed: typeof keys): void => setKeys({ ...keys, ...changed });
  const like = (keys.like ?? '') as string;
  const type = (String(keys.type ?? '').toLowerCase() || home.lenders[like] || attribute?.type) as AttributeType;
  const storedAs = attribute?.ownType?.name === type ? attribute.type : type;
  const inherited = like === (attribute?.written?.like ?? '') ? attribute : undefined;
  const termsFile = typeof keys.terms === 'string' && /\.ya?ml$/i.test(keys.terms) ? keys.terms : undefined;
  const [outline, setOutline] = useState(() => outlineOf(keys.terms ?? []).join('\n'));
  const units = [keys.units ?? inherited?.units ?? []].flat() as string[];
  const range = (keys.range ?? inherited?.range?.map(String) ?? ['', '']) as string[];
  const { min = 0, average = '', max = 1 } = inherited?.cardinality ?? {};
  const cardinality = { min: `${min}`, average: `${average}`, max: `${max ?? '*'}`, ...(keys.cardinality as DataMap) };

  function submit(): Promise<unknown> {
    const bounds = Object.entries((keys.cardinality ?? {}) as DataMap).filter(([, bound]) => bound !== '');
    const all = {
      ...keys,
      range: range.some(Boolean) ? keys.range : undefined,
      cardinality: bounds.length > 0 ? Object.fromEntries(bounds) : undefined,
    };
    const definition = Object.fromEntries(Object.entries(all).filter(([key]) => applies(key, storedAs)));
    return draft.step({ edit: { kind: 'attribute', was: attribute?.name, name: name.trim(), definition } });
  }

  const flag = (key: 'many' | 'shared' | 'names'): VNode => (
    <Checkbox
      label={t(`editor.${key}`)}
      checked={keys[key] === undefined ? !!inherited?.[key] : /^(true|yes)$/i.test(String(keys[key]))}
      onValue={(checked) =>
        set({
          [key]: String(checked),
          ...(key === 'many' && keys.cardinality && { cardinality: { ...cardinality, max: checked ? '*' : '1' } }),
        })
      }
    />
  );
  const ownTypes = attribute?.ownType ? [{ value: attribute.ownType.name, label: attribute.ownType.name }] : [];
  const lenders = [...new Set(['', like, ...Object.keys(home.lenders)])].map((value) => ({
    value,
    label: value || '–',
  }));
  return (
    <FormDialog
      title={attribute?.label ?? t('editor.addAttribute')}
      confirm={t(attribute ? 'editor.apply' : 'common.add')}
      onSubmit={submit}
      onClose={onClose}
    >
      <div class="field-row">
        <Field label={t('common.name')}>
          <Input
            required
            dir="auto"
            spellcheck={false}
            disabled={attribute && !attribute.written}
            value={name}
            onValue={setName}
          />
        </Field>
        <Field label={t('editor.type')}>
          <Select
            value={type}
            disabled={like !== ''}
            options={[...ATTRIBUTE_TYPES.map((value) => ({ value, label: t(`editor.types.${value}`) })), ...ownTypes]}
            onValue={(type) => set({ type })}
          />
        </Field>
      </div>
      <Field label={t('editor.like')} hint={t('editor.likeHint')}>
        <Select
          value={like}
          options={lenders}
          onValue={(like) => {
            set(like ? { like, type: undefined } : { like: undefined, type });
            setName(name || like.split('.')[1] || '');
          }}
        />
      </Field>
      {type === 'term' && (
        <>
          <Field
            label={t('editor.terms')}
            hint={termsFile ? `${t('editor.files')}: ${termsFile}` : t('editor.termsHint')}
          >
            <TextArea
              rows={termsFile ? 1 : 6}
              class="code"
              spellcheck={false}
              disabled={termsFile !== undefined}
              placeholder={inherited?.terms.map(({ id }) => id).join(', ')}
              value={outline}
              onValue={(text) => {
                setOutline(text);
                set({ terms: text.trim() ? treeOf(text.split('\n')) : undefined });
              }}
            />
          </Field>
          {flag('names')}
        </>
      )}
      {type === 'quantity' && (
        <fieldset class="field-group">
          <legend class="field-label">{t('common.units')}</legend>
          <div class="unit-choices">
            {home.units.map((unit) => (
              <Checkbox
                key={unit}
                label={unit}
                checked={units.includes(unit)}
                onValue={(checked) => set({ units: checked ? [...units, unit] : units.filter((one) => one !== unit) })}
              />
            ))}
          </div>
        </fieldset>
      )}
      {applies('range', storedAs) && (
        <fieldset class="field-group">
          <legend class="field-label">
            {t('editor.range')} {type === 'money' ? '(€)' : type === 'quantity' && units[0] && `(${units[0]})`}
          </legend>
          <div class="field-row">
            {['min', 'max'].map((bound, index) => (
              <Field key={bound} label={t(`editor.${bound}`)}>
                <Input
                  type="number"
                  step="any"
                  required={range.some(Boolean)}
                  value={range[index]}
                  onValue={(text) => set({ range: range.with(index, text) })}
                />
              </Field>
            ))}
          </div>
        </fieldset>
      )}
      <fieldset class="field-group">
        <legend class="field-label">{t('editor.cardinality')}</legend>
        <div class="field-row">
          {BOUNDS.map((bound) => (
            <Field key={bound} label={t(`editor.${bound}`)}>
              <Input
                dir="ltr"
                value={cardinality[bound]}
                onValue={(text) => set({ cardinality: { ...cardinality, [bound]: text.replace(',', '.') } })}
              />
            </Field>
          ))}
        </div>
      </fieldset>
      <div class="stack tight">
        {flag('many')}
        {flag('shared')}
      </div>
    </FormDialog>
  );
}
