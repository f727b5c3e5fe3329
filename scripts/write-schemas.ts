// Writes the JSON Schemas for editors. Run it after a change to src/ontology/schema.ts.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { jsonSchemas } from '../src/ontology/json-schemas.ts';
import { PACKAGE_ROOT } from '../src/ontology/package-root.ts';

for (const [name, schema] of jsonSchemas()) {
  writeFileSync(join(PACKAGE_ROOT, 'schemas', name), `${JSON.stringify(schema, null, 2)}\n`);
}
