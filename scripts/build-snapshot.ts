// Writes the resolved built-in domains and languages under dist/. Run it after bundling, which empties that folder.
import { readCatalog } from '../src/ontology/read-catalog.ts';
import { SNAPSHOT_FOLDER, writeSnapshot } from '../src/ontology/snapshot.ts';

writeSnapshot(await readCatalog(), SNAPSHOT_FOLDER);
