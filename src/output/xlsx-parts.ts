/** The XML of a workbook (ECMA-376). Text stands in its cell, not in a shared table, so that rows can be streamed. */
import { DAY_MS } from '../common/days.ts';
import type { Column } from './columns.ts';
import type { PrintedRecord } from './printed-record.ts';

const DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
const SCHEMAS = 'http://schemas.openxmlformats.org';
const MAIN = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`;
const RELATIONS = `${SCHEMAS}/officeDocument/2006/relationships`;

const MAX_CELL_LENGTH = 32_767;
/** Excel's number for 1970-01-01. */
const EPOCH_DAY = 25_569;
/** Places in `cellXfs` below. */
const STYLE = { header: 1, date: 2, time: 3 };

const STYLES = `<styleSheet ${MAIN}>
<numFmts count="2"><numFmt numFmtId="164" formatCode="yyyy-mm-dd"/><numFmt numFmtId="165" formatCode="yyyy-mm-dd hh:mm"/></numFmts>
<fonts count="2"><font><sz val="11"/><name val="Calibri"/></font><font><b/><sz val="11"/><name val="Calibri"/></font></fonts>
<fills count="2"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>
<borders count="1"><border><left/><right/><top/><bottom/><diagonal/></border></borders>
<cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>
<cellXfs count="4">
<xf numFmtId="0" fontId="0" fillId="0" borderId="0" xfId="0"/>
<xf numFmtId="0" fontId="1" fillId="0" borderId="0" xfId="0" applyFont="1"/>
<xf numFmtId="164" fontId="0" fillId="0" borderId="0" xfId="0" applyNumberFormat="1"/>
<xf numFmtId="165" fontId="0" fillId="0" borderId="0" xfId="0" applyNumberFormat="1"/>
</cellXfs>
<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>
</styleSheet>`;

/** A to Z, then AA. */
const letters = (index: number): string =>
  (index < 26 ? '' : letters(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26));

function textCell(place: string, text: string, style = 0): string {
  const kept = text
    .slice(0, MAX_CELL_LENGTH)
    // XML cannot hold these.
    .replace(/[^\t\n -\ufffd]/g, '')
    // Excel would read _x0041_ as A.
    .replace(/_(?=x[\da-f]{4}_)/gi, '_x005F_');
  const xml = kept.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
  return `<c r="${place}" s="${style}" t="inlineStr"><is><t xml:space="preserve">${xml}</t></is></c>`;
}

function cellXml(place: string, value: string | number, type: Column['type']): string {
  if (typeof value === 'number') return `<c r="${place}"><v>${value}</v></c>`;
  // Excel has no date without a day, and miscounts those before March 1900.
  const isDay = (type === 'date' || type === 'time') && value.length >= 10 && value >= '1900-03-01';
  const day = isDay ? Date.parse(value) / DAY_MS + EPOCH_DAY : Number.NaN;
  return isDay && day ? `<c r="${place}" s="${STYLE[type]}"><v>${day}</v></c>` : textCell(place, value);
}

export function rowXml(record: PrintedRecord, columns: Column[], row: number): string {
  const cells = columns.map(({ cell, type }, index) => {
    const value = cell(record);
    return value === undefined ? '' : cellXml(letters(index) + row, value, type);
  });
  return `<row r="${row}">${cells.join('')}</row>`;
}

/** With a header that stays in view. */
export function sheetStart(columns: Column[]): string {
  const widths = columns.map(({ name, type }, index) => {
    const width = Math.max(name.length + 2, type === 'number' || type === 'id' ? 12 : 18);
    return `<col min="${index + 1}" max="${index + 1}" width="${width}" customWidth="1"/>`;
  });
  const header = columns.map(({ name }, index) => textCell(`${letters(index)}1`, name, STYLE.header));
  return `${DECLARATION}<worksheet ${MAIN}>
<sheetViews><sheetView workbookViewId="0"><pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/></sheetView></sheetViews>
<cols>${widths.join('')}</cols>
<sheetData><row r="1">${header.join('')}</row>`;
}

export const SHEET_END = '</sheetData></worksheet>';

export const sheetPath = (sheet: number): string => `xl/worksheets/sheet${sheet}.xml`;

/** All but the sheets, by path. */
export function workbookParts(sheets: number): Record<string, string> {
  const each = (xml: (sheet: number) => string): string =>
    Array.from({ length: sheets }, (_, index) => xml(index + 1)).join('');
  const override = (path: string, kind: string): string =>
    `<Override PartName="/${path}" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.${kind}+xml"/>`;
  const relation = (id: number, kind: string, path: string): string =>
    `<Relationship Id="rId${id}" Type="${RELATIONS}/${kind}" Target="${path}"/>`;
  const relations = (xml: string): string =>
    `${DECLARATION}<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${xml}</Relationships>`;
  const title = (sheet: number): string => (sheets === 1 ? 'records' : `records, part ${sheet} of ${sheets}`);
  return {
    '[Content_Types].xml': `${DECLARATION}<Types xmlns="${SCHEMAS}/package/2006/content-types">
<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
<Default Extension="xml" ContentType="application/xml"/>
${override('xl/workbook.xml', 'sheet.main')}${override('xl/styles.xml', 'styles')}
${each((sheet) => override(sheetPath(sheet), 'worksheet'))}
</Types>`,
    '_rels/.rels': relations(relation(1, 'officeDocument', 'xl/workbook.xml')),
    'xl/workbook.xml': `${DECLARATION}<workbook ${MAIN} xmlns:r="${RELATIONS}">
<bookViews><workbookView/></bookViews>
<sheets>${each((sheet) => `<sheet name="${title(sheet)}" sheetId="${sheet}" r:id="rId${sheet}"/>`)}</sheets>
</workbook>`,
    'xl/_rels/workbook.xml.rels': relations(
      each((sheet) => relation(sheet, 'worksheet', `worksheets/sheet${sheet}.xml`)) +
        relation(sheets + 1, 'styles', 'styles.xml'),
    ),
    'xl/styles.xml': DECLARATION + STYLES,
  };
}
