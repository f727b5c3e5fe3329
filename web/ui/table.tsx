import type { ComponentChildren, VNode } from 'preact';
import { Icon } from './icon.tsx';

export interface Column<Row> {
  header: string;
  /** Keeps the header for screen readers only, as over a column of buttons. */
  hideHeader?: boolean;
  numeric?: boolean;
  sorted?: 'ascending' | 'descending';
  onSort?(): void;
  cell(row: Row): ComponentChildren;
}

interface TableProps<Row> {
  label: string;
  columns: Column<Row>[];
  rows: Row[];
  rowKey?(row: Row): string | number;
}

/** Scrolls sideways where it does not fit. */
export function Table<Row>({ label, columns, rows, rowKey }: TableProps<Row>): VNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section class="table" aria-label={label} tabIndex={0}>
      <table>
        <thead>
          <tr>
            {columns.map(({ header, hideHeader, numeric, sorted, onSort }) => (
              <th scope="col" class={numeric ? 'numeric' : undefined} aria-sort={sorted}>
                {onSort ? (
                  <button type="button" onClick={onSort}>
                    {header}
                    {sorted && <Icon name={sorted === 'ascending' ? 'up' : 'down'} />}
                  </button>
                ) : (
                  <span class={hideHeader ? 'visually-hidden' : undefined}>{header}</span>
                )}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <tr key={rowKey?.(row) ?? index}>
              {columns.map(({ numeric, cell }) => (
                <td class={numeric ? 'numeric' : undefined}>{cell(row)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
