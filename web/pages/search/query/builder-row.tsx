import type { VNode } from 'preact';
import { t } from '../../../lib/messages.ts';
import { attributeOf } from '../../../listings/attributes.ts';
import { Checkbox, IconButton, Select } from '../../../ui/index.ts';
import type { Search } from '../use-search.ts';
import { AttributeHelp, StereotypeHint } from './attribute-help.tsx';
import { blankRow, type Comparison, comparisonsFor, type Row, SIGNS } from './rows.ts';
import { ValueMenu } from './value-menu.tsx';

interface RowProps {
  search: Search;
  row: Row;
  number: number;
  /** The query within which the value menu counts. */
  context: string;
  /** With no row, removes it. */
  onChange(...row: Row[]): void;
}

export function BuilderRow({ search, row, number, context, onChange }: RowProps): VNode {
  const { domain } = search;
  const attribute = attributeOf(domain, row.attribute);
  const menu = { search, attribute, context };
  const isRange = row.comparison === 'between';
  const comparisonLabel = (comparison: Comparison): string =>
    comparison === 'has' ? t('search.hasValue') : (SIGNS[comparison] ?? domain.operators[comparison]);
  return (
    <fieldset class="builder-row" aria-label={t('search.condition', { number })}>
      <Checkbox
        label={domain.operators.not}
        checked={row.negated}
        onValue={(negated) => onChange({ ...row, negated })}
      />
      <div class="builder-attribute">
        <Select
          class="row-attribute"
          aria-label={t('common.attribute')}
          value={row.attribute}
          options={[
            ...domain.attributes.map(({ name, label }) => ({ value: name, label })),
            { value: '', label: t('search.anyText') },
          ]}
          onValue={(name) => onChange({ ...blankRow(attributeOf(domain, name)), negated: row.negated })}
        />
        {attribute && <AttributeHelp attribute={attribute} />}
      </div>
      <Select
        class="builder-comparison"
        aria-label={t('search.comparison')}
        value={row.comparison}
        options={comparisonsFor(attribute).map((value) => ({ value, label: comparisonLabel(value) }))}
        onValue={(comparison) => onChange({ ...row, comparison })}
      />
      <div class="builder-values">
        {row.comparison !== 'has' && (
          <ValueMenu
            key={row.attribute}
            {...menu}
            label={t(isRange ? 'search.min' : 'common.value')}
            entry={row.value}
            onEntry={(value) => onChange({ ...row, value })}
          />
        )}
        {isRange && (
          <ValueMenu
            {...menu}
            label={t('search.max')}
            entry={row.to ?? { text: '' }}
            onEntry={(to) => onChange({ ...row, to })}
          />
        )}
        {attribute && <StereotypeHint domain={domain} attribute={attribute} />}
      </div>
      <IconButton small icon="close" class="builder-remove" label={t('common.remove')} onClick={() => onChange()} />
    </fieldset>
  );
}
