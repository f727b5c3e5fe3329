import type { ExtractedRecord, PageResult } from '../extract/types.ts';
import { percent, printable, valueText } from './value-text.ts';

const MAX_QUOTE_LENGTH = 70;

const shortened = (text: string): string =>
  text.length > MAX_QUOTE_LENGTH ? `${text.slice(0, MAX_QUOTE_LENGTH)}…` : text;

function recordLines({ url, fields, evidence }: ExtractedRecord, index: number): string[] {
  const lines = ['', `  record ${index + 1}  ${url ?? ''}`];
  for (const [name, value] of Object.entries(fields)) {
    lines.push(`    ${name.padEnd(13)} ${shortened(valueText(value))}`);
    const found = evidence[name];
    if (!found) continue;
    const reasons = found.reasons?.length ? `: ${found.reasons.join('; ')}` : '';
    lines.push(
      `${' '.repeat(20)}${percent(found.confidence)}, from the ${found.source} "${shortened(found.text)}"${reasons}`,
    );
  }
  return lines;
}

/** Why a page got its encoding, language, domain and values, for people to read. */
export function explanationText(page: PageResult): string {
  const { explanation: why, records } = page;
  const fact = (name: string, value: string, reason?: string): string =>
    `  ${name.padEnd(9)} ${value}${reason ? ` (${reason})` : ''}`;
  const lines = [
    page.source,
    ...(page.url ? [fact('address', page.url)] : []),
    fact('encoding', page.encoding, why?.encoding),
    fact('language', page.language, why?.language),
    fact('country', page.country ?? 'unknown', why?.country),
    fact('domain', page.domain ? `${page.domain}, a ${page.kind} page` : 'none', percent(page.confidence)),
    ...(why?.domains ?? []).map(({ domain, kind, confidence, similarity, reasons }) => {
      const scores = `${percent(confidence).padStart(4)}, cosine ${similarity.toFixed(2)}`;
      return `    ${`${domain} ${kind}`.padEnd(18)} ${scores}${reasons.length > 0 ? `: ${reasons.join('; ')}` : ''}`;
    }),
    ...(page.next ? [fact('next', page.next)] : []),
    ...records.flatMap(recordLines),
  ];
  return `${lines.map((line) => printable(line).trimEnd()).join('\n')}\n\n`;
}
