import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import { isNumeric } from '../../../src/ontology/numeric.ts';
import { type Preference, takesValue } from '../../../src/ontology/preference.ts';
import type { AttributeView, ValueCountView } from '../../../src/server/views/schemas.ts';
import { t } from '../../lib/messages.ts';
import { forReader } from '../../lib/reader.ts';
import { useData } from '../../lib/use-data.ts';
import { Button, IconButton, Input, Select } from '../../ui/index.ts';
import './profiles.css';

type Wish = 'like' | 'avoid' | 'low' | 'high' | 'near';

/** As much of an attribute as a preference needs. */
export type Preferable = Pick<AttributeView, 'name' | 'label' | 'type' | 'role' | 'terms' | 'unit'>;

const USUAL_WEIGHT = 3;

function wishesFor(attribute: Preferable): Wish[] {
  if (attribute.type === 'date') return ['high', 'low'];
  if (isNumeric(attribute)) return ['low', 'high', 'near'];
  return takesValue(attribute) ? ['like', 'avoid'] : [];
}

const wishOf = ({ value, direction, weight }: Preference): Wish =>
  direction ?? (value === undefined ? 'near' : weight < 0 ? 'avoid' : 'like');

function withWish(attribute: Preferable, wish: Wish, old?: Preference): Preference {
  const common = { attribute: attribute.name, weight: Math.abs(old?.weight ?? USUAL_WEIGHT) };
  if (wish === 'low' || wish === 'high') return { ...common, direction: wish };
  if (wish === 'near') return { ...common, target: old?.target };
  const value = old?.value ?? attribute.terms?.[0]?.id ?? '';
  return { ...common, weight: wish === 'avoid' ? -common.weight : common.weight, value };
}

const fresh = (attribute: Preferable): Preference => withWish(attribute, wishesFor(attribute)[0]);

interface RowProps {
  domain: string;
  attribute: Preferable;
  preference: Preference;
  onChange(preference: Preference): void;
}

function NameInput({ domain, attribute, preference, onChange }: RowProps): VNode {
  const list = useId();
  const path = forReader(`/api/search/${encodeURIComponent(domain)}/values`, {
    attribute: attribute.name,
    prefix: preference.value,
  });
  const { data: values = [] } = useData<ValueCountView[]>(path, { delayMs: 150 });
  return (
    <>
      <Input
        required
        dir="auto"
        list={list}
        aria-label={t('common.value')}
        value={preference.value}
        onValue={(value) => onChange({ ...preference, value })}
      />
      <datalist id={list}>
        {values.map(({ value }) => (
          <option key={value} value={value} />
        ))}
      </datalist>
    </>
  );
}

function ValueInput(props: RowProps): VNode {
  const { attribute, preference, onChange } = props;
  const { value, direction, target } = preference;
  if (direction) return <span />;
  if (value !== undefined && !attribute.terms) return <NameInput {...props} />;
  if (value !== undefined) {
    const options = attribute.terms!.map(({ id, label }) => ({ value: id, label }));
    return (
      <Select
        aria-label={t('common.value')}
        value={value}
        options={options}
        onValue={(value) => onChange({ ...preference, value })}
      />
    );
  }
  const factor = attribute.unit?.factor ?? 1;
  return (
    <span class="row">
      <Input
        required
        type="number"
        step="any"
        aria-label={t('common.value')}
        value={target === undefined ? '' : Number((target * factor).toPrecision(6))}
        onValue={(text) => onChange({ ...preference, target: text === '' ? undefined : Number(text) / factor })}
      />
      {attribute.unit?.label}
    </span>
  );
}

interface EditorProps {
  domain: string;
  attributes: Preferable[];
  preferences: Preference[];
  onChange(preferences: Preference[]): void;
}

/** Rows of attribute, wish, value and importance. Put it in a form, which refuses rows that lack their value. */
export function PreferenceEditor({ domain, attributes, preferences, onChange }: EditorProps): VNode {
  const choices = attributes.filter((attribute) => wishesFor(attribute).length > 0);
  const named = (name: string): Preferable | undefined => choices.find((choice) => choice.name === name);
  const unused = choices.find(({ name }) => !preferences.some(({ attribute }) => attribute === name)) ?? choices[0];
  return (
    <div class="stack tight preferences">
      {preferences.map((preference, index) => {
        const attribute = named(preference.attribute);
        if (!attribute) return undefined;
        const change = (changed: Preference): void => onChange(preferences.with(index, changed));
        return (
          <fieldset class="preference" aria-label={attribute.label}>
            <Select
              aria-label={t('common.attribute')}
              value={attribute.name}
              options={choices.map(({ name, label }) => ({ value: name, label }))}
              onValue={(name) => change(fresh(named(name)!))}
            />
            <Select
              aria-label={t('profiles.wish')}
              value={wishOf(preference)}
              options={wishesFor(attribute).map((wish) => ({ value: wish, label: t(`profiles.wishes.${wish}`) }))}
              onValue={(wish) => change(withWish(attribute, wish, preference))}
            />
            <ValueInput domain={domain} attribute={attribute} preference={preference} onChange={change} />
            <label class="weight small muted">
              {t('profiles.importance')}
              <input
                type="range"
                min="1"
                max="5"
                value={Math.abs(preference.weight)}
                onInput={({ currentTarget }) =>
                  change({ ...preference, weight: Math.sign(preference.weight) * currentTarget.valueAsNumber })
                }
              />
            </label>
            <IconButton
              icon="close"
              label={t('common.remove')}
              onClick={() => onChange(preferences.toSpliced(index, 1))}
            />
          </fieldset>
        );
      })}
      {unused && (
        <div>
          <Button small icon="plus" onClick={() => onChange([...preferences, fresh(unused)])}>
            {t('profiles.addPreference')}
          </Button>
        </div>
      )}
    </div>
  );
}
