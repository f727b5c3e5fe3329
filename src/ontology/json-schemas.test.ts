import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { jsonSchemas } from './json-schemas.ts';
import { PACKAGE_ROOT } from './package-root.ts';

test.each([...jsonSchemas()])('schemas/%s is what scripts/write-schemas.ts writes', (name, schema) => {
  expect(JSON.parse(readFileSync(join(PACKAGE_ROOT, 'schemas', name), 'utf8'))).toEqual(schema);
});
