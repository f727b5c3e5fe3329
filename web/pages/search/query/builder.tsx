import './builder.css';
import { Fragment, type VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Connective } from '../../../../src/query/syntax.ts';
import type { AttributeView, DomainView, QueryView } from '../../../../src/server/views/schemas.ts';
import { t } from '../../../lib/messages.ts';
import { useData } from '../../../lib/use-data.ts';
import { ownAttributes } from '../../../listings/attributes.ts';
import { Button, Checkbox, Select } from '../../../ui/index.ts';
import type { Search } from '../use-search.ts';
import { BuilderRow } from './builder-row.tsx';
import { blankRow, connect, type Group, type Item, isGroup, type Row, regroup, rowsOf, textOf, tidy } from './rows.ts';

const CONNECTIVES: Connective[] = ['and', 'or', 'xor'];
const TYPING_PAUSE_MS = 250;

const rowsIn = (item: Item): Row[] => (isGroup(item) ? item.items.flatMap(rowsIn) : [item]);

/** Alternatives are mostly of one attribute, and what must all hold is of several. */
function withRow(group: Group, domain: DomainView): Group {
  const used = rowsIn(group).map((row) => row.attribute);
  const isFit = ({ name, role }: AttributeView): boolean =>
    group.connective === 'and' ? !role && !used.includes(name) : name === used.at(-1);
  return { ...group, items: [...group.items, blankRow(ownAttributes(domain).find(isFit))] };
}

/** DatAQs's query panel. Its rows write the search box, and follow what is typed there. */
export function Builder({ search }: { search: Search }): VNode {
  const { domain, draft, query } = search;
  const form = useRef<HTMLFormElement>(null);
  const [edited, setEdited] = useState(() => rowsOf(query?.tree));
  const [written, setWritten] = useState<string>();
  const isTyped = draft !== written && draft !== query?.text;
  const typed = useData<QueryView>(isTyped ? search.path('/query', { q: draft }) : undefined, {
    delayMs: TYPING_PAUSE_MS,
  });
  const source = isTyped
    ? typed.loading || typed.error
      ? undefined
      : typed.data
    : draft === written
      ? undefined
      : query;
  useLayoutEffect(() => {
    if (!source) return;
    setEdited(rowsOf(source.tree));
    setWritten(undefined);
  }, [source?.text]);

  const root = edited.items.length > 0 ? edited : withRow(edited, domain);

  function change(group: Group): void {
    const next = tidy(group);
    const text = textOf(next, domain);
    setEdited(next);
    setWritten(text);
    search.setDraft(text);
  }

  function add(): void {
    change(withRow(root, domain));
    requestAnimationFrame(() => [...form.current!.querySelectorAll<HTMLElement>('.row-attribute')].at(-1)?.focus());
  }

  function submit(event: Event): void {
    event.preventDefault();
    search.submit(draft);
  }

  function reset(): void {
    change(rowsOf(undefined));
    search.submit('');
  }

  return (
    <form ref={form} id="builder" class="builder card stack" aria-label={t('search.builder')} onSubmit={submit}>
      <GroupRows search={search} group={root} rows={rowsIn(root)} onChange={change} />
      <div class="row spread">
        <Button icon="plus" variant="quiet" onClick={add}>
          {t('search.addCondition')}
        </Button>
        <div class="row">
          <Button onClick={reset}>{t('search.reset')}</Button>
          <Button type="submit" variant="primary">
            {t('common.search')}
          </Button>
        </div>
      </div>
    </form>
  );
}

interface GroupProps {
  search: Search;
  group: Group;
  /** All of the builder's, to number them by. */
  rows: Row[];
  onChange(group: Group): void;
}

function GroupRows({ search, group, rows, onChange }: GroupProps): VNode {
  const { domain } = search;
  const { items } = group;
  const replace = (index: number, ...others: Item[]): void =>
    onChange({ ...group, items: items.toSpliced(index, 1, ...others) });
  // A value menu counts within the other rows that must hold, so that models follow the make.
  const contextOf = (row: Row): string => {
    const others = items.filter((other) => !isGroup(other) && other.value.typed && other.attribute !== row.attribute);
    return group.connective === 'and' ? textOf({ ...group, negated: false, items: others }, domain) : '';
  };
  return (
    <div class="builder-rows">
      {items.map((item, index) => (
        <Fragment key={index}>
          {index > 0 && (
            <Select
              class="small connective"
              aria-label={t('search.connective')}
              value={group.connective}
              options={CONNECTIVES.map((value) => ({ value, label: domain.operators[value] }))}
              onValue={(connective) => onChange(connect(group, index, connective))}
            />
          )}
          {isGroup(item) ? (
            <fieldset class="builder-group" aria-label={t('search.group')}>
              <GroupRows search={search} group={item} rows={rows} onChange={(changed) => replace(index, changed)} />
              <div class="row">
                <Checkbox
                  label={`${domain.operators.not} ( … )`}
                  checked={item.negated}
                  onValue={(negated) => replace(index, { ...item, negated })}
                />
                <Button small variant="quiet" icon="plus" onClick={() => replace(index, withRow(item, domain))}>
                  {t('common.add')}
                </Button>
                {!item.negated && (
                  <Button small variant="quiet" icon="refresh" onClick={() => onChange(regroup(group, index))}>
                    {t('search.regroup')}
                  </Button>
                )}
              </div>
            </fieldset>
          ) : (
            <BuilderRow
              search={search}
              row={item}
              number={rows.indexOf(item) + 1}
              context={contextOf(item)}
              onChange={(...changed) => replace(index, ...changed)}
            />
          )}
        </Fragment>
      ))}
    </div>
  );
}
