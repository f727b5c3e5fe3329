import stringWidth from 'string-width';
import type { Value } from '../extract/types.ts';
import { isNumeric } from '../ontology/numeric.ts';
import type { Attribute, Domain } from '../ontology/types.ts';
import type { Localizer } from './localize.ts';
import type { PrintedRecord } from './printed-record.ts';
import { printable, valueText } from './value-text.ts';

/** Widths are measured over this many records at a time, so that a long run shows its first rows early. */
const BLOCK_RECORDS = 500;
const MAX_TEXT_WIDTH = 36;
const GAP = '  ';

interface TableColumn {
  cells: string[];
  width: number;
  alignRight: boolean;
}

function cut(text: string, width: number): string {
  const head = [...text.slice(0, 4 * width)];
  if (stringWidth(head.join('')) <= width) return head.join('');
  let used = 0;
  const length = head.findIndex((character) => {
    used += stringWidth(character);
    return used >= width;
  });
  return `${head.slice(0, length).join('')}…`;
}

function columnOf(attribute: Attribute, records: PrintedRecord[], localizer?: Localizer): TableColumn {
  const { name, role } = attribute;
  const alignRight = isNumeric(attribute);
  const limit = role === 'title' || alignRight ? MAX_TEXT_WIDTH : (MAX_TEXT_WIDTH * 2) / 3;
  const texts = records.map(({ fields }) => {
    const value = fields[name];
    if (value === undefined) return '';
    const plain = (item: Value): string => attribute.ownType?.format(item) ?? valueText(item);
    return cut(printable(localizer?.field(attribute, value).text ?? [value].flat().map(plain).join(', ')), limit);
  });
  const cells = [printable(localizer?.wording.attributeName(attribute) ?? name), ...texts];
  return { cells, width: Math.max(...cells.map((cell) => stringWidth(cell))), alignRight };
}

function block(domain: Domain, records: PrintedRecord[], width: number, localizer?: Localizer): string {
  const filled = domain.attributes.filter(({ name }) => records.some(({ fields }) => name in fields));
  const columns: TableColumn[] = [];
  const hidden: string[] = [];
  let room = width + GAP.length;
  for (const attribute of filled) {
    const column =
      attribute.type === 'image' || attribute.role === 'description'
        ? undefined
        : columnOf(attribute, records, localizer);
    if (column && (columns.length === 0 || column.width + GAP.length <= room)) {
      columns.push(column);
      room -= column.width + GAP.length;
    } else hidden.push(attribute.name);
  }
  const line = (row: number): string =>
    columns
      .map(({ cells, width, alignRight }) => {
        const padding = ' '.repeat(width - stringWidth(cells[row]!));
        return alignRight ? padding + cells[row] : cells[row] + padding;
      })
      .join(GAP)
      .trimEnd();
  if (records.some(({ url }) => url)) hidden.push('url');
  const wording = localizer?.wording;
  const names = hidden.map((name) => wording?.attributeName(name) ?? name).join(', ');
  const others = wording?.message('otherFormats', { names }) ?? `other formats add ${names}`;
  const heading = cut(printable(`${wording?.domainName ?? domain.name}${names && ` (${others})`}`), width);
  const rule = columns.map((column) => '─'.repeat(column.width)).join(GAP);
  return `${[heading, line(0), rule, ...records.map((_, index) => line(index + 1))].join('\n')}\n\n`;
}

/** A table for each domain, with as many of its filled attributes as fit the width. */
export async function* table(
  records: AsyncIterable<PrintedRecord>,
  domains: Domain[],
  width: number,
  localizer?: Localizer,
): AsyncGenerator<string> {
  const blocks = new Map<Domain, PrintedRecord[]>();
  for await (const record of records) {
    const domain = domains.find(({ name }) => name === record.domain) ?? domains[0]!;
    const waiting = blocks.get(domain) ?? [];
    blocks.set(domain, waiting);
    if (waiting.push(record) === BLOCK_RECORDS) yield block(domain, waiting.splice(0), width, localizer);
  }
  for (const [domain, waiting] of blocks) if (waiting.length > 0) yield block(domain, waiting, width, localizer);
}
