import { Fragment, type VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../lib/messages.ts';
import { isOrdered, ownAttributes } from '../../listings/attributes.ts';
import { Checkbox, Icon, type Option, Popover, Select } from '../../ui/index.ts';
import { SaveSearch } from '../saved/save-search.tsx';
import { conjunctText } from './query/conjuncts.ts';
import { changeAddress } from './search-address.ts';
import type { Search } from './use-search.ts';

const EXPORTS = { csv: 'CSV', xlsx: 'Excel', json: 'JSON', jsonl: 'JSON Lines', parquet: 'Parquet' };

/** The head of the answer panel: the count, the query in infix form, and what can be done with the whole answer. */
export function Toolbar({ search }: { search: Search }): VNode {
  const { results, query } = search;
  return (
    <div class="stack tight">
      <div class="row spread">
        <h2 class="answer-count" aria-live="polite">
          {results.data && !results.error ? t('search.count', { count: results.data.count }) : search.domain.label}
        </h2>
        <div class="row">
          <SaveSearch domain={search.domain} query={results.error || results.loading ? undefined : query?.text} />
          <ExportMenu search={search} />
        </div>
      </div>
      <Infix search={search} />
      {query?.notes.map((note) => (
        <p key={note} class="muted small">
          <Icon name="info" /> {note}
        </p>
      ))}
    </div>
  );
}

function ExportMenu({ search }: { search: Search }): VNode {
  const [withDuplicates, setWithDuplicates] = useState(false);
  const params = { sort: search.address.sort, collapse: withDuplicates ? 'false' : undefined };
  return (
    <Popover small icon="download" label={t('search.export')}>
      {Object.entries(EXPORTS).map(([format, name]) => (
        <a key={format} class="menu-item" download href={search.path('/export', { format, ...params })}>
          {name}
        </a>
      ))}
      <div class="menu-option">
        <Checkbox label={t('search.includeDuplicates')} checked={withDuplicates} onValue={setWithDuplicates} />
      </div>
    </Popover>
  );
}

function Infix({ search }: { search: Search }): VNode | null {
  const { operators } = search.domain;
  if (search.conjuncts.length === 0) return null;
  return (
    <p class="infix">
      {search.conjuncts.map((conjunct, index) => {
        const text = conjunctText(conjunct, operators);
        const remove = (): void =>
          search.refine((latest) => latest.filter((one) => conjunctText(one, operators) !== text));
        return (
          <Fragment key={index}>
            {index > 0 && <span>{operators.and}</span>}
            <span class="chip">
              <bdi>{text}</bdi>
              <button type="button" aria-label={t('search.removeCondition', { condition: text })} onClick={remove}>
                <Icon name="close" />
              </button>
            </span>
          </Fragment>
        );
      })}
    </p>
  );
}

export function SortMenu({ search: { domain, address } }: { search: Search }): VNode {
  const { sort = '' } = address;
  const attributes = domain.attributes.filter(
    (one) =>
      (isOrdered(one) && ownAttributes(domain).includes(one)) || (!one.general && one.name === sort.replace(/^-/, '')),
  );
  const options: Option[] = [
    { value: '', label: t('search.sortDefault') },
    { value: 'best', label: t('search.sortBest') },
    { value: '-firstSeen', label: t('search.sortNewest') },
    ...attributes.flatMap(({ name, label }) => [
      { value: name, label: t('search.ascending', { attribute: label }) },
      { value: `-${name}`, label: t('search.descending', { attribute: label }) },
    ]),
  ];
  return (
    <Select
      class="sort-menu"
      aria-label={t('search.sort')}
      value={sort}
      options={options}
      onValue={(value) => changeAddress({ sort: value, page: undefined })}
    />
  );
}
