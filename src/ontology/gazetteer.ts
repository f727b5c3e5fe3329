import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PACKAGE_ROOT } from './package-root.ts';
import { Gazetteer } from './place-table.ts';

export type { Gazetteer };

export const PLACES_FILE: string = join(PACKAGE_ROOT, 'world', 'places.bin');

let loaded: Gazetteer | undefined;

/** The bundled cities, regions and countries, read once. */
export function loadGazetteer(): Gazetteer {
  loaded ??= new Gazetteer(readFileSync(PLACES_FILE));
  return loaded;
}
