import stringWidth from 'string-width';
import { printable } from './value-text.ts';

/** Names to the left and figures to the right. */
export function grid(rows: string[][]): string {
  const lines = rows.map((row) => row.map(printable));
  const widths = lines[0]!.map((_, column) =>
    lines.reduce((most, row) => Math.max(most, stringWidth(row[column]!)), 0),
  );
  const pad = (cell: string, column: number): string => {
    const padding = ' '.repeat(widths[column]! - stringWidth(cell));
    return column === 0 ? cell + padding : padding + cell;
  };
  return lines.map((row) => row.map(pad).join('  ')).join('\n');
}
