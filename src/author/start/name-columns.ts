import { commonest } from '../../common/statistics.ts';
import type { Ontology } from '../../ontology/types.ts';
import { attributeNameOf } from '../wording.ts';
import { COMMON, type Column } from './column.ts';

/** Names are English where the shipped vocabulary knows the label, and else the page's own word. */
export function nameColumns(columns: Column[], { units }: Ontology): Map<string, Column> {
  const byName = new Map<string, Column>();
  for (const column of columns) {
    const { key, like, type, observations } = column;
    const [{ unit }] = observations;
    const label = commonest(observations.map((one) => one.label ?? one.counter));
    const known = like?.attribute.name ?? ([...COMMON, 'year', 'titleName'].includes(key) ? key : undefined);
    const english = commonest(
      observations.map((one) => (one.language === 'en' ? (one.label ?? one.counter) : one.englishLabel)),
    );
    const markup = commonest(observations.map((one) => one.markup));
    const words = [
      english,
      commonest(observations.map((one) => (one.language === 'en' ? one.markup : undefined))),
      label,
      markup,
      unit && (units[unit].factor >= 1000 && units[unit].dimension === 'length' ? 'distance' : units[unit].dimension),
      type,
    ];
    const stem = known ?? words.map((word) => attributeNameOf(word ?? '')).find(Boolean)!;
    let name = stem;
    for (let count = 2; byName.has(name) || isReserved(name, column, columns); count++) name = `${stem}${count}`;
    byName.set(name, column);
  }
  return byName;
}

/** A lent attribute keeps its name, by which others refer to it. `place` is a field of every record with a location. */
function isReserved(name: string, column: Column, columns: Column[]): boolean {
  const owner = columns.find(({ key }) => key === name) ?? columns.find(({ like }) => like?.attribute.name === name);
  return name === 'place' || (owner !== undefined && owner !== column);
}
