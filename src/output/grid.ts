import stringWidth from 'string-width';
import { printable } from './value-text.ts';

/** Aligned columns. Those of `figures` go to the right: all but the first, unless given. */
export function grid(rows: (string | number)[][], figures?: number[]): string {
  const lines = rows.map((row) => row.map((cell) => printable(String(cell))));
  const widths = lines[0]!.map((_, column) =>
    lines.reduce((most, row) => Math.max(most, stringWidth(row[column]!)), 0),
  );
  const pad = (cell: string, column: number): string => {
    const padding = ' '.repeat(widths[column]! - stringWidth(cell));
    return (figures?.includes(column) ?? column > 0) ? padding + cell : cell + padding;
  };
  return lines.map((row) => row.map(pad).join('  ').trimEnd()).join('\n');
}
