import type { RecordSource } from '../assign/drafts.ts';
import type { Surroundings } from '../assign/surroundings.ts';
import { metaStatements, microdataStatements, statementOf } from '../declared/declared-values.ts';
import { itemsOfCards, mainItems } from '../declared/match-items.ts';
import type { Reading } from '../reading.ts';
import { type Region, regionOf } from '../segment/region.ts';

const MAX_MICRODATA = 40;

export function detailSource(around: Surroundings, domain: number): RecordSource {
  const { reading } = around;
  const region = regionOf(reading.tree, 0);
  const statements = [
    ...mainItems(reading, domain).map(statementOf),
    ...metaStatements(reading),
    ...microdataStatements(reading, region, (position) => around.isOwn(position)).slice(0, MAX_MICRODATA),
  ];
  return { region, statements };
}

export function listSources(reading: Reading, members: Region[], withState: boolean): RecordSource[] {
  const { embedded } = reading;
  const items = itemsOfCards(
    reading,
    withState ? [...embedded.schemaItems, ...embedded.stateItems] : embedded.schemaItems,
    members,
  );
  return members.map((region, index) => ({
    region,
    statements: [...items[index].map(statementOf), ...microdataStatements(reading, region)],
  }));
}
