/** Reads a list of addresses as people keep one: a line each, or a column of a spreadsheet's CSV. */
import { CrawlError } from './crawl-error.ts';
import { decodeText } from './decode-text.ts';
import { parseSeed } from './seeds.ts';

const QUOTED = /"(?:[^"]|"")*"/g;
const isAddress = (cell = ''): boolean =>
  cell.includes('.') || cell.includes(':') ? parseSeed(cell) !== undefined : false;

/** Addresses hold commas and semicolons too, so those separate cells only where something else says so. */
function separatorOf(text: string, name: string): string | undefined {
  const lines = text
    .slice(0, 64 * 1024)
    .replace(QUOTED, '""')
    .split('\n')
    .filter((line) => /^\s*[^#\s]/.test(line));
  const isIn =
    (separator: string) =>
    (line: string): boolean =>
      line.includes(separator);
  const dividesCells =
    (separator: string) =>
    (line: string): boolean => {
      const cells = line.split(separator);
      return (
        cells.length > 1 && (!isAddress(cells[0]) || cells.slice(1).some((cell) => /^(\s|"|$|https?:)/.test(cell)))
      );
    };
  const isCsv = /\.csv$/i.test(name);
  const share = (separator: string): number => lines.filter(isIn(separator)).length / lines.length;
  return ['\t', ';', ',', '|'].find(
    (separator) => share(separator) >= 0.5 && (separator === '\t' || isCsv || lines.some(dividesCells(separator))),
  );
}

function rowsOf(text: string, separator = '\0'): { line: number; cells: string[] }[] {
  const cell = new RegExp(` *(?:"((?:[^"]|"")*)" *|([^${separator}\\n]*))(?:([${separator}])|\\n|$)`, 'y');
  const rows = [{ line: 1, cells: [] as string[] }];
  for (let line = 1; cell.lastIndex < text.length; ) {
    const [whole, quoted, plain, goesOn] = cell.exec(text)!;
    rows.at(-1)!.cells.push((quoted?.replaceAll('""', '"') ?? plain!).trim());
    line += whole.split('\n').length - 1;
    if (!goesOn) rows.push({ line, cells: [] });
  }
  return rows.filter(({ cells }) => cells.some(Boolean) && !cells[0]!.startsWith('#'));
}

/** Lines above the first address are a title or header. Below it, a cell that is no address is an error. */
export function readSeedFile(bytes: Buffer, name: string): string[] {
  if (bytes.toString('latin1', 0, 4) === 'PK\x03\x04') throw new CrawlError(`${name} is a workbook. Save it as CSV.`);
  const text = decodeText(bytes).replace(/\r\n?/g, '\n');
  const separator = separatorOf(text, name);
  const rows = rowsOf(text, separator);
  if (!separator) for (const { cells } of rows) cells[0] = cells[0]!.replace(/\s+#.*/, '');

  // A shop's name may look like an address, so full addresses count for more.
  const merit: number[] = [];
  for (const { cells } of rows.slice(0, 200)) {
    cells.forEach((cell, column) => {
      merit[column] = (merit[column] ?? 0) + (isAddress(cell) ? 1 + Number(cell.includes('/')) : 0);
    });
  }
  const column = merit.indexOf(Math.max(...merit));
  const first = rows.findIndex(({ cells }) => isAddress(cells[column]));
  if (first < 0) throw new CrawlError(`${name} holds no web address.`);
  return rows.slice(first).flatMap(({ line, cells }) => {
    const cell = cells[column];
    if (cell && !isAddress(cell)) throw new CrawlError(`${name}:${line}: "${cell.slice(0, 80)}" is not a web address.`);
    return cell ? [cell] : [];
  });
}
